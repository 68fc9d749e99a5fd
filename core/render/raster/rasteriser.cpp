// Curves become chords and strokes become outlines, so that all is left to Coverage.
#include "core/render/raster/rasteriser.h"

#include "core/render/art/colors.h"
#include "core/render/raster/row_kernels.h"
#include "core/render/raster/shape_kernels.h"

namespace gloam {
namespace {

/// How far a chord may lie from its curve, in pixels.
constexpr double flatness = 1.0 / 32;

/// No point repeats the one before it.
std::vector<Vec2> flattened(const Contour& contour)
{
    std::vector<Vec2> points{contour.front()};
    for (std::size_t start = 0; start + 3 < contour.size(); start += 3) {
        const Vec2* p = &contour[start];
        // Wang's formula: n even steps stay within 3/4 of the control points' greatest second difference, over n².
        const double bend = std::max(length(p[0] - p[1] * 2 + p[2]), length(p[1] - p[2] * 2 + p[3]));
        const int steps = int(std::sqrt(0.75 * bend / flatness)) + 1;
        for (int step = 1; step <= steps; ++step) {
            const double t = double(step) / steps;
            const double s = 1 - t;
            const Vec2 point = p[0] * (s * s * s) + (p[1] * s + p[2] * t) * (3 * s * t) + p[3] * (t * t * t);
            if (point != points.back())
                points.push_back(point);
        }
    }
    return points;
}

/// Goes round `corner` the short way, as far as the direction `to`, by halving the turn. A half turn goes
/// anticlockwise. Directions are of unit length.
void addArc(std::vector<Vec2>& outline, Vec2 corner, double radius, Vec2 from, Vec2 to)
{
    if (dot(to - from, to - from) * radius / 8 <= flatness) // about the height of the arc over its chord
        return outline.push_back(corner + to * radius);
    const Vec2 middle = dot(from, to) > -1 + 1e-9 ? normalized(from + to) : -perpendicular(from);
    addArc(outline, corner, radius, from, middle);
    addArc(outline, corner, radius, middle, to);
}

/// What the right edge of a round pen traces on its way round `ring`. Traced both ways along a path, this is the
/// convolution of path and pen (Guibas, Ramshaw and Stolfi), which winds round a point once for each stretch of the
/// path within `radius` of it. So the loops that it makes inside corners need no trimming.
std::vector<Vec2> offsetRing(const std::vector<Vec2>& ring, double radius)
{
    std::vector<Vec2> outline;
    Vec2 before = perpendicular(normalized(ring.front() - ring.back()));
    for (std::size_t index = 0; index < ring.size(); ++index) {
        const Vec2 after = perpendicular(normalized(ring[(index + 1) % ring.size()] - ring[index]));
        outline.push_back(ring[index] + before * radius);
        addArc(outline, ring[index], radius, before, after);
        before = after;
    }
    return outline;
}

void addContour(std::vector<OutlineEdge>& edges, const Contour& contour, double strokeWidth, const Band& band)
{
    const Camera image{{band.width, band.bottom}};
    const auto add = [&](const std::vector<Vec2>& ring) {
        addOutline(edges, ring, image, {{0, double(band.top)}, image.imageBox().max});
    };
    std::vector<Vec2> points = flattened(contour);
    if (strokeWidth == 0 || points.size() == 1)
        return add(points);
    if (points.front() != points.back())
        return add(outlineOfStroke(std::move(points), strokeWidth));
    points.pop_back();
    add(offsetRing(points, strokeWidth / 2));
    std::ranges::reverse(points);
    add(offsetRing(points, strokeWidth / 2));
}

} // namespace

void rasterise(const Band& band, Coverage& coverage, const Drawing& drawing)
{
    std::vector<OutlineEdge> edges;
    for (const PaintedPath& part : drawing) {
        edges.clear();
        for (const Contour& contour : part.path)
            addContour(edges, contour, part.strokeWidth, band);
        coverage.accumulate(edges, band);
        paintCovered(band, coverage, part.paint);
    }
}

Image rasterised(const Drawing& drawing, Size size)
{
    Coverage coverage;
    return imageByBands(size, [&](const Band& band) {
        fillBand(band, clearPixel);
        rasterise(band, coverage, drawing);
    });
}

std::vector<Vec2> outlineOfStroke(std::vector<Vec2> line, double width)
{
    line.erase(std::unique(line.begin(), line.end()), line.end());
    if (line.size() < 2)
        return {};
    // There and back, which rounds the ends as two more corners.
    for (std::size_t index = line.size() - 2; index > 0; --index)
        line.push_back(line[index]);
    return offsetRing(line, width / 2);
}

Rect paintedPart(const Image& image)
{
    const auto isFaint = [](Pixel pixel) { return alphaOf(pixel) <= 2 && (pixel & 0xfcfcfc) == 0; };
    Rect part{image.width(), image.height(), 0, 0};
    for (int y = 0; y < image.height(); ++y) {
        const Pixel* row = image.row(y);
        int first = 0;
        int end = image.width();
        while (first < end && isFaint(row[first]))
            ++first;
        while (first < end && isFaint(row[end - 1]))
            --end;
        if (first < end)
            part = {std::min(part.left, first), std::min(part.top, y), std::max(part.right, end), y + 1};
    }
    return part.isEmpty() ? Rect{0, 0, 1, 1} : part;
}

} // namespace gloam
