// Enemy types, and the waves that bring them into a level. A type says what an enemy does, and a wave where and when.
// Outside steps, their expressions see `difficulty` and `rand`.
#pragma once

#include "core/level/emitter.h"
#include "core/level/order.h"
#include "core/pattern/pattern.h"

#include <optional>

namespace gloam {

enum class EnemyLook { Flyer, Diver, Turret, Boss, Guard };

/// What an enemy does while its health is in one band, or else for a number of hits or ticks of the phase's own.
struct Phase {
    std::string name;  // makes it a spell card
    double health = 1; // it begins once no more than this fraction is left
    bool damaged = false;
    Expression hits;
    Expression time;
    bool survive = false; // the enemy cannot be hurt
    Expression bonus;     // for ending it with no hit and no bomb
    std::string music;    // plays from its start, for as long as the enemy lives and names no other
    List<Step> steps;
    List<Order> once; // these two are empty once a file has been migrated
    List<Order> loop;
    Properties properties;

    /// The most health at which it has been reached.
    int healthAtStart(int fullHealth) const;
    /// If so, the enemy's health has no part in it, and the next in the list follows it.
    bool endsByItself() const { return hits.isSet() || time.isSet(); }
    void check(int version) const;
    static const Schema& schema();
    friend bool operator==(const Phase&, const Phase&) = default;
};

enum class ItemKind {
    Points,
    Power,
    Life,
    Bomb,
    Star, // of a cancelled bullet: it is worth little, and flies to the player by itself
};

/// Health and a bonus lie where the enemy died. The others are items, which fall.
enum class Drop { Nothing, Health, Bonus, Points, Power, Life, Bomb };

/// What makes an enemy a guard. It looks the way it moves, or along its wave's `direction` while it has not moved.
struct Sight {
    double radius = 200;
    double spread = 70; // the whole angle
    Properties properties;

    static const Schema& schema();
    friend bool operator==(const Sight&, const Sight&) = default;
};

struct EnemyType {
    EnemyLook look = EnemyLook::Flyer;
    Color color{0xff, 0x7a, 0x6b};
    std::string sprite; // in place of its look
    double width = 60;
    Expression health{"1"}; // hits
    Expression score{"100 + 100 * difficulty"};
    bool isBoss = false;
    Sentry sentry = Sentry::Off;
    Drop drop = Drop::Nothing;
    double dropChance = 1;
    int dropCount = 1; // of items
    List<Phase> phases;
    std::optional<Sight> sight;
    std::string sets;   // the signal that is 1 while it sees the player
    bool hurts = false; // its touch is a hit
    Properties properties;

    // One bar of health runs from the phase `first` up to the next that ends by itself.

    /// The index of the phase that plays with this fraction of that bar left: of those that have been reached, the
    /// first with the lowest fraction. -1 if there is none.
    int phaseAt(double healthFraction, int first = 0) const;
    /// The most health at which a phase of that bar takes over from `current`, which may be -1. 0 if none does.
    int healthOfNextPhase(int current, int first, int fullHealth) const;

    /// The phase that it appears in, or -1.
    int firstPhase() const { return !phases.isEmpty() && phases.first().endsByItself() ? 0 : phaseAt(1); }
    /// The one that follows once `phase` has ended by itself, or the enemy's health has run out in it. -1 if none does.
    int phaseAfter(int phase) const;
    void check(int version) const;
    static const Schema& schema();
    friend bool operator==(const EnemyType&, const EnemyType&) = default;
};

/// A type to start from: it follows its wave's path, fires `pattern` once it is inside the arena, and leaves.
EnemyType starterEnemy(const std::string& pattern);

/// The other side is the mirror image, left to right, across the arena.
enum class Sides { AsDrawn, Either, Both };

/// What a wave sends now and then, in place of its usual group.
struct Variant {
    double chance = 0.1;
    Expression count{"1"};
    Sides sides = Sides::AsDrawn;
    Properties properties;

    static const Schema& schema();
    friend bool operator==(const Variant&, const Variant&) = default;
};

enum class Recurrence {
    Once,
    Timer,     // a group each `every` ticks
    WhenGone,  // likewise, but only if none of the last is left
    AfterGone, // `every` ticks after the last has gone
};

struct Wave : Object {
    static constexpr Traits traits{Geometry::Point, Indexed::No, Scheduled::Yes,
                                   Movable::No,     Barrier::No, Pictorial::No};

    Vec2 at;
    std::string enemy;
    Box entry;             // when set, each enemy appears at a random place in it, and its path shifts with it
    Points path;           // from `at` through these places
    bool smooth = false;   // a curve through them, and not straight legs
    bool loop = false;     // and back to where the enemy appeared
    Box region;            // where they roam; the upper third of the arena when not set
    Expression count{"1"}; // on each side
    Expression spacing{"30"};
    Sides sides = Sides::AsDrawn;
    List<Variant> variants;
    int start = 0;
    std::optional<int> end;
    Box trigger; // when set, `start` and `end` count from the player's entering it
    Recurrence recurrence = Recurrence::Once;
    Expression every{"300"};
    bool pausesOthers = false; // while any of its enemies lives
    double direction = 90;     // where its guards look until they move

    static const Schema& schema();
    friend bool operator==(const Wave&, const Wave&) = default;
};

} // namespace gloam
