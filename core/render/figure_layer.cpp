#include "core/render/figure_layer.h"

#include "core/barrage/bullets.h"
#include "core/base/angles.h"
#include "core/base/parallel.h"
#include "core/render/raster/rasteriser.h"

namespace gloam {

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

/// Returns false if the atlas has no sprite for it.
[[gnu::always_inline]] inline bool FigureLayer::stamp(Bins<Stamp>& stamps, Sheet* sheet, Pixel color, float x, float y,
                                                      float degrees)
{
    constexpr int lift = 1024; // past any sprite's reach, so that truncating rounds down
    const auto quarterX = int(x * 4 + lift * 4);
    const auto quarterY = int(y * 4 + lift * 4);
    const StampImage* sprite =
        sheet ? m_atlas.sprite(*sheet, sheet->indexOf(degrees, quarterX & 3, quarterY & 3)) : nullptr;
    if (!sprite)
        return false;
    const int left = (quarterX >> 2) - lift + sprite->left;
    const int top = (quarterY >> 2) - lift + sprite->top;
    stamps.add({sprite, std::int16_t(left), std::int16_t(top), color}, top, top + sprite->height);
    return true;
}

void FigureLayer::addUnstamped(const Placed& placed)
{
    m_unstamped.add(placed, Box::around({placed.x, placed.y}, placed.figure.radius * figureExtent));
}

void FigureLayer::add(Figure figure, Pixel color, Vec2 at, double degrees)
{
    figure.radius = radiusInImage(figure.radius);
    const Vec2 centre = m_camera.toImage(at);
    const Placed placed{figure, color, float(centre.x), float(centre.y), float(wrapDegrees(degrees))};
    if (!isInSight(placed.x, placed.y, figure.radius * float(figureExtent)))
        return;
    const bool isStamped = stamp(m_stamps.front(), m_atlas.sheetFor(figure), color, placed.x, placed.y, placed.degrees);
    if (!isStamped)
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

/// Returns `end`, or the first bullet that a frozen atlas has no sprite for.
int FigureLayer::addBullets(Bins<Stamp>& stamps, const Swarm& swarm, int begin, int end)
{
    const auto [bullets, costumes, team, fraction] = swarm;
    // Bullets of one style nearly always have one size, so the last sheet of each style saves looking it up.
    struct Recent {
        float radius = 0;
        Sheet* sheet = nullptr;
    };
    std::array<std::array<Recent, bulletStyleCount + 1>, 4> recents;    // by whether it is a warning, and harmless
    std::vector<std::array<Recent, 2>> recentCostumes(costumes.size()); // by whether it is a warning
    constexpr std::uint8_t warningOpacity = 90;
    const auto scale = float(m_camera.scale);
    const auto left = float(m_camera.origin.x);
    const auto top = float(m_camera.origin.y);
    const auto rewind = float(1 - fraction);
    for (int index = begin; index < end; ++index) {
        const float x = (bullets.x[index] - left - bullets.vx[index] * rewind) * scale;
        const float y = (bullets.y[index] - top - bullets.vy[index] * rewind) * scale;
        const float radius = radiusInImage(bullets.radius[index]);
        const BulletLook look = bullets.look[index];
        if (look.isUnseen)
            continue;
        if (Costume* costume = look.sprite() < 0 ? nullptr : costumes[look.sprite()]) {
            if (!isInSight(x, y, radius * float(costume->reach()) + 1))
                continue;
            const std::uint8_t opacity = look.isWarning ? warningOpacity : 255;
            Recent& recent = recentCostumes[look.sprite()][look.isWarning];
            if (recent.radius != radius)
                recent = {radius, m_atlas.sheetFor({.opacity = opacity, .radius = radius}, costume)};
            const Pixel tint = costume->tintOn(wearerColorOf(look));
            if (stamp(stamps, recent.sheet, tint, x, y, bullets.facing[index]))
                continue;
            if (m_atlas.isFrozen())
                return index;
            m_costumes.add(*costume, costume->currentCell(), costume->wornAt({x, y}, radius, bullets.facing[index]),
                           faded(tint, opacity / 255.0));
            continue;
        }
        if (!isInSight(x, y, radius * float(figureExtent)))
            continue;
        Recent& recent = recents[look.isWarning + 2 * look.isHarmless][std::size_t(look.style)];
        if (recent.radius != radius)
            recent = {radius, m_atlas.sheetFor(bulletFigure(look, radius, team))};
        const Pixel color = pixelOf(look.red, look.green, look.blue);
        const bool isStamped = stamp(stamps, recent.sheet, color, x, y, bullets.facing[index]);
        if (isStamped)
            continue;
        if (m_atlas.isFrozen())
            return index;
        addUnstamped({bulletFigure(look, radius, team), color, x, y, bullets.facing[index]});
    }
    return end;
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
