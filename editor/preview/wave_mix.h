// Which waves the preview plays. No file holds it.
#pragma once

#include "core/level/level.h"

namespace gloam {

struct WaveMix {
    List<Id> muted;
    List<Id> soloed; // if any of the level's waves is, the others are silent

    List<Id> silentIn(const Level& level) const;
    /// Or else a new wave that is given the id of a deleted one would be muted or soloed in its place.
    void forgetLostWaves(const Level& level);
    friend bool operator==(const WaveMix&, const WaveMix&) = default;
};

/// `level` with those waves sending nothing. They keep their places in the list, so the others keep their chance.
Level withSilentWaves(Level level, const List<Id>& silent);

} // namespace gloam
