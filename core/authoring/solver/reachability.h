// Where the player can get to, with their real size, collecting keys and opening doors on the way.
//
// It is exact among fixtures. For the rest it allows more than can happen: a barrier that moves or has a condition is
// not there, a zone or a token that does is always everywhere in its range, and nothing hurts or pushes. So whatever it
// does not reach, no run reaches.
#pragma once

#include "core/authoring/solver/prospects.h"
#include "core/authoring/solver/walkways.h"

#include <map>
#include <set>

namespace gloam {

/// Bullets and enemies play no part in it. Any number of threads may read one.
class Reachability {
public:
    /// `player` is one of the level's tokens. Once `progress` is cancelled the result is of no use.
    Reachability(const Level& level, const WallIndex& walls, const Token& player, const Progress& progress,
                 const List<Difficulty>& played = {difficulties.begin(), difficulties.end()});

    /// See withConditionsSettled().
    const IndexedLevel& settled() const { return m_settled; }
    const Walkways& walkways() const { return m_walkways; }
    /// Whether the player is too large for the place where they start. Among fixtures, nothing is reached then.
    bool isStuck() const { return m_isStuck; }
    /// A triangle of the walkways' plan.
    bool isReached(int triangle) const { return m_legOfTriangle[triangle] < m_walkedLegs; }
    /// The doors that can be opened.
    const OpenDoors& doors() const { return m_open; }
    /// Empty for a door that needs none.
    std::string keyOf(ShapeId door) const;
    /// Whether that key can be picked up.
    bool holds(const std::string& key) const { return m_keys.contains(key); }

    /// False for one whose condition never holds.
    bool isEverPresent(Id token) const { return m_tokensEverPresent.contains(token); }
    bool reaches(Id token) const { return legOf(token) < m_walkedLegs; }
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
    bool canTouchFrom(Vec2 place, const Token* token) const;

    IndexedLevel m_settled;
    Walkways m_walkways;
    bool m_isStuck = false;
    std::vector<Leg> m_legs;
    int m_walkedLegs = 0; // the legs from here on were forced, to find out what is in the way
    std::vector<int> m_legOfTriangle;
    std::map<Id, int> m_legOfToken;
    std::set<Id> m_tokensEverPresent;
    std::map<ShapeId, std::string> m_keyOfDoor;
    std::set<std::string> m_keys;
    OpenDoors m_open;
};

} // namespace gloam
