// Who sets and who reads each signal. There is no list of wires: they follow from `sets` and from expressions.
#pragma once

#include "core/level/fragment.h"

namespace gloam {

// Each name comes once. Those that a run sets by itself, such as `bonuses_left`, are left out.

/// By its zones and enemy types.
Strings signalsSetBy(const Fragment& fragment);
/// By the expressions of an object, an enemy type or a pattern, which is valid. Muted steps count.
Strings signalsReadBy(ConstRecord record);
Strings signalsReadBy(const Fragment& fragment);

/// `wanted` if nothing in `fragment` sets or reads it, or else the first such of "wanted_2", "wanted_3" and so on.
std::string freeSignalName(const std::string& wanted, const Fragment& fragment);

/// Changes it wherever it is set or read. Renaming to a signal that exists joins the two. Throws an Error, and
/// changes nothing, if `to` cannot name a signal, or if steps that read it have a variable of either name.
void renameSignal(Fragment& fragment, const std::string& from, const std::string& to);

/// For adding `guest` to `host`: a signal that the guest both sets and reads gets a free name if the host sets it too.
/// So a pasted switch drives its own pasted door, and a switch that is pasted alone drives the old one.
Fragment withOwnSignals(Fragment guest, const Fragment& host);

} // namespace gloam
