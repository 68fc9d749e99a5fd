// Starts, pauses and stops the patterns of a level's emitters.
#pragma once

#include "core/sim/hasher.h"
#include "core/sim/turn.h"

namespace gloam {

class Emitters {
public:
    explicit Emitters(const Level& level);

    void step(const Turn& turn);
    /// Moves each to where the steps of its pattern have taken it. It stays there when the pattern ends.
    void followPatterns(const Barrage& barrage);
    Vec2 placeOf(std::ptrdiff_t emitter) const { return m_running[emitter].at; }
    void addTo(Hasher& hasher) const;
    std::size_t bytes() const { return m_running.size() * sizeof(Running); }

    friend bool operator==(const Emitters&, const Emitters&) = default;

private:
    struct Running {
        Vec2 at;
        Cue cue;
        SourceId source = 0;
        Cue::State state = Cue::State::Waiting;

        friend bool operator==(const Running&, const Running&) = default;
    };

    std::vector<Running> m_running; // one for each of the level's emitters
};

} // namespace gloam
