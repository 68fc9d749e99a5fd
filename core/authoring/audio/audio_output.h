// A mixer that plays on the default audio device, which all of them share. For the window's thread.
#pragma once

#include "core/authoring/audio/audio_mixer.h"

#include <chrono>
#include <functional>

namespace gloam {

/// What it plays ends with it. The device is closed with the last one.
class AudioOutput {
public:
    explicit AudioOutput(std::chrono::milliseconds retryInterval = std::chrono::seconds(3));
    AudioOutput(const AudioOutput&) = delete;
    AudioOutput& operator=(const AudioOutput&) = delete;
    ~AudioOutput();

    /// Returns whether there is a device. While there is none, or after it is unplugged, it is tried again once in each
    /// `retryInterval`.
    bool open();
    /// SDL's thread waits meanwhile.
    void use(const std::function<void(AudioMixer&)>& work);

private:
    class Device;

    std::chrono::milliseconds m_retryInterval;
    std::chrono::steady_clock::time_point m_nextTry;
    AudioMixer m_mixer;
    std::shared_ptr<Device> m_device;
};

} // namespace gloam
