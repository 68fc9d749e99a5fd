#include "core/sim/zones.h"

#include "core/base/angles.h"
#include "core/geometry/wall_index.h"
#include "core/sim/poses.h"

namespace gloam {

namespace {

/// The outline belongs to the zone, so two that share a side leave no gap, whichever way rounding falls.
bool meetsOutline(const Points& outline, const Segment& way)
{
    for (std::ptrdiff_t k = 0; k < outline.size(); ++k) {
        const Segment side{outline[k], outline[(k + 1) % outline.size()]};
        if (crossing(side, way) ||
            std::min({distance(side, way.a), distance(side, way.b), distance(way, side.a)}) <= weldDistance)
            return true;
    }
    return false;
}

bool overlaps(const Zone& zone, const Segment& way)
{
    return Box::of(zone.points).grown(weldDistance).touches(way.box()) &&
           (encloses(zone.points, way.b) || meetsOutline(zone.points, way));
}

/// Where `place` is, `fraction` of the way through the tick, as seen from where the zone was drawn.
Vec2 seenFrom(const Zone& zone, const World& world, Vec2 place, double fraction)
{
    return zone.motion->isMoving() ? motionPoseOf(zone, world, fraction).inverse().carry(place) : place;
}

bool hasPlayerInside(const Zone& zone, const World& world)
{
    const Vec2 at = seenFrom(zone, world, world.player()->at, 1);
    return world.isPresent(zone) && overlaps(zone, {at, at});
}

/// Seen from a zone that turns or follows a path, the player's straight move is a curve, which this follows in chords.
bool wasPlayerInside(const Zone& zone, const World& world)
{
    const Player& player = *world.player();
    const int chords = chordsPerTick(zone.motion.read());
    const auto placeAt = [&](int chord) {
        const double fraction = double(chord) / chords;
        return seenFrom(zone, world, lerp(player.previous, player.at, fraction), fraction);
    };
    for (int chord = 0; chord < chords; ++chord) {
        if (!overlaps(zone, {placeAt(chord), placeAt(chord + 1)}))
            continue;
        // The straight line of a fast slide can cut through a room that the player went round.
        const bool wentStraight =
            !world.walls().sweepPoint(player.previous, player.at, Blocks::Movement, world.openDoors());
        return wentStraight || hasPlayerInside(zone, world);
    }
    return false;
}

} // namespace

Footing Zones::footing(const World& world) const
{
    Footing footing;
    for (std::ptrdiff_t k = 0; const Zone& zone : world.level().zones) {
        if (m_states[k].holdsPlayer && world.isPresent(zone)) {
            footing.push += zone.motion->spin == 0 ? zone.push : rotated(zone.push, motionPoseOf(zone, world).angle);
            footing.pace *= zone.pace;
        }
        ++k;
    }
    footing.pace = std::min(footing.pace, Footing::fastestPace);
    return footing;
}

ZoneReport Zones::step(const World& world)
{
    ZoneReport report;
    for (std::size_t k = 0; k < m_states.size(); ++k) {
        const Zone& zone = world.level().zones[std::ptrdiff_t(k)];
        State& state = m_states[k];
        const bool isTouched = world.isPresent(zone) && wasPlayerInside(zone, world);
        const bool isEntered = isTouched && !state.holdsPlayer;
        state.holdsPlayer = isTouched && hasPlayerInside(zone, world);
        state.ticksHeld =
            isTouched && zone.mode == SwitchMode::Hold ? zone.ticks + 1 : std::max(0, state.ticksHeld - 1);
        report.hurts |= isTouched && zone.hurts;
        if (!isEntered)
            continue;

        report.hasSwitched |= !zone.sets.empty();
        if (zone.mode == SwitchMode::Toggle && m_latched.contains(zone.sets))
            m_latched.remove(zone.sets);
        else if (zone.mode != SwitchMode::Hold && !zone.sets.empty())
            m_latched[zone.sets] = 1;
        if (zone.checkpoint && zone.checkpoint != m_checkpoint) {
            m_checkpoint = zone.checkpoint;
            report.hasNewCheckpoint = true;
        }
        if (!report.teleport)
            report.teleport = zone.teleport;
    }
    return report;
}

void Zones::noteArrival(const World& world)
{
    for (std::ptrdiff_t k = 0; const Zone& zone : world.level().zones) {
        State& state = m_states[k];
        state.holdsPlayer = (zone.teleport || state.holdsPlayer) && hasPlayerInside(zone, world);
        ++k;
    }
}

Dictionary<double> Zones::signals(const World& world) const
{
    Dictionary<double> all = m_latched;
    for (std::ptrdiff_t k = 0; const Zone& zone : world.level().zones) {
        if (m_states[k].ticksHeld > 0 && !zone.sets.empty())
            all[zone.sets] = 1;
        ++k;
    }
    return all;
}

void Zones::addTo(Hasher& hasher) const
{
    hasher.add(m_latched.size(), m_checkpoint);
    for (const State& state : m_states)
        hasher.add(state.holdsPlayer, state.ticksHeld);
}

} // namespace gloam
