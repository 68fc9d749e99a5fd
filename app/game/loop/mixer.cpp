#include "app/game/loop/mixer.h"

#include <algorithm>
#include <cmath>

namespace gloam {

Mixer::Mixer()
{
    for (int sound = 0; sound < occasionCount; ++sound)
        m_samples[sound] = synthesise(Occasion(sound));
}

void Mixer::start(Occasion sound, float gain)
{
    constexpr std::size_t shortestGap = soundRate / 16;
    const auto hasJustBegun = [&](const Voice& voice) { return voice.sound == sound && voice.position < shortestGap; };
    if (std::ranges::none_of(m_voices, hasJustBegun))
        m_voices.push_back({sound, gain});
}

void Mixer::fill(std::span<float> output)
{
    std::ranges::fill(output, 0.0F);
    for (Voice& voice : m_voices) {
        const std::vector<float>& samples = m_samples[std::size_t(voice.sound)];
        for (std::size_t index = 0; index < output.size() && voice.position < samples.size(); ++index)
            output[index] += samples[voice.position++] * voice.gain;
    }
    std::erase_if(m_voices,
                  [this](const Voice& voice) { return voice.position == m_samples[std::size_t(voice.sound)].size(); });
    // Loud moments are rounded off, not clipped.
    for (float& sample : output)
        sample = std::tanh(sample);
}

} // namespace gloam
