// Signed-area accumulation, as in font rasterisers. In each row that it crosses, an edge covers all that lies to its
// right: positively if it runs down, and negatively if it runs up. Round a closed outline these cancel outside and
// leave the exact area inside. An edge writes only the differences from pixel to pixel, so it touches only the pixels
// that it crosses, and edges need no sorting.
#include "core/render/raster/coverage.h"

namespace gloam {
namespace {

/// What lies left or right of the window is pressed flat against that side, where it has the same effect on each row.
void addOutlineEdge(std::vector<OutlineEdge>& edges, Vec2 from, Vec2 to, const Box& window, float weight)
{
    if (from.y > to.y) {
        std::swap(from, to);
        weight = -weight;
    }
    const double top = std::max(from.y, window.min.y);
    const double bottom = std::min(to.y, window.max.y);
    if (top >= bottom)
        return;

    const double slope = (to.x - from.x) / (to.y - from.y);
    const auto xAt = [&](double y) { return std::clamp(from.x + (y - from.y) * slope, window.min.x, window.max.x); };
    const auto addPart = [&](double upper, double lower) {
        const float height = float(lower) - float(upper);
        if (height > 0)
            edges.push_back(
                {float(xAt(upper)), float(xAt(lower) - xAt(upper)) / height, float(upper), float(lower), weight});
    };
    if (slope == 0 || (std::min(from.x, to.x) >= window.min.x && std::max(from.x, to.x) <= window.max.x))
        return addPart(top, bottom);

    const auto yAt = [&](double x) { return std::clamp(from.y + (x - from.x) / slope, top, bottom); };
    const double entry = std::min(yAt(window.min.x), yAt(window.max.x));
    const double exit = std::max(yAt(window.min.x), yAt(window.max.x));
    addPart(top, entry);
    addPart(entry, exit);
    addPart(exit, bottom);
}

} // namespace

void addOutline(std::vector<OutlineEdge>& edges, std::span<const Vec2> ring, const Camera& camera, const Box& window,
                float weight)
{
    const Box whole{{std::floor(window.min.x), std::floor(window.min.y)},
                    {std::ceil(window.max.x), std::ceil(window.max.y)}};
    const Box pixels = whole.intersected(camera.imageBox());
    if (ring.empty() || pixels.isEmpty())
        return;
    Vec2 from = camera.toImage(ring.back());
    for (const Vec2 point : ring) {
        const Vec2 to = camera.toImage(point);
        addOutlineEdge(edges, from, to, pixels, weight);
        from = to;
    }
}

bool runsClockwise(std::span<const Vec2> ring)
{
    double area = 0;
    for (std::size_t index = 2; index < ring.size(); ++index)
        area += cross(ring[index - 1] - ring.front(), ring[index] - ring.front());
    return area >= 0;
}

Box rowsOf(std::span<const OutlineEdge> edges)
{
    Box rows;
    for (const OutlineEdge& edge : edges)
        rows = rows.united({{0, edge.top}, {0, edge.bottom}});
    return rows;
}

/// An edge crosses the row between `left` and `right`, and covers `height` of each pixel beyond.
inline void Coverage::accumulateRow(int row, float left, float right, float height)
{
    const int first = int(left);
    const int last = int(right);
    Span& span = m_spans[row];
    span = {std::min(span.first, first), std::max(span.last, last + 1)};

    float* cell = cells(row) + first;
    if (first == last) {
        const float spill = height * ((left + right) / 2 - float(first));
        cell[0] += height - spill;
        cell[1] += spill;
        return;
    }
    // The edge's part in each pixel is a trapezoid, shared between that pixel and the next.
    const float perPixel = height / (right - left);
    const float head = float(first + 1) - left;
    const float tail = right - float(last);
    const float headFraction = perPixel * head * head / 2;
    const float tailSpill = perPixel * tail * tail / 2;
    *cell++ += headFraction;
    float carried = perPixel * head - headFraction;
    for (int x = first + 1; x < last; ++x) {
        *cell++ += carried + perPixel / 2;
        carried = perPixel / 2;
    }
    cell[0] += carried + perPixel * tail - tailSpill;
    cell[1] += tailSpill;
}

void Coverage::accumulate(std::span<const OutlineEdge> edges, const Band& band)
{
    m_stride = band.stride;
    m_cells.resize(m_stride * Band::rows);
    m_spans.fill({band.width + 1, -1});

    const auto width = float(band.width);
    for (const OutlineEdge& edge : edges) {
        float y = std::max(edge.top, float(band.top));
        const float bottom = std::min(edge.bottom, float(band.bottom));
        if (y >= bottom)
            continue;
        const auto xAt = [&](float at) {
            return std::min(std::max(edge.x + (at - edge.top) * edge.slope, 0.0f), width);
        };
        float x = xAt(y);
        for (int row = int(y); y < bottom; ++row) {
            const float nextY = std::min(float(row + 1), bottom);
            const float nextX = xAt(nextY);
            accumulateRow(row - band.top, std::min(x, nextX), std::max(x, nextX), (nextY - y) * edge.weight);
            x = nextX;
            y = nextY;
        }
    }
}

} // namespace gloam
