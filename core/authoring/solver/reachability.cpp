#include "core/authoring/solver/reachability.h"

#include "core/authoring/solver/combat.h"
#include "core/base/progress.h"
#include "core/geometry/shapes/faces.h"
#include "core/sim/player_rules.h"

#include <map>
#include <utility>

namespace gloam {

/// A flood fill of the floor plan, run to a fixed point. Whenever the flood stops, it touches what it has come to,
/// which may open more. Keys are never used up and doors never close, so the order of the touches changes nothing.
class Reachability::Explorer {
public:
    /// `start` is where the player stands once they have been pushed out of any wall.
    Explorer(Reachability& result, const Level& level, const Token& player, Vec2 start, const Progress& progress)
        : m_result(result),
          m_walkways(result.m_walkways),
          m_level(level),
          m_progress(progress),
          m_arrivals{start},
          m_hasSpots(m_walkways.plan().triangleCount())
    {
        for (const Zone& zone : level.zones)
            m_arrivals += destinationsOf(zone);
        m_stride = longestStrideIn(level, player) + distance(player.at, start);
        for (const Zone& zone : level.zones) {
            if (!destinationsOf(zone).isEmpty())
                addTarget({.zone = &zone}, placesEntering(zone));
        }
        for (const Token& token : level.tokens) {
            if (token.kind != TokenKind::Player && !progress.isCancelled())
                addTarget({.token = &token}, placesTouching(token));
        }
        for (const Wall& wall : level.walls) {
            if (!wall.door || !has(wall.blocks, Blocks::Movement) || !isFixture(wall) || progress.isCancelled())
                continue;
            result.m_keyOfDoor.emplace(wall.id, wall.door->key);
            for (const Edge& face : facesOf(*m_walkways.walls().shape(wall.id))) {
                const Capsule door{face, m_walkways.radius() + circleSkin};
                addTarget({.door = wall.id}, withArrivals(m_walkways.placesIn(door), door));
            }
        }
        arriveAt(start);
    }

    /// For a player who may be pushed out of a wall to who knows where.
    void arriveAnywhere()
    {
        for (int triangle = 0; triangle < m_walkways.plan().triangleCount(); ++triangle)
            m_passable.push_back({.passed = {triangle}});
        for (const Token& token : m_level.tokens) {
            if (token.kind != TokenKind::Player)
                m_result.m_legOfToken.emplace(token.id, 0);
        }
    }

    void walk()
    {
        bool hasTouched = false;
        do {
            while (!m_passable.empty()) {
                for (const Leg& leg : std::exchange(m_passable, {}))
                    follow(leg);
            }
            hasTouched = std::erase_if(m_near, [&](const Spot& spot) { return touch(spot); }) > 0;
        } while (hasTouched && !m_progress.isCancelled());
        m_result.m_walkedLegs = int(m_result.m_legs.size());
    }

    /// Goes on through what is in the way, the least narrow first, until it has come near every token.
    void force(std::ptrdiff_t tokenCount)
    {
        m_near.clear();
        while (std::ssize(m_result.m_legOfToken) < tokenCount && !m_progress.isCancelled()) {
            if (!m_passable.empty()) {
                for (const Leg& leg : std::exchange(m_passable, {}))
                    follow(leg);
            } else if (!m_barredByWidth.empty()) {
                follow(m_barredByWidth.extract(m_barredByWidth.begin()).mapped());
            } else {
                return;
            }
            for (const Spot& spot : std::exchange(m_near, {})) {
                if (spot.token && !m_result.m_legOfToken.contains(spot.token->id))
                    m_result.m_legOfToken.emplace(spot.token->id, m_result.m_legOfTriangle[spot.triangle]);
            }
        }
    }

private:
    /// A place from which to touch a token, a door or a zone.
    struct Spot {
        const Token* token = nullptr;
        ShapeId door = 0;
        const Zone* zone = nullptr;
        Vec2 at;
        int triangle = 0;
    };

    /// Where it can put the player.
    Points destinationsOf(const Zone& zone) const
    {
        Points places;
        if (zone.teleport)
            places.append(*zone.teleport);
        if (zone.checkpoint && mayHaveLives(m_level))
            places.append(*zone.checkpoint);
        return places;
    }

