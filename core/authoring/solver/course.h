// A level as a puzzle: rooms, the gates and zones between them, and the facts on which it hangs where a player can go.
//
// It knows nothing of time. Whatever moves, or comes and goes by the clock, is taken to be out of the way sooner or
// later, and the search finds the moment. So it only guides, and proves nothing.
#pragma once

#include "core/authoring/solver/reachability.h"
#include "core/pattern/formula.h"
#include "core/sim/world.h"

namespace gloam {

/// For each fact of a Course, whether it holds.
using Facts = std::vector<std::uint8_t>;

/// Any number of threads may read one.
class Course {
public:
    struct Fact {
        enum class Kind {
            Key,    // it is held
            Bonus,  // it has been taken
            Latch,  // a signal is on, and stays so
            Toggle, // a signal is on, and a switch can turn it off
            Timer,  // a signal is on, and runs out
        };
        Kind kind = Kind::Key;
        std::string name; // of the key or the signal
        Id bonus = noId;

        bool isLasting() const { return kind != Kind::Toggle && kind != Kind::Timer; }
    };
    /// The level as some facts leave it.
    struct Situation {
        Facts facts;
        OpenDoors open;       // the doors, gates and zones that can be passed
        std::set<Id> absent;  // the objects that are never there
        std::set<Id> elusive; // those, and the ones that are not always where they start
    };
    /// One way from a room into another.
    struct Link {
        int from = 0; // a triangle
        Opening opening;
    };
    /// What may come of a move.
    struct Result {
        Facts facts;
        std::optional<Vec2> teleport;
    };
    /// A place from which to touch an exit, or a token that makes a fact.
    struct Target {
        Id token = noId;
        std::optional<int> fact; // none for an exit
        Vec2 at;
    };

    /// `settled` has the fixtures and the player of `reach`.
    Course(const IndexedLevel& settled, Difficulty difficulty, const Reachability& reach, const Progress& progress);

    const FloorPlan& plan() const { return m_walkways.plan(); }
    Vec2 middleOf(int triangle) const;
    double playerRadius() const { return m_walkways.radius(); }
    const std::vector<Fact>& facts() const { return m_facts; }
    const std::vector<Link>& links() const { return m_links; }
    const std::vector<Target>& targets() const { return m_targets; }
    std::size_t teleporterCount() const;
    bool hasSwitches() const;
    /// Whether a condition reads `enemies_left`.
    bool waitsForEnemies() const { return isReadByARule(Signals::enemiesLeftName); }
    /// Triangles are in one room if no door, gate, narrow gap or zone's outline is between them.
    int roomOf(int triangle) const { return m_roomOfTriangle[triangle]; }
    int roomAt(Vec2 place) const { return roomOf(plan().triangleAt(place)); }

    /// Where the player is as a run begins, and what holds then.
    Result start() const;
    Facts factsIn(const World& world) const;
    /// Whether that fact is a timer, and holds.
    bool isTicking(const Facts& facts, std::size_t fact) const
    {
        return facts[fact] && m_facts[fact].kind == Fact::Kind::Timer;
    }
    Situation situationWith(const Facts& facts) const;
    /// Whether `other` shuts a way that `situation` has open, or takes away something that it has.
    bool isWorse(const Situation& other, const Situation& situation) const;

    /// Empty if the way is shut or deadly.
    std::vector<Result> cross(const Situation& situation, const Link& link) const;
    /// The same for a short move that no wall is in the way of.
    std::vector<Result> move(const Situation& situation, const Segment& way) const;
    bool canTouch(const Situation& situation, const Target& target) const;

private:
    /// An object with conditions, or one that moves.
    struct Rule {
        Id id = noId;
        script::Formula when;
        script::Formula movesWhen; // never, if it has no motion
    };
    /// A zone that has a say in where the player can go, as it stands at the start.
    struct Device {
        Zone zone;
        Box box;
        std::optional<int> fact; // that it sets
    };
    /// A barrier that moves only while a timer runs, and so stays open once it has moved far enough.
    struct Crank {
        int fact = 0;
        Object object;
        Vec2 pivot;
        Points points;
    };
    using Devices = std::vector<const Device*>;

    void findRules(const Level& level, Difficulty difficulty);
    void findFacts(const Level& level);
    void findDevices(const Level& level);
    void findCranks(const Level& level);
    Walkways walkwaysOf(const Level& level, WallIndex walls, const Reachability& reach, const Progress& progress) const;
    void findRooms();
    void findTargets(const Level& level);
    bool isReadByARule(std::string_view signal) const;
    std::optional<int> factNamed(const std::string& name, bool isKey) const;
    Signals signalsWith(const Facts& facts) const;
    Devices devicesAt(Vec2 place) const;
    bool isInTime(const Facts& facts, const Box& place) const;
    std::vector<Result> enter(const Situation& situation, const Devices& entered) const;
    bool applySwitches(const Situation& situation, const Devices& entered, Facts& facts) const;

    Token m_player;
    double m_stride;
    Vec2 m_start;
    std::vector<Rule> m_rules;
    std::vector<Fact> m_facts;
    std::vector<Device> m_devices;
    std::vector<Crank> m_cranks;
    std::map<Id, std::optional<int>> m_doors; // with the key that each needs, which is -1 if the level lacks it
    Walkways m_walkways;
    std::vector<int> m_roomOfTriangle;
    std::vector<Vec2> m_placeInRoom;
    std::vector<Link> m_links;
    std::vector<Target> m_targets;
};

} // namespace gloam
