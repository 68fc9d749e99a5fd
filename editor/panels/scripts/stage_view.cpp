#include "editor/panels/scripts/stage_view.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/palette.h"
#include "editor/canvas/canvas_input.h"
#include "editor/ui/field_label.h"
#include "editor/ui/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace gloam {

StageView::StageView(QWidget* parent) : QWidget(parent), m_seeker(History::usualMemory / 8)
{
    setAccessibleName(tr("Pattern preview"));
    setStatusTip(tr("Drag, or press the arrow keys, to move the stand-in for the player."));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(60, 60);
    setCursor(Qt::CrossCursor);
    m_seeker.onArrived = [this] {
        update();
        emit arrived();
    };
}

void StageView::load(const StageScene& scene, const WallIndex& walls, const RunOptions& options, bool showsPaths)
{
    m_view = scene.view;
    m_standIn = scene.standIn;
    m_seeker.setTracing(showsPaths);
    Replay replay{.options = options};
    replay.options.startAt = scene.standIn;
    replay.options.from = scene.from;
    if (scene.held == Controls()) {
        replay.options.startTick = RunOptions::never;
    } else {
        replay.input = {{0, {scene.held | Control::Invulnerable}}};
        replay.options.forcedSignals[std::string(Signals::powerName)] = scene.level.rules.power;
    }
    m_seeker.load(scene.level, walls, replay);
}

Camera StageView::camera() const
{
    return Camera::fitting(m_view, fromQt(size() * devicePixelRatio()));
}

void StageView::drawFrame(const World& world)
{
    m_frame = toQt(m_renderer.draw(world, camera(), {.surround = palette::backdrop})).copy();
    const double seconds = double(world.clock()) / ticksPerSecond;
    m_caption = tr("%1 · %L2 s").arg(fieldLabel(choiceOf(world.options().difficulty))).arg(seconds, 0, 'f', 1);
    if (world.bulletCount() > 0)
        m_caption = tr("%1 · %L2").arg(m_caption).arg(world.bulletCount());
    QPainter painter(&m_frame);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(camera().scale, camera().scale);
    painter.translate(toQt(-camera().origin));
    painter.setCompositionMode(QPainter::CompositionMode_Lighten); // so that the bullets stay on top
    painter.setPen(QPen(QColor(0x4a, 0x52, 0x70), 0));
    QList<QLineF> paths;
    for (const Segment& path : m_seeker.paths())
        paths.emplace_back(toQt(path.a), toQt(path.b));
    painter.drawLines(paths);
}

void StageView::paintEvent(QPaintEvent* /*event*/)
{
    if (const World* world = m_seeker.world())
        drawFrame(*world);
    QPainter painter(this);
    painter.fillRect(rect(), theme::backdrop);
    painter.drawImage(rect(), m_frame);
    const QRect caption =
        fontMetrics().boundingRect(rect().adjusted(6, 4, 0, 0), Qt::AlignLeft | Qt::AlignTop, m_caption);
    painter.fillRect(caption.adjusted(-3, -1, 3, 1), theme::backdrop);
    painter.setPen(theme::dimText);
    painter.drawText(caption, m_caption);
    if (hasFocus()) {
        painter.setPen(theme::border);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
}

void StageView::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void StageView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() & Qt::LeftButton)
        emit standInMoved(camera().toLevel(fromQt(event->position() * devicePixelRatio())));
}

void StageView::keyPressEvent(QKeyEvent* event)
{
    const Vec2 way = wayOfArrow(event->key());
    if (way == Vec2{})
        QWidget::keyPressEvent(event);
    else
        emit standInMoved(m_standIn + way * (m_view.size().x / 40));
}

} // namespace gloam