    /// Only a room that the player is put in can lie wholly inside a target.
    Points withArrivals(Points places, const Capsule& target) const
    {
        std::ranges::copy_if(m_arrivals, std::back_inserter(places),
                             [&](Vec2 place) { return distance(target.core, place) <= target.radius; });
        return places;
    }

    /// One in each room that comes within `margin` of what `outline` encloses.
    Points placesNear(const Points& outline, double margin) const
    {
        Points places = m_arrivals;
        places.removeIf([&](Vec2 place) { return !encloses(outline, place); });
        for (std::ptrdiff_t k = 0; k < outline.size(); ++k) {
            const Capsule side{{outline[k], outline[(k + 1) % outline.size()]}, margin + weldDistance};
            places += withArrivals(m_walkways.placesIn(side), side);
        }
        return places;
    }

    /// A zone is met on the straight line from one tick's place to the next. That cuts the corner of a slide, by half a
    /// stride at most; and for a player who is pushed, it can lie anywhere about the range of what pushes them.
    Points placesEntering(const Zone& zone) const
    {
        const Box range = rangeOf(zone);
        Points places = placesNear(zone.motion->isMoving() ? range.corners() : zone.points, m_stride / 2);
        forEachBarrier(m_level, [&](const auto& barrier) {
            if (isFixture(barrier) || !has(barrier.blocks, Blocks::Movement))
                return;
            if (const Box pushed = rangeOf(barrier).grown(m_walkways.radius() + m_stride); pushed.touches(range))
                places += placesNear(pushed.corners(), 0);
        });
        return places;
    }

    Points placesTouching(const Token& token) const
    {
        const double reach = m_walkways.radius() + token.radius;
        if (token.motion->isMoving())
            return placesNear(rangeOf(token).corners(), reach + m_stride);
        return withArrivals(m_walkways.placesTouching(token.at, token.radius), {{token.at, token.at}, reach});
    }

    void arriveAt(Vec2 place)
    {
        if (m_walkways.walls().fits(place, m_walkways.radius()))
            m_passable.push_back({.passed = {m_walkways.plan().triangleAt(place)}});
        else
            arriveAnywhere();
    }

    void addTarget(Spot spot, Points places)
    {
        if (places.isEmpty() && spot.token) // it cannot be touched, but what hides it can still be named
            places.append(spot.token->at);
        for (const Vec2 place : places) {
            spot.at = place;
            spot.triangle = m_walkways.plan().triangleAt(place);
            m_spots.emplace(spot.triangle, spot);
            m_hasSpots[spot.triangle] = true;
        }
    }

    /// Floods all that lies beyond the start of `leg`, up to the next doors and gaps.
    void follow(const Leg& leg)
    {
        std::vector<int>& legOf = m_result.m_legOfTriangle;
        if (legOf[leg.passed.neighbour] != unreached)
            return;
        const int number = int(m_result.m_legs.size());
        m_result.m_legs.push_back(leg);
        legOf[leg.passed.neighbour] = number;
        std::vector<int> frontier{leg.passed.neighbour};
        const std::function<void(const Opening&)> spread = [&](const Opening& opening) {
            if (legOf[opening.neighbour] != unreached)
                return;
            if (!opening.doors.empty())
                return putAside({number, opening});
            legOf[opening.neighbour] = number;
            frontier.push_back(opening.neighbour);
        };
        while (!frontier.empty()) {
            const int triangle = frontier.back();
            frontier.pop_back();
            noticeSpots(triangle);
            m_walkways.plan().forEachOpening(triangle, spread);
        }
    }

    void noticeSpots(int triangle)
    {
        if (!m_hasSpots[triangle])
            return;
        for (auto [spot, last] = m_spots.equal_range(triangle); spot != last; ++spot)
            m_near.push_back(spot->second);
    }

    void putAside(const Leg& leg)
    {
        const std::optional<Obstacle> worst = m_walkways.worstObstacle(leg.passed, m_result.m_open);
        if (!worst)
            return m_passable.push_back(leg);
        m_barredByWidth.emplace(m_walkways.widthOf(*worst), leg);
        m_walkways.forEachObstacle(leg.passed, m_result.m_open, [&](const Obstacle& obstacle) {
            if (obstacle.door != 0)
                m_barredByDoor[obstacle.door].append(leg);
        });
    }

