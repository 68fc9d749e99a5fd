// The game's host::Speaker on SDL. What it plays ends with it.
#pragma once

#include "app/game/host/sound.h"
#include "core/authoring/audio/audio_output.h"

#include <QThreadPool>

#include <atomic>

namespace gloam {

/// The device is opened for the first sound. One that would take its clips over limits::allSoundMinutes is refused.
class Speaker : public host::Speaker {
public:
    Speaker();

    std::unique_ptr<host::Clip> decode(const Audio& audio, OnDecoded onDecoded) override;
    void playEffect(const host::Clip& clip, double gain) override;
    void playMusic(const host::Clip& clip, double gain, double loopFrom, double fade) override;
    void stopMusic(double fade) override;
    void setMusicVolume(double gain) override;

private:
    AudioOutput m_output;
    std::shared_ptr<std::atomic<std::size_t>> m_framesHeld =
        std::make_shared<std::atomic<std::size_t>>(); // by its clips
    // A thread for each, so that an effect never waits for minutes of music.
    QThreadPool m_smallFiles;
    QThreadPool m_largeFiles;
};

} // namespace gloam
