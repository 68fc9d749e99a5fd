#include "app/web/canvas_painter.h"

#include "app/web/canvas_pixels.h"
#include "app/web/script.h"

namespace gloam {
namespace {

Pixel packed(Ink ink)
{
    return pixelOf(ink.color.red, ink.color.green, ink.color.blue, ink.alpha);
}

} // namespace

void setFont(const Lettering& style)
{
    js::setFont(style.size, int(style.weight), style.isCapitals);
}

void CanvasPainter::beginFrame()
{
    std::erase_if(m_kept, [](const KeptPicture& kept) { return !kept.isInUse; });
    for (KeptPicture& kept : m_kept)
        kept.isInUse = false;
}

void CanvasPainter::zoomTo(Vec2 origin, double scale)
{
    js::zoomTo(origin.x, origin.y, scale);
}

void CanvasPainter::setOpacity(double opacity)
{
    js::setOpacity(opacity);
}

void CanvasPainter::fill(const Area& box, Ink ink)
{
    js::fillBox(box, packed(ink));
}

void CanvasPainter::drawPlate(const Area& box, Ink fill, Ink rim, double radius)
{
    js::tracePlate(box, radius);
    js::fillPath(packed(fill));
    if (rim.alpha > 0)
        js::strokePath(packed(rim), rimWidth, false);
}

void CanvasPainter::drawPolygon(const Points& corners, Color fill, Color rim)
{
    js::tracePoints(corners.begin(), int(corners.size()), true);
    js::fillPath(packed(fill));
    js::strokePath(packed(rim), rimWidth, false);
}

void CanvasPainter::drawPolyline(const Points& points, Color color, double width, bool isDashed)
{
    js::tracePoints(points.begin(), int(points.size()), false);
    js::strokePath(packed(color), width, isDashed);
}

void CanvasPainter::drawText(const Area& box, const std::string& text, const Lettering& style, Align side)
{
    setFont(style);
    js::drawLine(box, text, packed(style.color), side);
}

void CanvasPainter::drawParagraph(const Area& box, const std::string& text, const Lettering& style, Align side)
{
    setFont(style);
    js::drawParagraph(box, text, packed(style.color), side);
}

void CanvasPainter::drawPixels(const Area& box, const Image& image)
{
    toCanvasPixels(image, m_rgba);
    js::drawPixels(box, m_rgba.data(), image.width(), image.height());
}

void CanvasPainter::drawPicture(const Area& box, const Image& picture)
{
    if (picture.isNull())
        return;
    auto kept =
        std::ranges::find_if(m_kept, [&](const KeptPicture& each) { return each.picture.isSharedWith(picture); });
    if (kept == m_kept.end()) {
        toCanvasPixels(picture, m_rgba);
        kept = m_kept.insert(kept, {picture, ++m_lastId});
        js::keepPicture(kept->id, m_rgba.data(), picture.width(), picture.height());
    }
    kept->isInUse = true;
    js::drawPicture(box, kept->id);
}

} // namespace gloam
