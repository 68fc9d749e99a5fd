#include "core/render/figure_layer.h"

#include "core/barrage/bullets.h"
#include "core/base/angles.h"
#include "core/base/parallel.h"
#include "core/render/raster/rasteriser.h"

#include <bit>

namespace gloam {

namespace {

[[gnu::always_inline]] inline void addStamp(Bins<Stamp>& stamps, const Stamp& stamp)
{
    stamps.add(stamp, stamp.y, stamp.y + stamp.sprite->height);
}

/// C++23's std::byteswap(). Compilers make one instruction of it.
constexpr std::uint32_t byteSwapped(std::uint32_t bits)
{
    return bits << 24 | (bits & 0xff00) << 8 | (bits >> 8 & 0xff00) | bits >> 24;
}

} // namespace

/// Some bullets on their way to the bands. They take each step together, since one loop through all the steps would
/// keep the processor waiting on a long chain of results.
struct FigureLayer::Batch {
    static constexpr int most = 256;

    std::array<float, most> x; // in the image
    std::array<float, most> y;
    std::array<Stamp, most> stamps;
    int stampCount;
};

void FigureLayer::begin(const Camera& camera)
{
    m_camera = camera;
    m_halfWidth = float(camera.size.width) / 2;
    m_halfHeight = float(camera.size.height) / 2;
    m_stamps.resize(std::max(threadCount(), 1));
    for (Bins<Stamp>& part : m_stamps)
        part.reset(camera.size.height);
    m_unstamped.reset(camera.size.height);
    m_costumes.begin(camera);
}

inline float FigureLayer::radiusInImage(float radius) const
{
    constexpr float smallest = 1.25f; // so that nothing vanishes from an overview
    constexpr float largest = 1e6f;   // so that its curves take a bounded number of chords
    return std::clamp(radius * float(m_camera.scale), smallest, largest);
}

inline bool FigureLayer::isInSight(float x, float y, float reach) const
{
    return std::max(std::abs(x - m_halfWidth) - m_halfWidth, std::abs(y - m_halfHeight) - m_halfHeight) < reach;
}

/// It has no sprite if the atlas has none for it.
[[gnu::always_inline]] inline Stamp FigureLayer::stampOf(Sheet* sheet, Pixel color, float x, float y, float degrees)
{
    constexpr int lift = 1024; // past any sprite's reach, so that truncating rounds down
    const auto quarterX = int(x * 4 + lift * 4);
    const auto quarterY = int(y * 4 + lift * 4);
    const StampImage* sprite =
        sheet ? m_atlas.sprite(*sheet, sheet->indexOf(degrees, quarterX & 3, quarterY & 3)) : nullptr;
    if (!sprite) [[unlikely]]
        return {};
    return {sprite, std::int16_t((quarterX >> 2) - lift + sprite->left),
            std::int16_t((quarterY >> 2) - lift + sprite->top), color};
}

void FigureLayer::addUnstamped(const Placed& placed, Costume* costume)
{
    const Vec2 at{placed.x, placed.y};
    if (!costume)
        return m_unstamped.add(placed, Box::around(at, placed.figure.radius * figureExtent));
    m_costumes.add(*costume, costume->currentCell(), costume->wornAt(at, placed.figure.radius, placed.degrees),
                   faded(placed.color, placed.figure.opacity / 255.0));
}

void FigureLayer::add(Figure figure, Pixel color, Vec2 at, double degrees)
{
    figure.radius = radiusInImage(figure.radius);
    const Vec2 centre = m_camera.toImage(at);
    const Placed placed{figure, color, float(centre.x), float(centre.y), float(wrapDegrees(degrees))};
    if (!isInSight(placed.x, placed.y, figure.radius * float(figureExtent)))
        return;
    if (const Stamp stamp = stampOf(m_atlas.sheetFor(figure), color, placed.x, placed.y, placed.degrees); stamp.sprite)
        addStamp(m_stamps.front(), stamp);
    else
        addUnstamped(placed);
}

void FigureLayer::add(Costume& costume, double radius, Pixel color, Vec2 at, double degrees)
{
    const Affine toImage = costume.wornAt(m_camera.toImage(at), std::max(radius * m_camera.scale, 1.0), degrees);
    m_costumes.add(costume, costume.currentCell(), toImage, color);
}

void FigureLayer::add(const Bullets& bullets, std::span<Costume* const> costumes, Team team, double fraction)
{
    const Swarm swarm{bullets, costumes, team, fraction};
    constexpr int fewestForAThread = 16'384;
    const int parts = std::clamp(bullets.size() / fewestForAThread, 1, int(m_stamps.size()));
    const auto startOf = [&](int part) { return int(std::int64_t{bullets.size()} * part / parts); };
    // Threads get as far as the sprites that are already painted take them, which is nearly always to the end.
    std::vector<int> reached(parts);
    m_atlas.setFrozen(true);
    parallelFor(parts,
                [&](int part) { reached[part] = addBullets(m_stamps[part], swarm, startOf(part), startOf(part + 1)); });
    m_atlas.setFrozen(false);
    for (int part = 0; part < parts; ++part)
        addBullets(m_stamps[part], swarm, reached[part], startOf(part + 1));
}

FigureLayer::Breed FigureLayer::breedOf(BulletLook look, float radius, const Swarm& swarm)
{
    constexpr std::uint8_t warningOpacity = 90;
    if (look.isUnseen)
        return {.bulletRadius = radius, .reach = -std::numeric_limits<float>::infinity()};
    Costume* costume = look.sprite() < 0 ? nullptr : swarm.costumes[look.sprite()];
    const float shown = radiusInImage(radius);
    const Figure figure = costume
                              ? Figure{.opacity = look.isWarning ? warningOpacity : std::uint8_t{255}, .radius = shown}
                              : bulletFigure(look, shown, swarm.team);
    const double reach = costume ? shown * costume->reach() + 1 : shown * figureExtent;
    return {radius, float(reach), m_atlas.sheetFor(figure, costume), costume, figure};
}

/// Returns `end`, or the first bullet that a frozen atlas has no sprite for.
int FigureLayer::addBullets(Bins<Stamp>& stamps, const Swarm& swarm, int begin, int end)
{
    if (begin == end)
        return end;
    // Bullets of one look nearly always have one size, so the last breed of each saves looking up its sheet. They are
    // listed by the look's last byte, and then by the sprite and that byte's three flags.
    std::vector<Breed> breeds(256 + 8 * swarm.costumes.size());
    const Bullets& bullets = swarm.bullets;
    Batch batch;
    for (int first = begin; first < end; first += Batch::most) {
        const int count = std::min(end - first, Batch::most);
        const auto rewind = float(1 - swarm.fraction);
        const auto scale = float(m_camera.scale);
        projectAxis(batch.x.data(), count, &bullets.x[first], &bullets.vx[first], rewind, float(m_camera.origin.x),
                    scale);
        projectAxis(batch.y.data(), count, &bullets.y[first], &bullets.vy[first], rewind, float(m_camera.origin.y),
                    scale);
        const int reached = stampBullets(batch, breeds, swarm, first, first + count);
        for (const Stamp& stamp : std::span(batch.stamps).first(batch.stampCount))
            addStamp(stamps, stamp);
        if (reached < first + count)
            return reached;
    }
    return end;
}

/// Makes the stamps of a batch that has its places. Returns as addBullets() does.
int FigureLayer::stampBullets(Batch& batch, std::span<Breed> breeds, const Swarm& swarm, int begin, int end)
{
    const BulletLook* const looks = &swarm.bullets.look[begin];
    const float* const radii = &swarm.bullets.radius[begin];
    const float* const facings = &swarm.bullets.facing[begin];
    Stamp* next = batch.stamps.data();
    std::ptrdiff_t index = 0;
    for (; index < end - begin; ++index) {
        const auto bits = std::bit_cast<std::uint32_t>(looks[index]);
        std::size_t kind = bits >> 24;
        if (looks[index].style == BulletStyle::Sprite)
            kind = 256 + 8 * looks[index].sprite() + (kind >> 5);
        Breed& breed = breeds[kind];
        if (breed.bulletRadius != radii[index]) [[unlikely]]
            breed = breedOf(looks[index], radii[index], swarm);
        if (!isInSight(batch.x[index], batch.y[index], breed.reach))
            continue;

        const Pixel color =
            breed.costume ? breed.costume->tintOn(wearerColorOf(looks[index])) : byteSwapped(bits) >> 8 | blackPixel;
        *next = stampOf(breed.sheet, color, batch.x[index], batch.y[index], facings[index]);
        if (next->sprite) [[likely]]
            ++next;
        else if (m_atlas.isFrozen())
            break;
        else
            addUnstamped({breed.figure, color, batch.x[index], batch.y[index], facings[index]}, breed.costume);
    }
    batch.stampCount = int(next - batch.stamps.data());
    return begin + int(index);
}

/// Leaves out what lies under so many others that it can hardly show, as painting it all could take minutes.
std::span<const FigureLayer::Placed> FigureLayer::uppermost(std::span<const Placed> figures, int width)
{
    constexpr double deepest = 32;
    std::size_t first = figures.size();
    for (double depth = 0; first > 0 && depth < deepest; --first)
        depth += std::min(2.0 * figures[first - 1].figure.radius / width, 1.0);
    return figures.subspan(first);
}

void FigureLayer::draw(const Band& band, StampWork& work, Coverage& coverage) const
{
    std::vector<std::span<const Stamp>> parts;
    for (const Bins<Stamp>& part : m_stamps) {
        if (!part.in(band).empty())
            parts.push_back(part.in(band));
    }
    m_costumes.draw(band);
    drawStamps(band, parts, work);
    for (const Placed& placed : uppermost(m_unstamped.in(band), band.width))
        rasterise(band, coverage, drawingOf(placed.figure, placed.color, {placed.x, placed.y}, placed.degrees));
}

} // namespace gloam
