#include "core/authoring/audio/decoding.h"

#include "core/authoring/audio/containers.h"
#include "core/authoring/audio/sdl.h"
#include "core/authoring/audio/sdl_subsystem.h"
#include "core/base/error.h"
#include "core/base/limits.h"

#include <QScopeGuard>

#include <algorithm>
#include <cerrno>
#include <mutex>

namespace gloam {
namespace {

using Frame = Stereo<std::int16_t>;

// SDL2_mixer resamples Ogg and MP3 a buffer at a time, and SDL drops the fraction of a frame that each leaves over.
// That crackles, and moves the loop point. A buffer of this size leaves none at any rate that MP3 has. Vorbis comes in
// pieces of its own sizes, so it is decoded at its own rate and resampled afterwards.
constexpr int decoderFrames = 3200;
constexpr int highestRate = 192'000; // that Vorbis is made for

/// A file in memory for SDL to read, which fails once `progress` is cancelled.
class CancellableFile : public SDL_RWops {
public:
    CancellableFile(std::string_view bytes, const Progress& progress)
        : SDL_RWops(),
          m_memory(LAZY(SDL_RWFromConstMem)(bytes.data(), int(bytes.size())), LAZY(SDL_RWclose)),
          m_progress(progress)
    {
        size = [](SDL_RWops* file) { return LAZY(SDL_RWsize)(of(file).m_memory.get()); };
        seek = [](SDL_RWops* file, Sint64 to, int from) { return LAZY(SDL_RWseek)(of(file).m_memory.get(), to, from); };
        read = [](SDL_RWops* file, void* into, std::size_t itemBytes, std::size_t count) {
            const bool isCancelled = of(file).m_progress.isCancelled();
            errno = isCancelled ? ECANCELED : 0; // at a mere end of file, libvorbisfile may search for ever
            return LAZY(SDL_RWread)(of(file).m_memory.get(), into, itemBytes, isCancelled ? 0 : count);
        };
        close = [](SDL_RWops*) { return 0; };
    }

private:
    static CancellableFile& of(SDL_RWops* file) { return *static_cast<CancellableFile*>(file); }

