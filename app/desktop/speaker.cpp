#include "app/play/speaker.h"

#include "app/play/audio_driver.h"
#include "app/play/mixer.h"
#include "app/play/sdl_subsystem.h"
#include "app/settings/settings.h"

#include <QDeadlineTimer>

#include <SDL.h>

#include <mutex>

namespace gloam {

class Speaker::Output {
public:
    explicit Output(std::chrono::milliseconds retryInterval) : m_retryInterval(retryInterval)
    {
        muteAudioDriverErrors();
    }

    ~Output() { close(); }
    Q_DISABLE_COPY_MOVE(Output)

    void start(Sound sound, float gain)
    {
        if (!isOpen() && m_nextTry.hasExpired())
            open();
        if (!isOpen())
            return;
        const std::scoped_lock lock(m_mutex);
        m_mixer.start(sound, gain);
    }

private:
    /// SDL stops a device that is unplugged.
    bool isOpen() const { return m_device != 0 && SDL_GetAudioDeviceStatus(m_device) == SDL_AUDIO_PLAYING; }

    /// The default device may open even when SDL lists none.
    void open()
    {
        close();
        if (!m_sdl || !m_sdl->isRunning())
            m_sdl.emplace(SDL_INIT_AUDIO);
        const SDL_AudioSpec wanted{.freq = soundRate,
                                   .format = AUDIO_F32SYS,
                                   .channels = 1,
                                   .samples = 512,
                                   .callback = fill,
                                   .userdata = this};
        if (m_sdl->isRunning())
            m_device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        if (m_device != 0)
            SDL_PauseAudioDevice(m_device, 0);
        m_nextTry.setRemainingTime(m_retryInterval);
    }

    void close()
    {
        if (m_device != 0)
            SDL_CloseAudioDevice(m_device);
        m_device = 0;
    }

    /// Runs on SDL's audio thread.
    static void fill(void* output, Uint8* bytes, int size)
    {
        auto& self = *static_cast<Output*>(output);
        const std::scoped_lock lock(self.m_mutex);
        self.m_mixer.fill({reinterpret_cast<float*>(bytes), std::size_t(size) / sizeof(float)});
    }

    std::chrono::milliseconds m_retryInterval;
    std::optional<SdlSubsystem> m_sdl;
    QDeadlineTimer m_nextTry;
    std::mutex m_mutex;
    Mixer m_mixer;
    SDL_AudioDeviceID m_device = 0;
};

Speaker::Speaker(const SettingsStore& settings, std::chrono::milliseconds retryInterval)
    : m_settings(settings), m_output(std::make_unique<Output>(retryInterval))
{
}

Speaker::~Speaker() = default;

void Speaker::play(Sound sound)
{
    const float volume = float(m_settings.current().volume) / 100;
    if (volume == 0)
        return;
    m_output->start(sound, volume * volume); // the ear hears the square as an even scale
}

} // namespace gloam
