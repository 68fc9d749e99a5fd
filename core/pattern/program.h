// Steps as bytecode. A script has a frame of numbered slots, which hold its variables and counters.
#pragma once

#include "core/pattern/expression.h"
#include "core/pattern/formula.h"
#include "core/pattern/pattern.h"

namespace gloam::script {

/// The things about a bullet or a firer that a step can change over time. A motion is an array in this order.
enum class Channel : unsigned char { Direction, Speed, DriftX, DriftY };
constexpr int channelCount = 4;

enum class Op : unsigned char {
    Store,  // `amount` goes in `slot`
    Jump,   // to the instruction `target`
    Unless, // jumps to `target` if `amount` is 0
    Loop,   // counts `slot` up, and jumps to `target` while it is below `amount`
    Wait,   // for `amount` ticks
    Until,  // waits for as long as `amount` is 0
    MeetWall,
    Call,   // the routine `target`, whose frame starts just after `slot`
    Return, // or end the script
    Fork,   // starts the routine `target` as a branch
    Join,   // waits for all branches
    Aim,    // fills in the VolleySlots from `slot` on, for the volley `target`
    Shoot,  // one bullet of that volley
    Change, // `channel` by or to `amount`, over `ticks`
    Arm,    // ends a bullet's warning
    Launch, // ends a bullet's hold
    Vanish,
    Signal,  // `amount` goes in the signal Program::signalsSet[`target`]
    Move,    // to the place in the arguments of the action `target`, over `ticks`
    Glide,   // one tick of such a move, in the branch that it has started
    Look,    // as the action `target` says, with the hue shift `amount`
    Cancel,  // into what the action `target` says
    Start,   // the pattern of the action `target` in the direction `amount`, with its arguments from `slot` on
    Perform, // the action `target` over `ticks` at the speed `amount`, or else goes back to `slot` on the next tick
};

struct Instruction {
    Op op = Op::Return;
    Channel channel = Channel::Direction;
    Easing easing = Easing::Linear;
    bool perTick = false;
    int steps = 0; // what it counts for against the limit on steps in a tick
    int slot = 0;
    int target = 0;
    int pattern = 0; // the routine of the pattern or phase that it came from
    Aim aim = Aim::World;
    SpeedBase base = SpeedBase::Zero;
    Quirks quirks = Quirks::None;
    int sound = -1; // in Program::sounds; it plays as the instruction runs
    Formula amount;
    Formula ticks;
};

/// What a fire step keeps in the frame while it runs. A single shot needs only those before Index.
struct VolleySlots {
    enum { Angle, Speed, X, Y, Tick, Index, Size, Count, Extent, Skip, All };
};

/// A fire step. Its formulas are those of the Step's fields, and are worked out for each bullet.
struct Volley {
    Step step; // for all that is not an expression
    Formula count, extent, skip;
    Formula size, angle, speed, endSpeed, x, y, offset, hold, warning, hue, radius, bounces, lifetime, length, glow;
    int sprite = -1;        // in Program::sprites
    int sound = -1;         // in Program::sounds
    int routine = -1;       // what each bullet runs
    bool isHeld = false;    // the routine starts by waiting out the ticks in its slot 0
    bool isSteered = false; // the bullets have steps of their own
};

/// What the branch that carries out a move keeps in its frame.
struct GlideSlots {
    enum { X, Y, Ticks, Done, All };
};

/// Any other step with more to it than an Instruction holds.
struct Action {
    Step step;
    int routine = -1; // of the pattern that it starts, or of the branch that moves
    std::vector<Formula> arguments;
    int sprite = -1; // in Program::sprites
};

struct Routine {
    int entry = 0;
    int frameSize = 0;
    std::vector<int> captures; // see Scope::inside()
    std::string name;          // of the pattern, or of the enemy type
    std::optional<int> phase;  // of that type
    // Only for a pattern:
    Strings params; // in the order of their slots, each after those that it uses
    std::vector<Formula> defaults;
};

struct Program {
    Tuning tuning;
    std::vector<Instruction> code;
    std::vector<Volley> volleys;
    std::vector<Action> actions;
    std::vector<Routine> routines;
    Strings signals; // that any of it reads, with repeats
    Strings signalsSet;
    Strings sprites; // that bullets and lasers wear
    Strings sounds;
    Dictionary<int> routineOf;
    Dictionary<List<int>> phaseRoutinesOf;
};

/// Compiles `phases`, the patterns named in `wanted`, and those that they use. A call to a missing one does nothing.
Program compile(const Patterns& patterns, const Strings& wanted, const Tuning& tuning, const PhaseScripts& phases = {});

/// Compiles one pattern, muted steps too, and none that it calls. Throws an Error placed at the first wrong field.
Program checkPattern(const Pattern& pattern, const Tuning& tuning = {});
/// The same for the steps of an enemy's phase.
Program checkPhase(const List<Step>& steps, const Tuning& tuning = {});

} // namespace gloam::script
