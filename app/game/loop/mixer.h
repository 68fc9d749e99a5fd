// Adds up the sounds that are playing.
#pragma once

#include "app/game/loop/sounds.h"

#include <array>
#include <span>

namespace gloam {

class Mixer {
public:
    Mixer();

    /// Does nothing if the same sound has only just begun, so that a hail of bullets does not become a drone.
    void start(Occasion sound, float gain);
    /// Writes the next samples, from -1 to 1. It does not allocate.
    void fill(std::span<float> output);

private:
    struct Voice {
        Occasion sound;
        float gain;
        std::size_t position = 0;
    };

    std::array<std::vector<float>, occasionCount> m_samples;
    std::vector<Voice> m_voices;
};

} // namespace gloam
