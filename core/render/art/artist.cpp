#include "core/render/art/artist.h"

#include "core/base/angles.h"
#include "core/render/art/colors.h"

namespace gloam {
namespace {

Path mapped(Path path, auto map)
{
    for (Contour& contour : path)
        std::ranges::transform(contour, contour.begin(), map);
    return path;
}

} // namespace

Path disc(double radius, Vec2 centre)
{
    constexpr double handle = 0.5522847498; // puts the middle of each quarter on the circle
    Vec2 from{radius, 0};
    Contour circle{from};
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 to = perpendicular(from);
        circle.insert(circle.end(), {from + to * handle, to + from * handle, to});
        from = to;
    }
    return moved({circle}, centre);
}

Path polyline(const Points& points)
{
    Contour contour{points.first()};
    for (const Vec2 to : points.mid(1))
        contour.insert(contour.end(), {lerp(contour.back(), to, 1.0 / 3), lerp(contour.back(), to, 2.0 / 3), to});
    return {contour};
}

Path polygon(const Points& points)
{
    return polyline(points + Points{points.first()});
}

Path starPolygon(int tips, double outer, double inner, double degrees)
{
    Points points;
    for (int corner = 0; corner < 2 * tips; ++corner)
        points.append(heading(degrees + 180.0 * corner / tips) * (corner % 2 == 0 ? outer : inner));
    return polygon(points);
}

/// A star whose inner corners lie on the middles of its sides.
Path regularPolygon(int sides, double radius, double degrees)
{
    return starPolygon(sides, radius, radius * heading(180.0 / sides).x, degrees);
}

Path symmetric(Points half)
{
    for (std::ptrdiff_t index = half.size() - 1; index >= 0; --index)
        half.append({-half[index].x, half[index].y});
    return polygon(half);
}

Path paired(const Path& path)
{
    Path both = path;
    // Backwards, so that the two wind the same way and do not cancel in a pixel that they share.
    for (const Contour& mirrored : widened(path, -1))
        both.emplace_back(mirrored.rbegin(), mirrored.rend());
    return both;
}

Path resized(Path path, double factor)
{
    return mapped(std::move(path), [factor](Vec2 point) { return point * factor; });
}

Path widened(Path path, double factor)
{
    return mapped(std::move(path), [factor](Vec2 point) { return Vec2{point.x * factor, point.y}; });
}

Path moved(Path path, Vec2 by)
{
    return mapped(std::move(path), [by](Vec2 point) { return point + by; });
}

Paint fade(Vec2 from, Pixel first, Vec2 to, Pixel second)
{
    return {from, to, {{0, first}, {1, second}}};
}

Paint radialFade(double radius, Vec2 centre, std::vector<Paint::Stop> stops)
{
    Paint paint(centre, centre + Vec2{radius, 0}, std::move(stops));
    paint.isRadial = true;
    return paint;
}

Artist::Artist(Drawing& drawing, const Figure& figure, Pixel color, Vec2 centre)
    : m_drawing(drawing), m_color(color), m_opacity(figure.opacity / 255.0), m_centre(centre), m_right{figure.radius, 0}
{
}

void Artist::turn(double degrees)
{
    m_right = rotated(m_right, degrees);
}

Pixel Artist::shade(double lightness, double opacity) const
{
    return mix(clearPixel, mix(m_color, lightness < 0 ? blackPixel : whitePixel, std::abs(lightness)), opacity);
}

Pixel Artist::metal(double lightness) const
{
    return mix(blackPixel, shade(0.8), lightness);
}

void Artist::fill(Path path, Paint paint)
{
    line(std::move(path), std::move(paint), 0);
}

void Artist::line(Path path, Paint paint, double width)
{
    const auto placed = [this](Vec2 point) { return m_centre + m_right * point.x + perpendicular(m_right) * point.y; };
    paint.from = placed(paint.from);
    paint.to = placed(paint.to);
    for (Paint::Stop& stop : paint.stops)
        stop.color = mix(clearPixel, stop.color, m_opacity);
    m_drawing.push_back({mapped(std::move(path), placed), std::move(paint), width * length(m_right)});
}

void Artist::plate(Path path, Paint paint, double rim)
{
    line(path, shade(-0.9), 2 * rim);
    fill(std::move(path), std::move(paint));
}

void Artist::halo(double radius, double opacity, Vec2 centre)
{
    fill(disc(radius, centre), radialFade(radius, centre,
                                          {{0, shade(0, opacity)},
                                           {0.45f, shade(0, opacity * 0.45)},
                                           {0.75f, shade(0, opacity * 0.1)},
                                           {1, clearPixel}}));
}

void Artist::lamp(double radius, Vec2 centre)
{
    halo(radius * 2.4, 0.9, centre);
    fill(disc(radius, centre), radialFade(radius, centre, {{0.3f, shade(1)}, {0.7f, shade(0.45)}, {1, shade(0)}}));
}

} // namespace gloam
