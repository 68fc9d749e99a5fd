// Adds up effects and music, counting frames and not time. SDL2_mixer's own channels cannot: they have one music at
// once, no loop point, fades that go by the clock, and a sum that clips.
#pragma once

#include "core/authoring/audio/decoding.h"

#include <optional>

namespace gloam {

/// Times are in seconds.
class AudioMixer {
public:
    /// If it is playing as an effect already, that ends.
    void playEffect(const DecodedSound& sound, double gain);
    /// It fades in while the music before it fades out. A `loopFrom` beyond its end is its start.
    void playMusic(const DecodedSound& sound, double gain, double loopFrom, double fade);
    void stopMusic(double fade);
    void setMusicVolume(double gain);
    /// How far the latest music has got, or else the latest effect. Empty while nothing plays.
    std::optional<double> position() const;

    /// Adds the next frames to `output`. It does not allocate.
    void addTo(std::span<Stereo<float>> output);

private:
    /// A gain that moves evenly to another.
    struct Ramp {
        double value = 1;
        double target = 1;
        double step = 0;

        void moveTo(double gain, double seconds);
        double next();
    };

    struct Voice {
        DecodedSound sound;
        double gain = 1;
        std::optional<std::size_t> loopFrom;
        Ramp fade;
        std::size_t position = 0;

        bool hasEnded() const { return position == sound.frames.size() || (fade.value == 0 && fade.target == 0); }
        void addNextTo(Stereo<float>& frame, double volume);
    };

    std::vector<Voice> m_effects;
    std::vector<Voice> m_music;
    Ramp m_musicVolume;
};

/// Turns a loud moment down at once, and back up slowly, so that nothing clips.
class Limiter {
public:
    static constexpr float ceiling = 0.98F;

    void apply(std::span<Stereo<float>> frames);

private:
    float m_peak = 0;
};

} // namespace gloam
