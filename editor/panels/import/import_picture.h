// A level as an import would make it, with its solids, its zones and its start marked over its art.
#pragma once

#include "core/base/background_job.h"
#include "core/geometry/wall_index.h"
#include "core/level/level.h"

#include <QWidget>

namespace gloam {

class ImportPicture : public QWidget {
    Q_OBJECT

public:
    ImportPicture();

    /// It is drawn in the background, and the last picture stays meanwhile.
    void display(const Level& level, const WallIndex& walls);
    QSize sizeHint() const override { return {660, 500}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void draw();

    std::optional<Level> m_level;
    WallIndex m_walls;
    QImage m_image;
    QString m_failure; // why there is none
    BackgroundJob m_job;
};

} // namespace gloam
