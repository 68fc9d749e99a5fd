#include "core/render/cone_layer.h"

#include "core/base/angles.h"
#include "core/render/actors.h"
#include "core/render/art/colors.h"
#include "core/sim/sight.h"
#include "core/sim/world.h"

namespace gloam {
namespace {

/// Strokes one half of a cone, but not the seam where it meets the other.
void addConeRim(StrokeLayer& layer, const Points& half, const SightCone& cone, const Nib& nib)
{
    const Vec2 axis = heading(cone.facing);
    const auto isOnAxis = [&](Vec2 point) { return std::abs(cross(axis, point - cone.eye)) < weldDistance; };
    for (std::ptrdiff_t k = 0; k < half.size(); ++k) {
        const Segment side{half[k], half[(k + 1) % half.size()]};
        if (!isOnAxis(side.a) || !isOnAxis(side.b))
            layer.add(side, nib);
    }
}

} // namespace

void ConeLayer::begin(const World& world, const Camera& camera, const RenderOptions& options)
{
    constexpr Pixel watchful = 0xffffd25e;
    m_fills.begin(camera);
    m_rims.begin(camera);

    const double fraction = fractionOfMove(world, options);
    std::optional<Obstacles> obstacles;
    for (const Enemy& enemy : world.enemies()) {
        if (!enemy.type->sight)
            continue;
        const SightCone cone{*enemy.type->sight, lerp(enemy.previous, enemy.at, fraction), enemy.facing};
        if (!Box::around(cone.eye, cone.sight.radius).touches(camera.visible()))
            continue;
        if (!obstacles)
            obstacles = world.obstaclesAt(fraction);
        const std::array<Points, 2> halves = cone.halves(*obstacles);
        m_fills.add(halves, enemy.seesPlayer ? faded(alarmPixel, 0.34) : faded(watchful, 0.2));
        const Nib rim = enemy.seesPlayer ? Nib{alarmPixel, 2.5} : Nib{mix(watchful, blackPixel, 0.15), 1};
        const Nib keyline{faded(blackPixel, 0.45), rim.width + 2}; // which shows on a floor of the cone's own colour
        for (const Nib& nib : {keyline, rim}) {
            for (const Points& half : halves)
                addConeRim(m_rims, half, cone, nib);
        }
    }
}

void ConeLayer::draw(const Band& band, Coverage& coverage) const
{
    m_fills.draw(band, nullptr, coverage);
    m_rims.draw(band);
}

} // namespace gloam
