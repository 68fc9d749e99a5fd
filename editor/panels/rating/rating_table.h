// One figure for each part of a level on each difficulty.
#pragma once

#include "editor/panels/rating/level_ratings.h"

#include <QTableWidget>

namespace gloam {

/// Its rows are the parts. The first column has their names, and one for each difficulty follows.
class RatingTable : public QTableWidget {
    Q_OBJECT

public:
    enum class Figure { Rating, Hits, Chance };

    RatingTable();

    /// The cell of what `preview` shows becomes current.
    void display(const LevelRatings& ratings, Figure figure, const Preview& preview);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// By a click or an arrow key.
    void chosen(int row, gloam::Difficulty difficulty);
    /// By a click or Enter, once it is chosen.
    void playRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QTableWidgetItem& cell(int row, int column);
    void choose(int row, int column);

    Difficulty m_difficulty = Difficulty::Normal;
};

} // namespace gloam
