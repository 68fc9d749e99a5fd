#include "app/desktop/speaker.h"

#include "core/base/error.h"
#include "core/base/failure.h"
#include "core/base/limits.h"

namespace gloam {
namespace {

constexpr std::size_t largestSmallFile = std::size_t{256} << 10;

/// Adds `sound` to `framesHeld`, or throws an Error if there is no room for it.
void reserveRoomFor(const DecodedSound& sound, std::atomic<std::size_t>& framesHeld)
{
    constexpr std::size_t mostFrames = std::size_t{limits::allSoundMinutes} * 60 * frameRate;
    const std::size_t total = framesHeld += sound.frames.size();
    if (total <= mostFrames)
        return;
    framesHeld -= sound.frames.size();
    throw Error(translate("Audio", "the level's sounds are longer than the limit of %1 minutes together")
                    .arg(limits::allSoundMinutes));
}

struct Decoding {
    explicit Decoding(std::shared_ptr<std::atomic<std::size_t>> counter) : framesHeld(std::move(counter)) {}
    Decoding(const Decoding&) = delete;
    ~Decoding() { *framesHeld -= sound.frames.size(); }

    std::shared_ptr<std::atomic<std::size_t>> framesHeld;
    Progress progress;
    DecodedSound sound;
    std::string problem;

    void run(const Audio& audio)
    {
        try {
            DecodedSound decoded = decodeSound(audio, progress);
            reserveRoomFor(decoded, *framesHeld);
            sound = std::move(decoded);
        } catch (const Error& error) {
            problem = error.message();
        } catch (const std::exception&) {
            problem = failureMessage();
        }
    }
};

struct SpeakerClip : host::Clip {
    ~SpeakerClip() override { decoding->progress.cancel(); }

    std::shared_ptr<Decoding> decoding;
};

const DecodedSound& soundIn(const host::Clip& clip)
{
    return static_cast<const SpeakerClip&>(clip).decoding->sound;
}

} // namespace

Speaker::Speaker()
{
    m_smallFiles.setMaxThreadCount(1);
    m_largeFiles.setMaxThreadCount(1);
}

std::unique_ptr<host::Clip> Speaker::decode(const Audio& audio, OnDecoded onDecoded)
{
    auto clip = std::make_unique<SpeakerClip>();
    clip->decoding = std::make_shared<Decoding>(m_framesHeld);
    const auto deliver = [decoding = clip->decoding, onDecoded = std::move(onDecoded)] {
        if (!decoding->progress.isCancelled())
            onDecoded(decoding->problem);
    };
    QThreadPool& pool = audio.bytes().size() <= largestSmallFile ? m_smallFiles : m_largeFiles;
    pool.start([&pool, decoding = clip->decoding, audio, deliver] {
        decoding->run(audio);
        QMetaObject::invokeMethod(&pool, deliver, Qt::QueuedConnection);
    });
    return clip;
}

void Speaker::playEffect(const host::Clip& clip, double gain)
{
    if (m_output.open())
        m_output.use([&](AudioMixer& mixer) { mixer.playEffect(soundIn(clip), gain); });
}

/// With no device, it waits for the one that a later sound may find.
void Speaker::playMusic(const host::Clip& clip, double gain, double loopFrom, double fade)
{
    m_output.open();
    m_output.use([&](AudioMixer& mixer) { mixer.playMusic(soundIn(clip), gain, loopFrom, fade); });
}

void Speaker::stopMusic(double fade)
{
    m_output.use([&](AudioMixer& mixer) { mixer.stopMusic(fade); });
}

void Speaker::setMusicVolume(double gain)
{
    m_output.use([&](AudioMixer& mixer) { mixer.setMusicVolume(gain); });
}

} // namespace gloam
