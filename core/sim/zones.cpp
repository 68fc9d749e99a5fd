#include "core/sim/zones.h"

#include "core/base/angles.h"
#include "core/geometry/shapes/capsule.h"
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

/// How far along `way`, which overlaps the zone, that begins.
double fractionToOverlap(const Zone& zone, const Segment& way)
{
    if (overlaps(zone, {way.a, way.a}))
        return 0;
    double first = 1;
    for (std::ptrdiff_t k = 0; k < zone.points.size(); ++k) {
        const Segment side{zone.points[k], zone.points[(k + 1) % zone.points.size()]};
        first = std::min(first, fractionToEnter({side, weldDistance}, way.a, way.b - way.a));
    }
    return first;
}

bool hasPlayerInside(const Zone& zone, const World& world)
{
    const Vec2 at = world.player()->at;
    const Vec2 seen = zone.motion->isMoving() ? motionPoseOf(zone, world).inverse().carry(at) : at;
    return world.isPresent(zone) && overlaps(zone, {seen, seen});
}

/// The first and the last moment of a tick at which the player is in a zone, as fractions of the tick.
struct Visit {
    double from = 0;
    double to = 1;
};

std::optional<Visit> visitAlong(const Zone& zone, const Segment& way)
{
    if (!overlaps(zone, way))
        return {};
    return Visit{fractionToOverlap(zone, way), 1 - fractionToOverlap(zone, {way.b, way.a})};
}

/// Seen from a zone that turns or follows a path, the player's straight move is a curve, which this follows in chords.
std::optional<Visit> visitToMoving(const Zone& zone, const Segment& way, const World& world)
{
    if (!rangeOf(zone.points, zone.motion.read(), pivotOf(zone)).grown(weldDistance).touches(way.box()))
        return {};
    const std::vector<Pose> track = trackOf(zone, world);
    const int chords = int(track.size()) - 1;
    const auto seenAt = [&](int knot) {
        return track[knot].inverse().carry(lerp(way.a, way.b, double(knot) / chords));
    };
    std::optional<Visit> whole;
    for (int chord = 0; chord < chords; ++chord) {
        if (const std::optional<Visit> part = visitAlong(zone, {seenAt(chord), seenAt(chord + 1)}))
            whole = {whole ? whole->from : (chord + part->from) / chords, (chord + part->to) / chords};
    }
    return whole;
}

/// The first moment of the tick at which the player was in the zone.
std::optional<double> firstMomentInside(const Zone& zone, const World& world)
{
    if (!world.isPresent(zone))
        return {};
    const Segment way{world.player()->previous, world.player()->at};
    const std::optional<Visit> visit =
        zone.motion->isMoving() ? visitToMoving(zone, way, world) : visitAlong(zone, way);
    if (!visit)
        return {};
    // The straight line of a fast slide can cut through a room that the player went round.
    const Vec2 middle = lerp(way.a, way.b, (visit->from + visit->to) / 2);
    const auto isHiddenFrom = [&](Vec2 end) {
        return world.walls().sweepPoint(end, middle, Blocks::Movement, world.openDoors()).has_value();
    };
    const bool wentRound = visit->from > 0 && visit->to < 1 && isHiddenFrom(way.a) && isHiddenFrom(way.b);
    return wentRound ? std::nullopt : std::optional(visit->from);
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
    const List<Zone>& zones = world.level().zones;
    ZoneReport report;
    // The move ends in the first teleporter on its way, and what lies beyond that is never reached.
    double endOfMove = 1;
    for (std::ptrdiff_t k = 0; k < zones.size(); ++k) {
        if (!zones[k].teleport || m_states[k].holdsPlayer || m_states[k].hasJustReceivedPlayer)
            continue;
        const std::optional<double> entry = firstMomentInside(zones[k], world);
        if (entry && (!report.teleport || *entry < endOfMove)) {
            report.teleport = zones[k].teleport;
            endOfMove = *entry;
        }
    }

    constexpr double sameMoment = 1e-6; // zones that share a side are entered together, however rounding falls
    for (std::ptrdiff_t k = 0; k < zones.size(); ++k) {
        const Zone& zone = zones[k];
        State& state = m_states[k];
        const std::optional<double> entry = firstMomentInside(zone, world);
        const bool isTouched = entry && *entry <= endOfMove + sameMoment;
        if (isTouched && !state.holdsPlayer)
            enter(zone, report);
        report.hurts |= isTouched && zone.hurts;
        state.holdsPlayer = isTouched && hasPlayerInside(zone, world);
        state.hasJustReceivedPlayer = false;
        if (zone.mode == SwitchMode::Hold)
            state.ticksHeld = isTouched ? zone.ticks + 1 : std::max(0, state.ticksHeld - 1);
    }
    return report;
}

void Zones::enter(const Zone& zone, ZoneReport& report)
{
    if (!zone.sound.empty())
        report.sounds.append(zone.sound);
    if (!zone.sets.empty()) {
        report.hasSwitched = true;
        if (zone.mode == SwitchMode::Latch)
            m_latched[zone.sets] = 1;
        else if (zone.mode == SwitchMode::Toggle && m_toggledOn.contains(zone.sets))
            m_toggledOn.remove(zone.sets);
        else if (zone.mode == SwitchMode::Toggle)
            m_toggledOn[zone.sets] = 1;
    }
    if (zone.checkpoint && zone.checkpoint != m_checkpoint) {
        m_checkpoint = zone.checkpoint;
        report.hasNewCheckpoint = true;
    }
}

void Zones::noteArrival(const World& world)
{
    for (std::ptrdiff_t k = 0; const Zone& zone : world.level().zones) {
        State& state = m_states[k];
        state.holdsPlayer = state.holdsPlayer && hasPlayerInside(zone, world);
        state.hasJustReceivedPlayer = zone.teleport && hasPlayerInside(zone, world);
        ++k;
    }
}

Dictionary<double> Zones::signals(const World& world) const
{
    Dictionary<double> all = m_latched;
    for (const auto& [signal, value] : m_toggledOn)
        all[signal] = value;
    for (std::ptrdiff_t k = 0; const Zone& zone : world.level().zones) {
        if (m_states[k].ticksHeld > 0 && !zone.sets.empty())
            all[zone.sets] = 1;
        ++k;
    }
    return all;
}

void Zones::addTo(Hasher& hasher) const
{
    hasher.add(m_latched.size(), m_toggledOn.size(), m_checkpoint);
    for (const State& state : m_states)
        hasher.add(state.holdsPlayer, state.ticksHeld);
}

} // namespace gloam
