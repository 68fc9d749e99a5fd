// Lets a designer listen to one of a level's sounds. For the window's thread.
#pragma once

#include "core/authoring/audio/audio_output.h"
#include "core/base/background_job.h"
#include "core/level/sound.h"

namespace gloam {

class Audition {
public:
    enum class As {
        Effect, // once
        Music   // with its fade and its loop, until it is stopped
    };

    /// Stops what was playing, decodes `sound` in the background, and plays it at its own volume. `onError` is told if
    /// it cannot be decoded, or there is no audio device.
    void play(const Sound& sound, As role, const OnError& onError);
    void stop();

    /// From play() until it has ended, failed or been stopped.
    bool isPlaying() { return m_decoding.isRunning() || position(); }
    /// In seconds, while it is heard.
    std::optional<double> position();

private:
    std::optional<AudioOutput> m_output;
    BackgroundJob m_decoding;
};

} // namespace gloam
