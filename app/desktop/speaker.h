// Plays the game's sounds through SDL. With no audio device, it does nothing and says nothing.
#pragma once

#include "app/play/sounds.h"

#include <chrono>
#include <memory>

namespace gloam {

class SettingsStore;

class Speaker {
public:
    explicit Speaker(const SettingsStore& settings, std::chrono::milliseconds retryInterval = std::chrono::seconds(3));
    ~Speaker();

    /// The default device is opened for the first sound that can be heard. While there is none, or after it is
    /// unplugged, it is tried again once in each `retryInterval`.
    void play(Sound sound);

private:
    class Output;

    const SettingsStore& m_settings;
    std::unique_ptr<Output> m_output;
};

} // namespace gloam
