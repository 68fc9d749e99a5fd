// Plays the game's sounds through SDL. With no audio device, it does nothing and says nothing.
#pragma once

#include "app/play/sounds.h"

#include <memory>

namespace gloam {

class SettingsStore;

class Speaker {
public:
    explicit Speaker(const SettingsStore& settings);
    ~Speaker();

    /// The device is opened for the first sound that can be heard.
    void play(Sound sound);
    bool isPlaying(Sound sound) const;

private:
    class Output;

    const SettingsStore& m_settings;
    std::unique_ptr<Output> m_output;
};

} // namespace gloam
