// When the enemies of each wave were there in a run, and which phases they went through.
#pragma once

#include "core/sim/world.h"

namespace gloam {

/// Both ends are inside it. It takes in the pause before the next phase.
struct PhaseSpan {
    int phase = 0;
    int first = 0;
    int last = 0;
};

/// From the tick on which a wave's first enemy came to the last on which it had any.
struct WaveSpan {
    Id wave = noId;
    int scheduled = 0; // the wave's `start`
    int first = 0;
    int last = 0;
    List<PhaseSpan> phases; // of its oldest living enemy
};

class WaveLog {
public:
    /// Call it for each tick in turn.
    void note(const World& world);

    /// Null if none of its enemies came.
    const WaveSpan* spanOf(Id wave) const;
    /// Whether it still had enemies when the log stopped.
    bool isCutShort(const WaveSpan& span) const { return span.last == m_lastTick; }

private:
    List<WaveSpan> m_spans; // one for each of the level's waves, with no id until it comes
    int m_lastTick = 0;
};

} // namespace gloam
