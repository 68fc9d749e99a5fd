// Starts, pauses and stops the patterns of a level's emitters.
#pragma once

#include "core/sim/hasher.h"
#include "core/sim/turn.h"

namespace gloam {

class Emitters {
public:
    explicit Emitters(const Level& level) : m_running(level.emitters.size()) {}

    void step(const Turn& turn);
    void addTo(Hasher& hasher) const;
    std::size_t bytes() const { return m_running.size() * sizeof(Running); }

private:
    struct Running {
        Cue cue;
        SourceId source = 0;
        Cue::State state = Cue::State::Waiting;
    };

    std::vector<Running> m_running; // one for each of the level's emitters
};

} // namespace gloam
