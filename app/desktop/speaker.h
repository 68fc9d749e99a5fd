// Plays the game's sounds through SDL. With no audio device, it does nothing and says nothing.
#pragma once

#include "app/game/loop/mixer.h"
#include "core/authoring/audio/sdl_subsystem.h"

#include <QDeadlineTimer>

#include <future>
#include <mutex>

namespace gloam {

class Speaker {
public:
    explicit Speaker(std::chrono::milliseconds retryInterval = std::chrono::seconds(3));
    ~Speaker() { close(); }
    Q_DISABLE_COPY_MOVE(Speaker)

    /// The default device is opened for the first sound. While there is none, or after it is unplugged, it is tried
    /// again once in each `retryInterval`.
    void play(Occasion sound, float gain);

private:
    bool isOpen() const;
    void open();
    void close();

    std::chrono::milliseconds m_retryInterval;
    std::optional<SdlSubsystem> m_sdl;
    QDeadlineTimer m_nextTry;
    std::mutex m_mutex; // SDL's audio thread reads the mixer
    // Synthesising the sounds takes longer than the rest of starting a playtest, so it has a thread of its own.
    std::future<Mixer> m_comingMixer = std::async([] { return Mixer(); });
    std::optional<Mixer> m_mixer; // from before a device first opens
    std::uint32_t m_device = 0;
};

} // namespace gloam
