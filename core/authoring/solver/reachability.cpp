#include "core/authoring/solver/reachability.h"

#include "core/base/progress.h"
#include "core/geometry/faces.h"
#include "core/sim/player_rules.h"

#include <map>
#include <utility>

namespace gloam {

/// A flood fill of the floor plan, run to a fixed point. Whenever the flood stops, it touches what it has come to,
/// which may open more. Keys are never used up and doors never close, so the order of the touches changes nothing.
class Reachability::Explorer {
public:
    Explorer(Reachability& result, const Level& level, const Progress& progress)
        : m_result(result),
          m_walkways(result.m_walkways),
          m_progress(progress),
          m_hasSpots(m_walkways.plan().triangleCount())
    {
        for (const Token& token : level.tokens) {
            if (token.kind != TokenKind::Player && !progress.isCancelled())
                addTarget({.token = &token}, result.placesTouching(token));
        }
        for (const Wall& wall : level.walls) {
            if (!wall.door || !has(wall.blocks, Blocks::Movement) || progress.isCancelled())
                continue;
            result.m_keyOfDoor.emplace(wall.id, wall.door->key);
            for (const Edge& face : facesOf(*m_walkways.walls().shape(wall.id))) {
                const Capsule door{face, m_walkways.radius() + circleSkin};
                addTarget({.door = wall.id}, result.withStart(m_walkways.placesIn(door), door));
            }
        }
    }

    void walk()
    {
        m_passable.push_back({.passed = {m_walkways.plan().triangleAt(m_result.m_start)}});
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
    /// A place from which to touch a token or a door.
    struct Spot {
        const Token* token = nullptr;
        ShapeId door = 0;
        Vec2 at;
        int triangle = 0;
    };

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
        if (spot.token ? m_result.m_legOfToken.contains(spot.token->id) : m_result.m_open.contains(spot.door))
            return true;
        const std::string key = m_result.keyOf(spot.door);
        const bool isLocked = !key.empty() && !m_result.holds(key);
        if (isLocked || !m_result.canTouchFrom(spot.at, spot.token))
            return false;

        if (spot.token) {
            m_result.m_legOfToken.emplace(spot.token->id, m_result.m_legOfTriangle[spot.triangle]);
            m_result.m_touched.append(spot.token->id);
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
    const Progress& m_progress;
    std::multimap<int, Spot> m_spots; // by triangle
    std::vector<bool> m_hasSpots;

    std::vector<Spot> m_near; // in flooded triangles, and not used yet
    std::vector<Leg> m_passable;
    std::map<ShapeId, List<Leg>> m_barredByDoor;
    std::multimap<double, Leg, std::greater<>> m_barredByWidth;
};

Reachability::Reachability(const Level& level, const WallIndex& walls, const Token& player, const Progress& progress)
    : m_walkways(walls, player.radius, progress),
      m_start(walls.pushOut(player.at, player.radius)),
      m_legOfTriangle(m_walkways.plan().triangleCount(), unreached)
{
    if (!walls.fits(m_start, player.radius))
        return;
    Explorer explorer(*this, level, progress);
    explorer.walk();
    explorer.force(level.tokens.size() - std::ranges::count(level.tokens, TokenKind::Player, &Token::kind));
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

Points Reachability::placesAt(const Token& token) const
{
    Points places = placesTouching(token);
    places.removeIf(
        [&](Vec2 place) { return !isReached(m_walkways.plan().triangleAt(place)) || !canTouchFrom(place, &token); });
    return places;
}

List<ShapeId> Reachability::doorsBefore(Id token) const
{
    List<ShapeId> doors;
    for (int leg = m_legOfToken.at(token); leg >= 0; leg = m_legs[leg].previous) {
        m_walkways.forEachObstacle(m_legs[leg].passed, {}, [&](const Obstacle& obstacle) {
            if (m_open.contains(obstacle.door))
                doors.append(obstacle.door);
        });
    }
    return doors;
}

std::optional<Obstacle> Reachability::obstacleBefore(Id token) const
{
    std::optional<Obstacle> first;
    for (int leg = legOf(token); leg != unreached && leg >= m_walkedLegs; leg = m_legs[leg].previous)
        first = m_walkways.worstObstacle(m_legs[leg].passed, m_open);
    return first;
}

/// The start is in the one room that can lie wholly inside a target.
Points Reachability::withStart(Points places, const Capsule& target) const
{
    if (distance(target.core, m_start) <= target.radius)
        places.append(m_start);
    return places;
}

Points Reachability::placesTouching(const Token& token) const
{
    return withStart(m_walkways.placesTouching(token.at, token.radius),
                     {{token.at, token.at}, m_walkways.radius() + token.radius});
}

/// With the doors that are open so far. `token` is null for a door.
bool Reachability::canTouchFrom(Vec2 place, const Token* token) const
{
    const WallIndex& walls = m_walkways.walls();
    return walls.fits(place, m_walkways.radius(), m_open) &&
           (!token || isUnobstructed(walls, m_open, token->at, place));
}

} // namespace gloam
