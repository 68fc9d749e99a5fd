// Where the player can get to, with their real size, collecting keys and opening doors on the way.
#pragma once

#include "core/authoring/solver/walkways.h"
#include "core/level/level.h"

#include <map>
#include <set>

namespace gloam {

/// Bullets and enemies play no part in it. Any number of threads may read one.
class Reachability {
public:
    /// `player` is one of the level's tokens. Once `progress` is cancelled the result is of no use.
    Reachability(const Level& level, const WallIndex& walls, const Token& player, const Progress& progress);

    const Walkways& walkways() const { return m_walkways; }
    /// Whether the player is too large for the place where they start. Then nothing is reached.
    bool isStuck() const { return m_legs.empty(); }
    /// A triangle of the walkways' plan.
    bool isReached(int triangle) const { return m_legOfTriangle[triangle] < m_walkedLegs; }
    /// The doors that can be opened.
    const OpenDoors& doors() const { return m_open; }
    /// Empty for a door that needs none.
    std::string keyOf(ShapeId door) const;
    /// Whether that key can be picked up.
    bool holds(const std::string& key) const { return m_keys.contains(key); }

    /// The exits, keys and pickups that can be touched, in an order in which that can be done.
    const List<Id>& touched() const { return m_touched; }
    bool reaches(Id token) const { return legOf(token) < m_walkedLegs; }
    /// Places that the player reaches and touches `token` from. If they can stand on it, that place comes first.
    Points placesAt(const Token& token) const;
    /// The doors on the way to a token that is reached.
    List<ShapeId> doorsBefore(Id token) const;
    /// The first thing in the way of a token that is not, along the way that comes nearest to working.
    /// Empty if it is walled in, or lies where the player could never fit.
    std::optional<Obstacle> obstacleBefore(Id token) const;

private:
    class Explorer;

    /// A part of a route, from a door or a gap onwards.
    struct Leg {
        int previous = -1;
        Opening passed;
    };
    static constexpr int unreached = std::numeric_limits<int>::max();

    int legOf(Id token) const;
    Points withStart(Points places, const Capsule& target) const;
    Points placesTouching(const Token& token) const;
    bool canTouchFrom(Vec2 place, const Token* token) const;

    Walkways m_walkways;
    Vec2 m_start;
    std::vector<Leg> m_legs;
    int m_walkedLegs = 0; // the legs from here on were forced, to find out what is in the way
    std::vector<int> m_legOfTriangle;
    std::map<Id, int> m_legOfToken;
    List<Id> m_touched;
    std::map<ShapeId, std::string> m_keyOfDoor;
    std::set<std::string> m_keys;
    OpenDoors m_open;
};

} // namespace gloam
