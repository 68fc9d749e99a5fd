// Who sets and who reads each signal. There is no list of wires: they follow from `sets` and from expressions.
#pragma once

#include "core/level/fragment.h"

#include <map>
#include <set>

namespace gloam {

// Each name comes once. Those that a run sets by itself, such as `bonuses_left`, are left out.

/// By its zones, guards and scripts.
Strings signalsSetBy(const Fragment& fragment);
/// By the signal steps of its patterns and enemy types, muted ones too.
Strings signalsSetByScripts(const Fragment& fragment);
/// By the expressions of an object, an enemy type or a pattern, which is valid. Muted steps count.
Strings signalsReadBy(ConstRecord record);
Strings signalsReadBy(const Fragment& fragment);
/// Those that it sets, and then those that it only reads.
Strings signalsIn(const Fragment& fragment);

/// Hands out names for new signals, each once.
class SignalNamer {
public:
    explicit SignalNamer(const Strings& taken) : m_taken(taken.begin(), taken.end()) {}

    /// `wanted` if that is free, or else the first free one of "wanted_2", "wanted_3" and so on.
    std::string take(const std::string& wanted);

private:
    std::set<std::string> m_taken;
    std::map<std::string, int> m_numbersTried; // by stem
};

/// A name like `wanted` that nothing in `fragment` sets or reads.
std::string freeSignalName(const std::string& wanted, const Fragment& fragment);

/// Changes it wherever it is set or read. Renaming to a signal that exists joins the two. Throws an Error, and
/// changes nothing, if `to` cannot name a signal, or if steps that read it have a variable of either name.
void renameSignal(Fragment& fragment, const std::string& from, const std::string& to);

/// For adding `guest` to `host`: a signal that one part of the guest sets and another reads gets a free name if the
/// host sets it too. So a pasted switch drives its own pasted door, and one that is pasted alone drives the old door.
Fragment withOwnSignals(const Fragment& guest, const Fragment& host);
/// The same for adding it `count` times. No two of the copies share such a signal.
List<Fragment> copiesWithOwnSignals(const Fragment& guest, const Fragment& host, std::ptrdiff_t count);

} // namespace gloam
