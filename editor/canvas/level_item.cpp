#include "editor/canvas/level_item.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/limits.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/overlay.h"
#include "editor/document/document.h"
#include "editor/preview/phase_label.h"
#include "editor/preview/preview.h"
#include "editor/ui/theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace gloam {
namespace {

/// The ways in which the preview is not simply the level.
QStringList notesOn(const Preview& preview, const Level& level)
{
    QStringList notes;
    if (const std::optional<PhaseStart> phase = preview.focusedPhase())
        notes += QCoreApplication::translate("LevelItem", "Previewing %1").arg(fullPhaseLabel(level, *phase));
    if (const List<Id> silent = preview.silentWaves(); !silent.isEmpty())
        notes += QCoreApplication::translate("LevelItem", "Muted waves: %1").arg(silent.size());
    if (!preview.forcedSignals().isEmpty())
        notes += forcedText(preview.forcedSignals());
    return notes;
}

} // namespace

List<Id> hiddenLayersOf(const Level& level)
{
    List<Id> ids;
    if (level.isBaseHidden)
        ids.append(noId);
    for (const Layer& layer : level.layers) {
        if (layer.hidden)
            ids.append(layer.id);
    }
    return ids;
}

LevelItem::LevelItem(const Canvas& canvas, Preview& preview)
    : m_canvas(canvas), m_preview(preview), m_markers(canvas.document())
{
    setZValue(-1);
}

void LevelItem::invalidate()
{
    m_isStale = true;
    m_canvas.viewport()->update();
}

void LevelItem::follow(const Change& change)
{
    m_markers.follow(change);
    invalidate();
}

void LevelItem::followPointer()
{
    const auto isDrawnByPointer = [](const Light& light) { return light.follow == Follow::Pointer; };
    if (m_canvas.look().hasProbe || std::ranges::any_of(m_canvas.document().level().lights, isDrawnByPointer))
        invalidate();
}

QRectF LevelItem::boundingRect() const
{
    // The picture fills the view wherever that is. This still fits an int at the greatest zoom.
    return toQt(Box::around({}, 64.0 * limits::arenaSide));
}

void LevelItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    const double pixelRatio = m_canvas.devicePixelRatio();
    const bool wasStale = std::exchange(m_isStale, false);
    if (wasStale || m_picture.devicePixelRatio() != pixelRatio)
        redraw(pixelRatio);
    painter->save();
    painter->setWorldTransform({});
    painter->drawImage(QPointF(), m_picture);
    painter->restore();
}

RenderOptions LevelItem::renderOptions() const
{
    const CanvasLook& look = m_canvas.look();
    RenderOptions options{.shading = look.isLit ? Shading::Lit : Shading::Plan,
                          .pointer = m_canvas.pointerPlace(),
                          .reducedFlashing = look.reducesFlashing,
                          .surround = fromQt(theme::backdrop)};
    options.hiddenLayers = hiddenLayersOf(m_canvas.document().level());
    if (look.hasProbe)
        options.probe = Light{.at = m_canvas.pointerPlace(), .radius = length(m_canvas.visibleBox().size()) / 2};
    return options;
}

void LevelItem::redraw(double pixelRatio)
{
    const QSizeF size = m_canvas.viewport()->size();
    const Camera camera{Size{qCeil(size.width() * pixelRatio), qCeil(size.height() * pixelRatio)},
                        m_canvas.visibleBox().min, m_canvas.zoom() * pixelRatio};
    if (m_picture.size() != toQt(camera.size))
        m_picture = QImage(toQt(camera.size), QImage::Format_RGB32);
    m_picture.setDevicePixelRatio(1);
    QPainter painter(&m_picture);
    const World& world = m_preview.prepareFrame();
    painter.drawImage(QPoint(), toQt(m_renderer.draw(world, camera, renderOptions())));
    paintGrid(painter, camera);
    painter.end();

    m_picture.setDevicePixelRatio(pixelRatio);
    painter.begin(&m_picture);
    painter.setFont(m_canvas.font());
    Overlay overlay(painter, m_canvas.viewportTransform(), size);
    if (m_canvas.look().showsMarkers)
        m_markers.paint(overlay, world);
    paintHighlight(overlay, m_canvas.document().selectedPart(), theme::selection);
    if (const QStringList notes = notesOn(m_preview, m_canvas.document().level()); !notes.isEmpty())
        overlay.label(m_canvas.visibleBox().min, notes.join('\n'));
}

/// In whole device pixels, which keeps the lines sharp at any scale. The arena's border is drawn even with no grid.
void LevelItem::paintGrid(QPainter& painter, const Camera& camera) const
{
    const Box arena = m_canvas.document().level().arena();
    const Box shown = arena.intersected(camera.visible());
    if (shown.isEmpty())
        return;
    const QRect area = toQt(camera.toImage(shown)).toRect();
    painter.setPen(theme::border);
    painter.drawRect(toQt(camera.toImage(arena)).toRect().adjusted(-1, -1, 0, 0));
    if (!m_canvas.look().showsGrid)
        return;

    constexpr int linesPerBold = 4;
    double step = m_canvas.look().gridSize;
    while (step * m_canvas.zoom() < 10)
        step *= linesPerBold;
    // QPainter blends an image many times faster than a translucent pen or fill, which it shares out among threads.
    const auto draw = [&](int line, const QRect& place) {
        QImage strip(place.size(), QImage::Format_ARGB32_Premultiplied);
        strip.fill(QColor(150, 165, 205, line % linesPerBold == 0 ? 40 : 17));
        painter.drawImage(place.topLeft(), strip);
    };
    for (int line = std::max(1, qCeil(shown.min.x / step)); line * step < shown.max.x; ++line)
        draw(line, {qFloor(camera.toImage(Vec2{line * step, 0}).x), area.top(), 1, area.height()});
    for (int line = std::max(1, qCeil(shown.min.y / step)); line * step < shown.max.y; ++line)
        draw(line, {area.left(), qFloor(camera.toImage(Vec2{0, line * step}).y), area.width(), 1});
}

} // namespace gloam
