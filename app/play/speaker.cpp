#include "app/play/speaker.h"

#include "app/play/mixer.h"
#include "app/play/sdl_subsystem.h"
#include "app/settings/settings.h"

#include <SDL.h>

#include <mutex>

namespace gloam {

class Speaker::Output {
public:
    Output() : m_sdl(SDL_INIT_AUDIO)
    {
        const SDL_AudioSpec wanted{.freq = soundRate,
                                   .format = AUDIO_F32SYS,
                                   .channels = 1,
                                   .samples = 512,
                                   .callback = fill,
                                   .userdata = this};
        // ALSA complains at length on standard error when it is asked for a device that is not there.
        if (m_sdl.isRunning() && SDL_GetNumAudioDevices(0) != 0)
            m_device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        if (m_device != 0)
            SDL_PauseAudioDevice(m_device, 0);
    }

    ~Output()
    {
        if (m_device != 0)
            SDL_CloseAudioDevice(m_device);
    }

    Q_DISABLE_COPY_MOVE(Output)

    void start(Sound sound, float gain)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_device != 0)
            m_mixer.start(sound, gain);
    }

    bool isPlaying(Sound sound)
    {
        const std::scoped_lock lock(m_mutex);
        return m_mixer.isPlaying(sound);
    }

private:
    /// Runs on SDL's audio thread.
    static void fill(void* output, Uint8* bytes, int size)
    {
        auto& self = *static_cast<Output*>(output);
        const std::scoped_lock lock(self.m_mutex);
        self.m_mixer.fill({reinterpret_cast<float*>(bytes), std::size_t(size) / sizeof(float)});
    }

    SdlSubsystem m_sdl;
    std::mutex m_mutex;
    Mixer m_mixer;
    SDL_AudioDeviceID m_device = 0;
};

Speaker::Speaker(const SettingsStore& settings) : m_settings(settings) {}

Speaker::~Speaker() = default;

void Speaker::play(Sound sound)
{
    const float volume = float(m_settings.current().volume) / 100;
    if (volume == 0)
        return;
    if (!m_output)
        m_output = std::make_unique<Output>();
    m_output->start(sound, volume * volume); // the ear hears the square as an even scale
}

bool Speaker::isPlaying(Sound sound) const
{
    return m_output && m_output->isPlaying(sound);
}

} // namespace gloam
