#include "core/authoring/checks/checks.h"
#include "core/authoring/solver/combat.h"
#include "core/authoring/solver/prospects.h"
#include "core/base/limits.h"
#include "core/base/translate.h"
#include "core/geometry/shapes/body.h"
#include "core/level/indexing.h"

namespace gloam {
namespace {

class MechanismCheck {
    GLOAM_TRANSLATION_CONTEXT(MechanismCheck)

public:
    MechanismCheck(const Level& level, const WallIndex& fixtures) : m_level(level), m_fixtures(fixtures)
    {
        const Token* player = findToken(level, TokenKind::Player);
        m_radius = player ? player->radius : Token().radius;
        const auto noteHazard = [&](const auto& object, double reach) {
            if (object.hurts && isFixture(object))
                m_hazards.emplace_back(Body(shapeOf(object), {}), reach);
        };
        forEachBarrier(level, [&](const auto& barrier) { noteHazard(barrier, m_radius); });
        for (const Zone& zone : level.zones)
            noteHazard(zone, 0);
    }

    List<Problem> run()
    {
        for (const Zone& zone : m_level.zones) {
            checkEffect(zone);
            if (zone.teleport)
                checkTeleport(zone);
            if (zone.checkpoint)
                checkCheckpoint(zone);
        }
        forEachObjectWith<Movable::Yes>(m_level, [&](const auto& object) {
            if (object.motion->rest > 0 && !object.motion->path.isEmpty())
                checkRests(object, pivotOf(object));
        });
        return m_problems;
    }

private:
    /// What is wrong with a place to put the player.
    enum class Flaw { None, Outside, InSolid, InHazard };

    Flaw flawOf(Vec2 place) const
    {
        const auto touches = [&](const auto& hazard) { return hazard.first.gapTo({place, place}) <= hazard.second; };
        if (!m_level.arena().contains(place))
            return Flaw::Outside;
        if (isInSolid(m_fixtures, place, Blocks::Movement))
            return Flaw::InSolid;
        return std::ranges::any_of(m_hazards, touches) ? Flaw::InHazard : Flaw::None;
    }

    /// With a fix that moves the place to the first of `others` that has no flaw.
    void reportPlace(const char* code, const std::string& message, const Zone& zone, Fix::Action move,
                     const Points& others)
    {
        const Vec2 place = move == Fix::Action::MoveTeleport ? *zone.teleport : *zone.checkpoint;
        Problem& problem =
            m_problems.append({code, Severity::Warning, message, nearestIn(m_level.arena(), place), zone.id});
        const auto better = std::ranges::find(others, Flaw::None, [&](Vec2 other) { return flawOf(other); });
        if (better != others.end())
            problem.fix = Fix{tr("Move it to a free place"), move, zone.id, *better};
    }

    void checkTeleport(const Zone& zone)
    {
        const auto report = [&](const char* code, const std::string& message) {
            reportPlace(code, message, zone, Fix::Action::MoveTeleport, {m_fixtures.pushOut(*zone.teleport, m_radius)});
        };
        switch (flawOf(*zone.teleport)) {
        case Flaw::Outside:
            return report("teleport-outside", tr("A teleporter leads out of the arena."));
        case Flaw::InSolid:
            return report("teleport-in-solid", tr("A teleporter leads into a solid."));
        case Flaw::InHazard:
            return report("teleport-in-hazard", tr("A teleporter leads into something that hurts."));
        case Flaw::None:
            return;
        }
    }

    void checkCheckpoint(const Zone& zone)
    {
        if (!mayHaveLives(m_level)) {
            m_problems.append({"checkpoint-unused", Severity::Warning,
                               tr("A checkpoint is never used, because the rules give no lives to come back with."),
                               pointOn(zone), zone.id});
        }
        const auto report = [&](const char* code, const std::string& message) {
            reportPlace(code, message, zone, Fix::Action::MoveCheckpoint,
                        {m_fixtures.pushOut(*zone.checkpoint, m_radius), pointOn(zone)});
        };
        switch (flawOf(*zone.checkpoint)) {
        case Flaw::Outside:
            return report("checkpoint-outside", tr("A checkpoint lies outside the arena."));
        case Flaw::InSolid:
            return report("checkpoint-in-solid", tr("A checkpoint lies inside a solid."));
        case Flaw::InHazard:
            return report("checkpoint-in-hazard", tr("A checkpoint lies in something that hurts."));
        case Flaw::None:
            return;
        }
    }

    /// One with properties may mean something to another program.
    void checkEffect(const Zone& zone)
    {
        if (zone.sets.empty() && !zone.teleport && !zone.checkpoint && zone.push == Vec2{} && zone.pace == 1 &&
            !zone.hurts && zone.text.empty() && zone.sound.empty() && zone.properties == Properties()) {
            m_problems.append({"zone-idle", Severity::Warning, tr("A zone does nothing."), pointOn(zone), zone.id,
                               Fix{tr("Remove the zone"), Fix::Action::Remove, zone.id}});
        }
    }

    void checkRests(const Object& object, Vec2 pivot)
    {
        const Motion& motion = object.motion.read();
        const Points tour = Points{pivot} + motion.path + Points{pivot};
        std::int64_t resting = 0;
        for (std::ptrdiff_t k = 1; k < tour.size(); ++k)
            resting += tour[k] == tour[k - 1] ? 0 : motion.rest;
        if (resting < motion.period)
            return;
        Problem& problem = m_problems.append(
            {"rest-too-long", Severity::Warning,
             tr("The rests on a path take %1 ticks, which leaves none of its period of %2 to move in.")
                 .arg(resting, motion.period),
             pivot, object.id});
        if (resting + motion.period <= limits::ticks) {
            problem.fix = Fix{.text = tr("Lengthen the period"),
                              .action = Fix::Action::SetPeriod,
                              .object = object.id,
                              .ticks = int(resting + motion.period)};
        }
    }

    const Level& m_level;
    const WallIndex& m_fixtures;
    double m_radius = 0;
    std::vector<std::pair<Body, double>> m_hazards; // each with how near the player's centre has to be
    List<Problem> m_problems;
};

} // namespace

List<Problem> checkMechanisms(const Level& level, const WallIndex& fixtures)
{
    return MechanismCheck(level, fixtures).run();
}

} // namespace gloam
