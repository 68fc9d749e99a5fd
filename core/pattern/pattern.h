// The tree of steps that patterns, bullets and enemies run, as the designer sees it. See docs/patterns.md.
#pragma once

#include "core/pattern/bullet_style.h"
#include "core/pattern/easing.h"
#include "core/schema/schema.h"

namespace gloam {

/// Stored hashes rest on the numbers of these and of every other choice, so a new one goes last.
enum class StepKind {
    Fire,
    Wait,
    Repeat,
    Call,
    Parallel,
    Group,
    Set,
    Turn,
    Speed,
    Accelerate,
    Vanish,
    // Only for an enemy:
    Start,  // a pattern, as a gun of its own
    Path,   // along the wave's path
    Roam,   // to a random place in the wave's region
    Dive,   // straight down or up, to a random height in that region
    Return, // to where it appeared
    Enter,  // waits until it is inside the arena
    Fade,
    Leave, // once it has stopped moving
    Chase, // after the player, round walls
    Say,   // a line of dialogue
    // For any firer again:
    If,
    Signal,
    Move, // to a place in the level
    Look,
    Cancel,
    MeetWall, // waits until the bullet does
};

/// One of an enemy's own moves, which follow on from each other.
constexpr bool isMove(StepKind kind)
{
    using enum StepKind;
    return kind == Path || kind == Roam || kind == Dive || kind == Return || kind == Chase;
}

constexpr bool isOnlyForEnemies(StepKind kind)
{
    using enum StepKind;
    return isMove(kind) || kind == Start || kind == Enter || kind == Fade || kind == Leave || kind == Say;
}

/// How long a move takes if it does not say.
constexpr int usualMoveTicks = 60;
/// How long a line of dialogue shows if it does not say.
constexpr int usualLineTicks = 180;

enum class ShotShape { Single, Ring, Fan, Line, Spray, Spiral, Polygon, Star, Image, Outside };

/// What a step's `angle` is added to.
enum class Aim { World, Player, Self, Last };

/// What a step's speed is added to.
enum class SpeedBase { Zero, Self, Last };

/// What a shape is placed round.
enum class ShotOrigin { Self, Player };

/// How the bullets of a star set off.
enum class StarMode { Outward, Inward, Aimed, Fall };

enum class WallResponse { Stop, Bounce, Pass };

enum class LaserKind {
    None,
    Straight, // a beam from its firer
    Loose,    // a rod whose tail follows its head
    Curvy,    // the last of the way that its head has flown
};

/// What cancelled bullets become.
enum class Remains { Sparks, Items };

/// A set of flags: the habits of BulletML, which its importer asks for step by step.
enum class Quirks { None = 0, FirstShotAims = 1, SetsLast = 2, Unwinds = 4, CatchesUp = 8 };

constexpr bool has(Quirks set, Quirks wanted)
{
    return (int(set) & int(wanted)) != 0;
}

/// A step holds the fields of every kind, so that changing its kind loses nothing; the schema tells which apply.
struct Step {
    StepKind kind = StepKind::Fire;
    bool muted = false;

    ShotShape shape = ShotShape::Single;
    Expression count{"12"};
    Expression spread{"60"};
    Expression turns{"1"};
    Expression sides{"5"};
    Expression skip{"2"};
    Expression size{"100"};
    StarMode mode = StarMode::Outward;
    Picture image;
    Expression angle{"0"};
    Aim aim = Aim::World;
    Expression speed{"2"};
    Expression endSpeed{"4"};
    SpeedBase base = SpeedBase::Zero;
    ShotOrigin origin = ShotOrigin::Self;
    Expression x;
    Expression y;
    Expression offset;
    Expression interval;
    Expression hold;
    Expression warning;
    // A look step changes those of the style, colour and radius that it has. For a fire step, see the usual ones below.
    std::optional<BulletStyle> style;
    std::string sprite; // in place of the style
    std::optional<Color> color;
    Expression hue;
    std::optional<Expression> radius;
    WallResponse walls = WallResponse::Stop;
    Expression bounces;
    Expression lifetime;
    bool harmless = false;
    bool unseen = false; // if it is harmless
    bool attached = false;
    LaserKind laser = LaserKind::None;
    Expression length;
    Expression glow; // how far a laser lights the level

    Expression ticks;
    bool perTick = false;
    Easing easing = Easing::Linear;
    bool meanwhile = false; // the next step runs while this move is under way
    bool onSight = false;   // a chase is a standing order, for whenever the guard sees the player
    Expression times;
    std::string counter;
    bool onceATick = false; // a repeat runs none of its steps twice in a tick
    std::string pattern;
    Bindings params; // the arguments of a call or a start
    Expression direction{"90"};
    double opacity = 0.7;
    Bindings values; // what a set or a signal step assigns
    Expression test;
    Expression until;
    Remains into = Remains::Sparks;
    std::string speaker;
    std::string text;
    std::string sound; // see canPlaySound()
    Quirks quirks = Quirks::None;
    std::string comment;

    /// The body of a repeat, a group or an if, the branches of a parallel step, or what each fired bullet does.
    List<Step> steps;
    List<Step> otherwise; // of an if
    Properties properties;

    static constexpr BulletStyle usualStyle = BulletStyle::Orb;
    static constexpr Color usualColor{0xff, 0x5c, 0x8a};
    static constexpr double usualRadius = 5;

    /// Whether `steps` means anything for this kind.
    bool holdsSteps() const;
    /// Whether `sound` does. It plays as the step begins, or on each tick that a fire step fires. A sound is no step of
    /// its own, which would change play: it would give a bullet a script, and a branch a stream of random numbers.
    bool canPlaySound() const;
    static const Schema& schema();
    friend bool operator==(const Step&, const Step&) = default;
};

/// The step with none of the style, colour and radius stated that a fire step has anyway.
Step withoutUsualLook(Step step);

/// Visits `steps` and all that lie inside them, whether or not they run.
template <class Steps, class Visit> void forEachStep(Steps& steps, const Visit& visit)
{
    for (auto& step : steps) {
        visit(step);
        forEachStep(step.steps, visit);
        forEachStep(step.otherwise, visit);
    }
}

struct Pattern {
    Bindings params;
    List<Step> steps;
    std::string comment;
    Properties properties;

    /// Every expression must parse, and use only the names that it can see.
    void check(int version) const;
    static const Schema& schema();
    friend bool operator==(const Pattern&, const Pattern&) = default;
};

using Patterns = Dictionary<Pattern>;
/// The steps of each phase, by the name of the enemy type.
using PhaseScripts = Dictionary<List<List<Step>>>;

} // namespace gloam
