#include "core/render/stroke_layer.h"

#include "core/render/art/colors.h"

namespace gloam {

void StrokeLayer::begin(const Camera& camera)
{
    m_camera = camera;
    m_image = camera.imageBox();
    m_strokes.reset(camera.size.height);
}

void StrokeLayer::add(const Segment& segment, const Nib& nib)
{
    constexpr double faintest = 0.45; // a line thinner than a pixel is drawn fainter instead, down to this
    const double width = nib.width * m_camera.scale;
    const double feather = std::max(nib.blur * m_camera.scale, 1.0);
    const double reach = (std::max(width, 1.0) + feather) / 2;
    const Segment line{m_camera.toImage(segment.a), m_camera.toImage(segment.b)};
    Stroke stroke{.feather = float(feather),
                  .decay = float(nib.decay),
                  .color = faded(nib.color, std::clamp(width, faintest, 1.0))};
    if (stroke.lay(line, reach, m_image))
        m_strokes.add(stroke, line.box().grown(reach));
}

void StrokeLayer::addDashed(const Segment& segment, const Nib& nib, double period, double fraction)
{
    constexpr double finestPeriod = 4; // in the image
    if (period * m_camera.scale < finestPeriod)
        return add(segment, {faded(nib.color, 0.6), nib.width, nib.blur});
    const std::optional<Segment> part = clipped(segment, m_camera.visible().grown(period + nib.width));
    if (!part)
        return;

    // A whole number of dashes, counted from the segment's own start so that they stay put as the camera moves.
    const double dashes = std::max(std::round(distance(segment.a, segment.b) / period), 1.0);
    const auto dashAt = [&](Vec2 point) {
        return std::min(
            std::int64_t(distance(segment.a, point) / std::max(distance(segment.a, segment.b), 1e-9) * dashes),
            std::int64_t(dashes) - 1);
    };
    for (std::int64_t dash = dashAt(part->a), last = dashAt(part->b); dash <= last; ++dash) {
        const double middle = double(dash) + 0.5;
        add({lerp(segment.a, segment.b, (middle - fraction / 2) / dashes),
             lerp(segment.a, segment.b, (middle + fraction / 2) / dashes)},
            nib);
    }
}

void StrokeLayer::draw(const Band& band, const Band* lightMap) const
{
    drawStrokes(band, lightMap, m_strokes.in(band));
}

} // namespace gloam
