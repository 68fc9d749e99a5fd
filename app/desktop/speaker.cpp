#include "app/desktop/speaker.h"

#include "core/authoring/audio/audio_driver.h"

#include <SDL.h>

namespace gloam {

Speaker::Speaker(std::chrono::milliseconds retryInterval) : m_retryInterval(retryInterval)
{
    muteAudioDriverErrors();
}

void Speaker::play(Occasion sound, float gain)
{
    if (!isOpen() && m_nextTry.hasExpired())
        open();
    if (!isOpen())
        return;
    const std::scoped_lock lock(m_mutex);
    m_mixer->start(sound, gain);
}

/// SDL stops a device that is unplugged.
bool Speaker::isOpen() const
{
    return m_device != 0 && SDL_GetAudioDeviceStatus(m_device) == SDL_AUDIO_PLAYING;
}

/// The default device may open even when SDL lists none.
void Speaker::open()
{
    close();
    if (!m_mixer)
        m_mixer = m_comingMixer.get();
    if (!m_sdl || !m_sdl->isRunning())
        m_sdl.emplace(SDL_INIT_AUDIO);
    const auto fill = [](void* speaker, Uint8* bytes, int size) {
        auto& self = *static_cast<Speaker*>(speaker);
        const std::scoped_lock lock(self.m_mutex);
        self.m_mixer->fill({reinterpret_cast<float*>(bytes), std::size_t(size) / sizeof(float)});
    };
    const SDL_AudioSpec wanted{
        .freq = soundRate, .format = AUDIO_F32SYS, .channels = 1, .samples = 512, .callback = fill, .userdata = this};
    if (m_sdl->isRunning())
        m_device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (m_device != 0)
        SDL_PauseAudioDevice(m_device, 0);
    m_nextTry.setRemainingTime(m_retryInterval);
}

void Speaker::close()
{
    if (m_device != 0)
        SDL_CloseAudioDevice(m_device);
    m_device = 0;
}

} // namespace gloam
