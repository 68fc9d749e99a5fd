#include "app/play/speaker.h"

#include "app/play/mixer.h"
#include "app/play/sdl_subsystem.h"
#include "app/settings/settings.h"

#include <QDeadlineTimer>

#include <SDL.h>
#include <alsa/asoundlib.h>

#include <mutex>

namespace gloam {
namespace {

/// ALSA would complain at length on standard error, each time that it is asked for a device that is not there.
void ignoreAlsaError(const char*, int, const char*, int, const char*, ...) {}

} // namespace

class Speaker::Output {
public:
    Output() { snd_lib_error_set_handler(ignoreAlsaError); }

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
        m_nextTry.setRemainingTime(std::chrono::seconds(3));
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

    std::optional<SdlSubsystem> m_sdl;
    QDeadlineTimer m_nextTry;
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

} // namespace gloam