    std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> m_memory;
    const Progress& m_progress;
};

Error undecodableError()
{
    return Error(translate("Audio", "the sound is damaged, or in an encoding that cannot be played"));
}

double secondsOfWav(SDL_RWops* file)
{
    SDL_AudioSpec format;
    Uint8* samples = nullptr;
    Uint32 bytes = 0;
    if (!LAZY(SDL_LoadWAV_RW)(file, 0, &format, &samples, &bytes))
        throw undecodableError();
    LAZY(SDL_FreeWAV)(samples);
    return 8.0 * bytes / SDL_AUDIO_BITSIZE(format.format) / format.channels / format.freq;
}

double secondsOfOgg(SDL_RWops* file)
{
    const std::unique_ptr<Mix_Music, decltype(&Mix_FreeMusic)> music(LAZY(Mix_LoadMUS_RW)(file, 0),
                                                                     LAZY(Mix_FreeMusic));
    if (!music)
        throw undecodableError();
    return LAZY(Mix_MusicDuration)(music.get());
}

void requireShortEnough(double seconds)
{
    if (seconds > limits::soundSeconds)
        throw Error(
            translate("Audio", "the sound is longer than the limit of %1 minutes").arg(limits::soundSeconds / 60));
}

/// SDL keeps the text of each thread's last error, and frees it by itself only for threads of its own.
void freeChunk(Mix_Chunk* chunk)
{
    LAZY(Mix_FreeChunk)(chunk);
    LAZY(SDL_TLSCleanup)();
}

DecodedSound decodeWhole(std::string_view bytes, const Progress& progress)
{
    CancellableFile file(bytes, progress);
    const std::shared_ptr<Mix_Chunk> chunk(LAZY(Mix_LoadWAV_RW)(&file, 0), freeChunk);
    if (!chunk)
        throw undecodableError();
    return {{reinterpret_cast<const Frame*>(chunk->abuf), chunk->alen / sizeof(Frame)}, chunk};
}

/// Whole seconds at a time, which leave no fraction, with one to spare on each side for the filter to see.
DecodedSound resampled(std::span<const Frame> frames, int rate, const Progress& progress)
{
    constexpr std::size_t secondsAtOnce = 10;
    SDL_AudioCVT converter;
    if (LAZY(SDL_BuildAudioCVT)(&converter, AUDIO_S16SYS, 2, rate, AUDIO_S16SYS, 2, frameRate) < 0)
        throw undecodableError();
    const auto all = std::make_shared<std::vector<Frame>>();
    all->reserve(frames.size() * frameRate / rate);
    for (std::size_t second = 0; second * rate < frames.size() && !progress.isCancelled(); second += secondsAtOnce) {
        const std::size_t leadIn = std::min<std::size_t>(second, 1);
        const std::span rest = frames.subspan((second - leadIn) * rate);
        const std::span part = rest.first(std::min(rest.size(), (leadIn + secondsAtOnce + 1) * rate));
        std::vector<Frame> work(part.size() * converter.len_mult);
        std::ranges::copy(part, work.begin());
        converter.buf = reinterpret_cast<Uint8*>(work.data());
        converter.len = int(part.size_bytes());
        LAZY(SDL_ConvertAudio)(&converter);
        work.resize(std::min(converter.len_cvt / sizeof(Frame), (leadIn + secondsAtOnce) * frameRate));
        std::ranges::copy(std::span(work).subspan(std::min(work.size(), leadIn * frameRate)), std::back_inserter(*all));
    }
    return {*all, all};
}

std::span<const Frame> withoutSilence(std::span<const Frame> frames, double seconds, const Mp3Silence& silence)
{
    const auto frameAt = [](double time) { return std::size_t(std::llround(std::max(time, 0.0) * frameRate)); };
    if (silence.after > 0)
        frames = frames.first(std::min(frames.size(), frameAt(seconds - silence.after)));
    return frames.subspan(std::min(frames.size(), frameAt(silence.before)));
}

} // namespace

/// SDL2_mixer decodes only once it has opened a device, and holds up that device for as long as a file takes. So it
/// opens one on the driver that needs no hardware, which is then shut down. The decoders stay.
void prepareDecoders()
{
    static std::once_flag once;
    std::call_once(once, [] {
        LAZY(SDL_SetHintWithPriority)(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
        const SdlSubsystem audio(SDL_INIT_AUDIO);
        LAZY(SDL_ResetHint)(SDL_HINT_AUDIODRIVER);
        LAZY(Mix_Init)(MIX_INIT_OGG | MIX_INIT_OPUS | MIX_INIT_MP3);
        LAZY(Mix_OpenAudioDevice)(frameRate, AUDIO_S16SYS, 2, decoderFrames, nullptr, 0);
    });
}

DecodedSound decodeSound(const Audio& audio, const Progress& progress)
{
    if (audio.isNull())
        throw Error(translate("Audio", "the sound is empty"));
    if (isCutShort(audio))
        throw Error(translate("Audio", "the sound is damaged: its file is cut short"));
    const std::string_view bytes = withoutId3Tags(audio.bytes());
    if (bytes.empty())
        throw undecodableError();
    const QScopeGuard freeErrorText(LAZY(SDL_TLSCleanup)); // see freeChunk()
    prepareDecoders();
    CancellableFile file(bytes, progress);
    // A small file can hold hours, so its length is asked for before it takes the memory.
    const bool isMp3 = audio.format() == "mpeg";
    const double seconds = isMp3                     ? secondsOfMp3(bytes)
                           : audio.format() == "wav" ? secondsOfWav(&file)
                                                     : secondsOfOgg(&file);
    requireShortEnough(seconds);
    if (seconds == 0 && !isMp3)
        throw Error(translate("Audio", "the sound is empty"));

    const int rate = rateOfVorbis(bytes).value_or(frameRate);
    if (rate <= 0 || rate > highestRate)
        throw undecodableError();
    DecodedSound sound =
        rate == frameRate ? decodeWhole(bytes, progress)
                          : resampled(decodeWhole(relabelledVorbis(bytes, frameRate), progress).frames, rate, progress);
    if (isMp3 && LAZY(Mix_HasMusicDecoder)("DRMP3")) // mpg123, SDL2_mixer's other decoder, does this itself
        sound.frames = withoutSilence(sound.frames, seconds, silenceOfMp3(bytes));
    if (sound.frames.empty() || progress.isCancelled())
        throw undecodableError();
    requireShortEnough(sound.seconds()); // an MP3's frames need not state their size
    return sound;
}

std::vector<float> DecodedSound::peaks(int count) const
{
    std::vector<float> all(count);
    for (std::size_t part = 0; part < all.size(); ++part) {
        const std::size_t first = frames.size() * part / all.size();
        const std::size_t end = std::max(first + 1, frames.size() * (part + 1) / all.size());
        int loudest = 0;
        for (const auto& [left, right] : frames.subspan(first, end - first))
            loudest = std::max({loudest, std::abs(left), std::abs(right)});
        all[part] = float(loudest) / fullScale;
    }
    return all;
}

} // namespace gloam
