// A bullet pattern as the designer sees it: parameters and a tree of steps. docs/patterns.md describes the language.
#pragma once

#include "core/pattern/bullet_style.h"
#include "core/pattern/easing.h"
#include "core/schema/schema.h"

namespace gloam {

enum class StepKind { Fire, Wait, Repeat, Call, Parallel, Group, Set, Turn, Speed, Accelerate, Vanish };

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
    BulletStyle style = BulletStyle::Orb;
    Color color{0xff, 0x5c, 0x8a};
    Expression hue;
    Expression radius{"5"};
    WallResponse walls = WallResponse::Stop;
    Expression bounces;
    Expression lifetime;

    Expression ticks;
    bool perTick = false;
    Easing easing = Easing::Linear;
    Expression times;
    std::string counter;
    std::string pattern;
    Bindings params; // a call's arguments
    Bindings values; // what a set step assigns
    Quirks quirks = Quirks::None;

    /// The body of a repeat or a group, the branches of a parallel step, or what each fired bullet does.
    List<Step> steps;
    Properties properties;

    /// Whether `steps` means anything for this kind.
    bool holdsSteps() const;
    static const Schema& schema();
    friend bool operator==(const Step&, const Step&) = default;
};

struct Pattern {
    Bindings params;
    List<Step> steps;
    Properties properties;

    /// Every expression must parse, and use only the names that it can see.
    void check() const;
    static const Schema& schema();
    friend bool operator==(const Pattern&, const Pattern&) = default;
};

using Patterns = Dictionary<Pattern>;

} // namespace gloam
