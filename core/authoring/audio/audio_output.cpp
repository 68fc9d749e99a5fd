#include "core/authoring/audio/audio_output.h"

#include "core/authoring/audio/sdl.h"
#include "core/authoring/audio/sdl_subsystem.h"

#include <QLibrary>

#include <algorithm>
#include <mutex>

namespace gloam {
namespace {

void ignoreAlsaError(const char*, int, const char*, int, const char*, ...) {}

/// ALSA, where there is one, complains on standard error each time that it is asked for a device that is not there.
void muteAlsaErrors()
{
    using SetHandler = int (*)(decltype(&ignoreAlsaError));
    if (const QFunctionPointer setHandler = QLibrary::resolve("asound", 2, "snd_lib_error_set_handler"))
        reinterpret_cast<SetHandler>(setHandler)(ignoreAlsaError);
}

} // namespace

/// It is the device of SDL_OpenAudio(), whose id no other is ever given. One from SDL_OpenAudioDevice() would get the
/// id that SDL2_mixer still holds, and be locked while a file is decoded; see prepareDecoders().
class AudioOutput::Device {
public:
    static std::shared_ptr<Device> shared()
    {
        static std::weak_ptr<Device> running;
        std::shared_ptr<Device> device = running.lock();
        if (!device)
            running = device = std::make_shared<Device>();
        return device;
    }

    ~Device() { LAZY(SDL_CloseAudio)(); }

    /// SDL stops a device that is unplugged.
    static bool isOpen() { return LAZY(SDL_GetAudioStatus)() == SDL_AUDIO_PLAYING; }

    /// The default device may open even when SDL lists none.
    void open()
    {
        muteAlsaErrors();
        prepareDecoders();
        LAZY(SDL_CloseAudio)();
        if (!m_sdl || !m_sdl->isRunning())
            m_sdl.emplace(SDL_INIT_AUDIO);
        SDL_AudioSpec wanted{.freq = frameRate,
                             .format = AUDIO_F32SYS,
                             .channels = 2,
                             .samples = 512,
                             .callback = fill,
                             .userdata = this};
        if (m_sdl->isRunning() && LAZY(SDL_OpenAudio)(&wanted, nullptr) == 0)
            LAZY(SDL_PauseAudio)(0);
    }

    std::mutex mutex; // for the list, and for each mixer in it
    std::vector<AudioMixer*> mixers;

private:
    static void fill(void* device, Uint8* bytes, int size)
    {
        auto& self = *static_cast<Device*>(device);
        const std::span frames(reinterpret_cast<Stereo<float>*>(bytes), std::size_t(size) / sizeof(Stereo<float>));
        std::ranges::fill(frames, Stereo<float>{});
        const std::scoped_lock lock(self.mutex);
        for (AudioMixer* mixer : self.mixers)
            mixer->addTo(frames);
        self.m_limiter.apply(frames);
    }

    std::optional<SdlSubsystem> m_sdl;
    Limiter m_limiter;
};

AudioOutput::AudioOutput(std::chrono::milliseconds retryInterval)
    : m_retryInterval(retryInterval), m_device(Device::shared())
{
    const std::scoped_lock lock(m_device->mutex);
    m_device->mixers.push_back(&m_mixer);
}

AudioOutput::~AudioOutput()
{
    const std::scoped_lock lock(m_device->mutex);
    std::erase(m_device->mixers, &m_mixer);
}

bool AudioOutput::open()
{
    const auto now = std::chrono::steady_clock::now();
    if (!Device::isOpen() && now >= m_nextTry) {
        m_device->open();
        m_nextTry = now + m_retryInterval;
    }
    return Device::isOpen();
}

void AudioOutput::use(const std::function<void(AudioMixer&)>& work)
{
    const std::scoped_lock lock(m_device->mutex);
    work(m_mixer);
}

} // namespace gloam
