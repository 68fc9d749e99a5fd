#include "core/render/ground_layer.h"

#include "core/base/random.h"
#include "core/render/art/colors.h"
#include "core/render/raster/row_kernels.h"

#include <utility>

namespace gloam {
namespace {

constexpr double tileSide = 40;
constexpr double seamWidth = 1.2;
constexpr double seamDarkness = 0.22;
constexpr double tileVariety = 0.11;

/// The first pixel whose centre is past `place`, from 0 to `count`.
int pixelAfter(double place, int count)
{
    return int(std::clamp<double>(std::round(place), 0, count));
}

/// The pixels of an image of `size` whose centres lie in `box`.
Rect pixelsIn(const Box& box, Size size)
{
    return {pixelAfter(box.min.x, size.width), pixelAfter(box.min.y, size.height), pixelAfter(box.max.x, size.width),
            pixelAfter(box.max.y, size.height)};
}

/// Which pixel of a picture that repeats every `count` lies at `index`.
int repeated(int index, int count)
{
    return (index % count + count) % count;
}

/// No lighter than a middle grey, on which both pale walls and dark solids stand out.
Pixel dimmedFloor(Color floor)
{
    constexpr double middleGrey = 104;
    return floor.grey() <= middleGrey ? floor.pixel() : mix(blackPixel, floor.pixel(), middleGrey / floor.grey());
}

} // namespace

void GroundLayer::begin(const Level& level, Wardrobe& wardrobe, const Camera& camera, bool dimsFloor, double ticks)
{
    m_camera = {camera.size, camera.origin - level.scroll * ticks, camera.scale};
    m_scrolled = level.scroll * ticks * camera.scale;
    m_inside = pixelsIn(camera.toImage(level.arena()), camera.size);
    m_region = camera.toImage(backdropBoxOf(level));
    m_floor = dimsFloor ? dimmedFloor(level.floor) : level.floor.pixel();
    // Tiles fade out before they get small enough to shimmer.
    m_tileDepth = level.floorStyle == FloorStyle::Tiles ? std::clamp((tileSide * camera.scale - 6) / 12, 0.0, 1.0) : 0;
    layTiles();
    chooseBackdrop(level.backdrop);
    const Rect pictured = pixelsIn(m_region.intersected(camera.toImage(level.arena())), camera.size);
    m_pictured = m_backdrop.isNull() || pictured.isEmpty() ? Rect() : pictured;
    m_texture.begin({camera.size});
    if (Costume* costume = wardrobe.find(level.floorTexture))
        layTexture(costume->repeatedOn(Affine::of(m_camera), m_floor));
}

/// Over the floor: in four parts, round any backdrop.
void GroundLayer::layTexture(const Brush& texture)
{
    const Rect& all = m_inside;
    const Rect hole = m_pictured.isEmpty() ? Rect{all.left, all.top, all.left, all.top} : m_pictured;
    for (const Rect part :
         {Rect{all.left, all.top, all.right, hole.top}, Rect{all.left, hole.top, hole.left, hole.bottom},
          Rect{hole.right, hole.top, all.right, hole.bottom}, Rect{all.left, hole.bottom, all.right, all.bottom}}) {
        const Box box{extentOf({part.left, part.top}), extentOf({part.right, part.bottom})};
        if (!part.isEmpty())
            m_texture.add(box.corners(), texture);
    }
}

void GroundLayer::chooseBackdrop(const Picture& picture)
{
    m_backdrop = picture.pixels();
    if (!m_wholeBackdrop.image().isSharedWith(m_backdrop))
        m_wholeBackdrop = Texture(m_backdrop);
    if (m_backdrop.isNull())
        return;
    const auto halvings = [](int pixels, double shown) {
        return std::max(std::ilogb(pixels / std::max(shown, 1.0)), 0);
    };
    m_backdrop = m_wholeBackdrop.halved(halvings(m_backdrop.width(), m_region.size().x),
                                        halvings(m_backdrop.height(), m_region.size().y));
}

/// How much of a pixel lies in a seam, if its centre is at `place` in the level.
double GroundLayer::seamFraction(double place) const
{
    const double away = std::abs(std::remainder(place, tileSide)) * m_camera.scale;
    const double width = seamWidth * m_camera.scale;
    return m_tileDepth * std::clamp((width + 1) / 2 - away, 0.0, std::min(width, 1.0));
}

void GroundLayer::layTiles()
{
    m_seams.resize(m_camera.size.width + Band::margin);
    for (int x = 0; x < m_camera.size.width && m_tileDepth > 0; ++x)
        m_seams[x] = mix(whitePixel, blackPixel, seamDarkness * seamFraction(m_camera.toLevel({x + 0.5, 0}).x));
}

void GroundLayer::makeFloorRow(std::int64_t tileRow, double seam, std::vector<Pixel>& row) const
{
    const int width = m_camera.size.width;
    if (m_tileDepth == 0)
        return fillRow(row.data(), width, m_floor);
    auto column = std::int64_t(std::floor(m_camera.origin.x / tileSide));
    for (int x = 0; x < width; ++column) {
        const int end = pixelAfter(m_camera.toImage(Vec2{double(column + 1) * tileSide, 0}).x, width);
        const double tone = m_tileDepth * tileVariety * Random(column, tileRow).unit();
        fillRow(row.data() + x, end - x, mix(m_floor, blackPixel, tone + seamDarkness * seam));
        x = end;
    }
    multiplyRows(row.data(), width, row.data(), m_seams.data());
}

void GroundLayer::makeBackdropRow(int y, Rows& rows) const
{
    const int width = m_backdrop.width();
    const int height = m_backdrop.height();
    const Vec2 size = m_region.size();
    const Vec2 corner = m_region.min + Vec2{std::fmod(m_scrolled.x, size.x), std::fmod(m_scrolled.y, size.y)};
    // Along an axis that scrolls the picture repeats, and along any other it stops at its edges.
    const auto column = [&](double at) { return m_scrolled.x != 0 ? at : std::clamp<double>(at, 0, width - 1); };
    const auto row = [&](double at) { return m_scrolled.y != 0 ? at : std::clamp<double>(at, 0, height - 1); };
    const double step = width / size.x;
    const double start = (m_pictured.left + 0.5 - corner.x) * step - 0.5;
    const auto first = int(std::floor(column(start)));
    const auto last = int(std::floor(column(start + step * m_pictured.width() + 1)));
    const double down = row((y + 0.5 - corner.y) / size.y * height - 0.5);
    const auto above = int(std::floor(down));

    rows.backdrop.resize(last - first + 1 + Band::margin);
    for (int x = first; x <= last;) {
        const int from = repeated(x, width);
        const int count = std::min(last + 1 - x, width - from);
        mixRows(rows.backdrop.data() + (x - first), count, m_backdrop.row(repeated(above, height)) + from,
                m_backdrop.row(repeated(above + 1, height)) + from, float(down - above), m_floor);
        x += count;
    }
    stretchRow(rows.ground.data() + m_pictured.left, m_pictured.width(), rows.backdrop.data(), float(start - first),
               float(step), last - first);

    // The floor goes in last, since stretchRow() writes a little past its end.
    const int after = m_pictured.right;
    std::copy_n(rows.floor.data(), m_pictured.left, rows.ground.data());
    std::copy_n(rows.floor.data() + after, m_camera.size.width - after, rows.ground.data() + after);
}

void GroundLayer::draw(const Band& band, const Band* lightMap, Rows& rows, Coverage& coverage) const
{
    if (m_inside.isEmpty())
        return;
    rows.floor.resize(band.width + Band::margin);
    rows.ground.resize(band.width + Band::margin);
    std::optional<std::pair<std::int64_t, double>> made; // most rows of a floor are like the one above
    for (int y = std::max(band.top, m_inside.top); y < std::min(band.bottom, m_inside.bottom); ++y) {
        const double place = m_camera.toLevel({0, y + 0.5}).y;
        const std::pair wanted{std::int64_t(std::floor(place / tileSide)), seamFraction(place)};
        const bool isPictured = m_pictured.hasRow(y);
        const bool showsFloor = !isPictured || m_pictured.width() < m_inside.width();
        if (showsFloor && made != wanted) {
            makeFloorRow(wanted.first, wanted.second, rows.floor);
            made = wanted;
        }
        if (isPictured)
            makeBackdropRow(y, rows);
        const Pixel* ground = isPictured ? rows.ground.data() : rows.floor.data();

        if (lightMap)
            multiplyRows(band.row(y), band.width, ground, lightMap->row(y));
        else
            std::copy_n(ground, band.width, band.row(y));
    }
    m_texture.draw(band, lightMap, coverage);
}

void GroundLayer::drawSurround(const Band& band, Pixel color) const
{
    for (int y = band.top; y < band.bottom; ++y) {
        const bool isInside = m_inside.hasRow(y);
        const int after = isInside ? m_inside.right : 0;
        fillRow(band.row(y), isInside ? m_inside.left : 0, color);
        fillRow(band.row(y) + after, band.width - after, color);
    }
}

} // namespace gloam
