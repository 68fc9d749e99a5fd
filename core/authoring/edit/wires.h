// Wires lead from what sets a signal to the objects whose conditions read it. They are not stored: they are read out
// of `sets` and the conditions, and are made and removed by changing those.
#pragma once

#include "core/level/fragment.h"

#include <QString>

namespace gloam {

/// Which condition of its target a wire leads to.
enum class Drive { Presence, Motion };

struct Wire {
    Id source = noId;
    Id target = noId;
    std::string signal;
    Drive drive = Drive::Presence;
    /// Whether the condition asks for the signal to be on, or off. Empty where it is read within a formula.
    std::optional<bool> wantsOn;

    friend bool operator==(const Wire&, const Wire&) = default;
};

const Expression& conditionOf(const Object& object, Drive drive);
void setCondition(Object& object, Drive drive, Expression condition);

/// The type of the enemies that `object` sends, if it is a wave of guards; or else null.
const EnemyType* guardTypeOf(const Fragment& fragment, ConstRecord object);
/// What a zone or a wave of guards sets, which may be empty. Nothing for the objects that no wire can start at.
std::optional<std::string> signalSetBy(const Fragment& fragment, ConstRecord object);
bool canBeDriven(ConstRecord object);

/// The wires between the objects of `fragment`, up to the first `most`.
List<Wire> wiresIn(const Fragment& fragment, std::ptrdiff_t most = std::numeric_limits<std::ptrdiff_t>::max());

/// What was typed for a name, with `_` between its words.
std::string signalNameFrom(const QString& typed);
/// A name for the signal of `source` that `level` does not use.
std::string newSignalFor(ConstRecord source, const Fragment& level);

/// Makes `source` drive `target`: what moves starts, a wall or a polygon opens for a zone and shuts for a guard, and
/// anything else comes on. Of several switches any will do, while the other clauses of a condition must hold as well. A
/// source that sets no signal gets `newSignal`. Throws an Error if either cannot be wired.
void addWire(Fragment& fragment, Id source, Id target, const std::string& newSignal);
/// The same from each of `sources` to each of `targets`. `level` is the whole of it, so that new signals get free
/// names.
void addWires(Fragment& level, const List<Id>& sources, const List<Id>& targets);

// These change only the plain tests of the wire's signal, such as `gate == 0`, however deep among `&&` and `||` they
// stand. So the wires from any other sources of that signal change too. They throw an Error if a formula reads it.

void removeWires(Fragment& fragment, const List<Wire>& wires);
void setMeaning(Fragment& fragment, const Wire& wire, Drive drive, bool wantsOn);
/// The wire keeps its meaning. One that made its target move does to a target that stands still what a new wire would,
/// or the opposite if it asked for its signal to be off.
void leadWire(Fragment& fragment, const Wire& wire, Id target);

} // namespace gloam
