#include "editor/canvas/level_item.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/limits.h"
#include "core/render/art/colors.h"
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
    painter.setPen(theme::border);
    if (const Box arena = m_canvas.document().level().arena(); arena.touches(camera.visible()))
        painter.drawRect(toQt(camera.toImage(arena)).toRect().adjusted(-1, -1, 0, 0));
    painter.end();
    if (m_canvas.look().showsGrid)
        paintGrid(camera);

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

/// In whole device pixels, which keeps the lines sharp at any scale. QPainter is slow at upright translucent lines.
void LevelItem::paintGrid(const Camera& camera)
{
    const Box shown = m_canvas.document().level().arena().intersected(camera.visible());
    if (shown.isEmpty())
        return;
    const QRect area = toQt(camera.toImage(shown)).toRect() & m_picture.rect();
    constexpr int linesPerBold = 4;
    double step = m_canvas.look().gridSize;
    while (step * m_canvas.zoom() < 10)
        step *= linesPerBold;

    struct Line {
        int place = 0;
        Pixel color = 0; // premultiplied

        void blendOver(Pixel& pixel) const { pixel = (color + faded(pixel, 1 - alphaOf(color) / 256.0)) | blackPixel; }
    };
    const auto linesAcross = [&](double Vec2::* axis, int first, int last) {
        std::vector<Line> lines;
        for (int line = std::max(1, qCeil(shown.min.*axis / step)); line * step < shown.max.*axis; ++line) {
            const int place = qFloor(camera.toImage(Vec2{1, 1} * (line * step)).*axis);
            if (place >= first && place <= last)
                lines.push_back({place, qPremultiply(qRgba(150, 165, 205, line % linesPerBold == 0 ? 40 : 17))});
        }
        return lines;
    };
    const auto rowAt = [this](int y) { return reinterpret_cast<Pixel*>(m_picture.scanLine(y)); };
    const std::vector<Line> uprights = linesAcross(&Vec2::x, area.left(), area.right());
    for (int y = area.top(); y <= area.bottom(); ++y) {
        Pixel* const row = rowAt(y);
        for (const Line line : uprights)
            line.blendOver(row[line.place]);
    }
    for (const Line line : linesAcross(&Vec2::y, area.top(), area.bottom())) {
        for (Pixel& pixel : std::span(rowAt(line.place) + area.left(), area.width()))
            line.blendOver(pixel);
    }
}

} // namespace gloam
