// What the game asks of its platform to be heard. What plays when is up to the Soundtrack.
#pragma once

#include "core/base/audio.h"

#include <functional>

namespace gloam::host {

/// A sound file that a Speaker has decoded, or is decoding. Destroying it abandons that, but what plays of it plays on.
class Clip {
public:
    virtual ~Clip() = default;
};

/// Gains multiply the samples, and may be over 1. Their sum goes through a limiter, so that it never clips.
/// With no audio device it plays nothing and says nothing.
class Speaker {
public:
    /// `problem` is empty if the clip can now be played.
    using OnDecoded = std::function<void(const std::string& problem)>;

    virtual ~Speaker() = default;

    /// Returns at once. `onDecoded` is called later, on this thread, unless the clip has been destroyed by then.
    virtual std::unique_ptr<Clip> decode(const Audio& audio, OnDecoded onDecoded) = 0;

    /// If the clip is playing as an effect already, that ends, so that it cannot pile up.
    virtual void playEffect(const Clip& clip, double gain) = 0;
    /// Plays it from its start, and then from `loopFrom` again and again with no gap; from its start, if it is not that
    /// long. It fades in evenly over `fade`, while the music before it fades out. Both are in seconds.
    virtual void playMusic(const Clip& clip, double gain, double loopFrom, double fade) = 0;
    virtual void stopMusic(double fade) = 0;
    /// A further gain on all music, which is reached within a tenth of a second. It is set before any music plays.
    virtual void setMusicVolume(double gain) = 0;
};

} // namespace gloam::host
