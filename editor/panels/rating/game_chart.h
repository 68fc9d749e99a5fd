// A game's levels in order, as one curve of ratings for each difficulty.
#pragma once

#include "editor/panels/rating/game_ratings.h"

#include <QWidget>

namespace gloam {

/// Each curve has a band for its uncertainty. The arrow keys and clicks choose a level, whose figures the legend gives.
class GameChart : public QWidget {
    Q_OBJECT

public:
    GameChart(const GameDocument& game, const GameRatings& ratings);

    /// The chosen level's place in the game.
    int current() const;
    /// Where the level at that place has that rating.
    QPointF pointOf(int place, double rating) const;

    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void currentChanged();
    /// By Enter or a double click.
    void activated();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int count() const;
    GameRatings::Figure figureAt(int place, Difficulty difficulty) const;
    QRectF plotArea() const;
    void fitScale();
    void choose(int place);
    void paintAxes(QPainter& painter) const;
    void paintCurve(QPainter& painter, Difficulty difficulty) const;
    void paintLegend(QPainter& painter) const;

    const GameDocument& m_game;
    const GameRatings& m_ratings;
    int m_current = 0;
    int m_topRating = 2;
};

} // namespace gloam