    /// Returns whether the spot is done with.
    bool touch(const Spot& spot)
    {
        if (spot.zone) {
            if (m_zonesEntered.insert(spot.zone->id).second) {
                for (const Vec2 place : destinationsOf(*spot.zone))
                    arriveAt(place);
            }
            return true;
        }
        if (spot.token ? m_result.m_legOfToken.contains(spot.token->id) : m_result.m_open.contains(spot.door))
            return true;
        const std::string key = m_result.keyOf(spot.door);
        const bool isLocked = !key.empty() && !m_result.holds(key);
        if (isLocked || !m_result.canTouchFrom(spot.at, spot.token))
            return false;

        if (spot.token) {
            m_result.m_legOfToken.emplace(spot.token->id, m_result.m_legOfTriangle[spot.triangle]);
            if (spot.token->kind == TokenKind::Key)
                m_result.m_keys.insert(spot.token->key);
            return true;
        }
        m_result.m_open.insert(spot.door);
        for (const Leg& leg : std::exchange(m_barredByDoor[spot.door], {}))
            putAside(leg);
        return true;
    }

    Reachability& m_result;
    const Walkways& m_walkways;
    const Level& m_level;
    const Progress& m_progress;
    double m_stride = 0;              // the longest move of a tick that nothing pushes
    Points m_arrivals;                // where the player starts, or may be put
    std::multimap<int, Spot> m_spots; // by triangle
    std::vector<bool> m_hasSpots;

    std::vector<Spot> m_near; // in flooded triangles, and not used yet
    std::set<Id> m_zonesEntered;
    std::vector<Leg> m_passable;
    std::map<ShapeId, List<Leg>> m_barredByDoor;
    std::multimap<double, Leg, std::greater<>> m_barredByWidth;
};

Reachability::Reachability(const Level& level, const WallIndex& walls, const Token& player, const Progress& progress,
                           const List<Difficulty>& played)
    : m_settled(withConditionsSettled(level, walls, played)),
      m_walkways(m_settled.walls.fixedPart(), player.radius, progress),
      m_legOfTriangle(m_walkways.plan().triangleCount(), unreached)
{
    for (const Token& token : std::as_const(m_settled.level.tokens))
        m_tokensEverPresent.insert(token.id);
    const WallIndex& fixtures = m_walkways.walls();
    const Vec2 start = fixtures.pushOut(player.at, player.radius);
    m_isStuck = !fixtures.fits(start, player.radius);
    const bool mayBeShoved = !fixtures.fits(player.at, player.radius) && hasShiftingBarrier(level, Blocks::Movement);
    const auto isTeleporter = [](const Zone& zone) { return zone.teleport.has_value(); };
    if (m_isStuck && !mayBeShoved && std::ranges::none_of(std::as_const(m_settled.level.zones), isTeleporter))
        return;
    Explorer explorer(*this, m_settled.level, player, start, progress);
    if (mayBeShoved)
        explorer.arriveAnywhere();
    explorer.walk();
    explorer.force(std::ranges::count_if(settled().level.tokens,
                                         [](const Token& token) { return token.kind != TokenKind::Player; }));
}

std::string Reachability::keyOf(ShapeId door) const
{
    const auto found = m_keyOfDoor.find(door);
    return found == m_keyOfDoor.end() ? std::string() : found->second;
}

int Reachability::legOf(Id token) const
{
    const auto found = m_legOfToken.find(token);
    return found == m_legOfToken.end() ? unreached : found->second;
}

std::optional<Obstacle> Reachability::obstacleBefore(Id token) const
{
    std::optional<Obstacle> first;
    for (int leg = legOf(token); leg != unreached && leg >= m_walkedLegs; leg = m_legs[leg].previous)
        first = m_walkways.worstObstacle(m_legs[leg].passed, m_open);
    return first;
}

/// With the doors that are open so far. `token` is null for a door.
bool Reachability::canTouchFrom(Vec2 place, const Token* token) const
{
    const WallIndex& walls = m_walkways.walls();
    return walls.fits(place, m_walkways.radius(), m_open) &&
           (!token || token->motion->isMoving() || isUnobstructed(walls, m_open, token->at, place));
}

} // namespace gloam
