// The Game panel's page of ratings. It works while it is in view.
#pragma once

#include "editor/panels/rating/game_ratings.h"
#include "editor/panels/rating/view_watch.h"

#include <QWidget>

class QLabel;

namespace gloam {

class GameChart;

class GameRatingPage : public QWidget {
    Q_OBJECT

public:
    using NameOf = std::function<QString(const GameDocument& game, const std::string& path)>;

    GameRatingPage(const GameDocument& game, NameOf nameOf);

    GameRatings& ratings() { return m_ratings; }

Q_SIGNALS:
    void openRequested(const std::string& path);

private:
    void refresh();

    const GameDocument& m_game;
    NameOf m_nameOf;
    GameRatings m_ratings{m_game};
    GameChart* m_chart;
    QLabel* m_name;
    QLabel* m_failure;
    ViewWatch m_view{*this, [this] { m_ratings.setActive(m_view.isInView()); }};
};

} // namespace gloam
