#include "core/pattern/figure.h"

#include "core/base/angles.h"
#include "core/base/limits.h"

#include <numeric>

namespace gloam::script {
namespace {

/// No run gets further into a shape than this, so it only keeps the arithmetic in range.
int boundedCount(double count)
{
    return int(std::min(wholeCount(count), double(limits::ticks)));
}

int cornersOf(const Figure& figure)
{
    return std::max(3, boundedCount(figure.extent));
}

Placement towards(Vec2 point)
{
    return {.angle = angleOf(point), .reach = length(point)};
}

/// The edges come in the order that a pen would draw them. `angle` is the outward normal of the bullet's edge.
Placement onOutline(const Figure& figure, int skip, int index)
{
    const int corners = cornersOf(figure);
    const int span = std::max(1, std::min(skip % corners, corners - skip % corners));
    const int perEdge = boundedCount(figure.count);
    const int edge = index / perEdge;
    // A star such as the hexagram is several loops, each starting one corner further on.
    const int loop = edge / (corners / std::gcd(corners, span));
    const double start = double((std::int64_t{edge} * span + loop) % corners) * 360 / corners;
    const double sweep = span * 360.0 / corners;
    return {.angle = start + sweep / 2,
            .corner = lerp(heading(start), heading(start + sweep), double(index % perEdge) / perEdge)};
}

/// How many samples an image has each way.
Size gridOf(const Figure& figure)
{
    const int across = std::min(boundedCount(figure.count), limits::imageSide);
    if (figure.image->isNull() || across == 0)
        return {0, 0};
    const auto [width, height] = figure.image->size();
    const auto scaled = [&](int side) { return std::max(1, across * side / std::max(width, height)); };
    return {scaled(width), scaled(height)};
}

std::optional<Placement> inImage(const Figure& figure, int index)
{
    constexpr int darkest = 16;
    const Image pixels = figure.image->pixels();
    if (pixels.isNull())
        return {};
    const Size grid = gridOf(figure);
    const int row = index / grid.width;
    const Vec2 cell{index % grid.width + 0.5, row + 0.5};
    const Pixel pixel =
        pixels.at(int(cell.x * pixels.width() / grid.width), int(cell.y * pixels.height() / grid.height));
    const Color color = unpremultiplied(pixel);
    if (alphaOf(pixel) < 128 || std::max({color.red, color.green, color.blue}) < darkest)
        return {};
    const Vec2 middle{grid.width / 2.0, grid.height / 2.0};
    Placement placement = towards((cell - middle) / std::max(middle.x, middle.y));
    placement.color = color;
    return placement;
}

} // namespace

double Figure::size() const
{
    switch (shape) {
    case ShotShape::Single:
        return 1;
    case ShotShape::Spiral:
        return wholeCount(wholeCount(count) * std::abs(extent));
    case ShotShape::Polygon:
    case ShotShape::Star:
        return wholeCount(count) * cornersOf(*this);
    case ShotShape::Image:
        return double(gridOf(*this).area());
    default:
        return wholeCount(count);
    }
}

std::optional<Placement> Figure::place(int index) const
{
    switch (shape) {
    case ShotShape::Ring:
    case ShotShape::Spiral:
        return Placement{.angle = std::copysign(index * 360.0 / wholeCount(count), extent)};
    case ShotShape::Fan:
        return Placement{.angle = size() > 1 ? extent * (index / (size() - 1) - 0.5) : 0};
    case ShotShape::Line:
        return Placement{.lineFraction = size() > 1 ? index / (size() - 1) : 0};
    case ShotShape::Polygon:
        return towards(onOutline(*this, 1, index).corner);
    case ShotShape::Star:
        return onOutline(*this, boundedCount(skip), index);
    case ShotShape::Image:
        return inImage(*this, index);
    default:
        return Placement{};
    }
}

} // namespace gloam::script
