// One pane of the pattern preview: a level on one difficulty, with a stand-in for the player that can be dragged.
#pragma once

#include "core/render/renderer.h"
#include "core/sim/replays/seeker.h"
#include "editor/panels/scripts/stage_scene.h"

#include <QWidget>

namespace gloam {

class StageView : public QWidget {
    Q_OBJECT

public:
    explicit StageView(QWidget* parent = nullptr);

    /// The last picture stays until the new one is ready.
    void load(const StageScene& scene, const WallIndex& walls, const RunOptions& options, bool showsPaths);
    Seeker& seeker() { return m_seeker; }

Q_SIGNALS:
    void standInMoved(gloam::Vec2 place);
    void arrived();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Camera camera() const;
    void drawFrame(const World& world);

    Seeker m_seeker;
    Renderer m_renderer;
    QImage m_frame;
    QString m_caption;
    Box m_view{{0, 0}, {1, 1}};
    Vec2 m_standIn;
};

} // namespace gloam
