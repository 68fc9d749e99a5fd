#include "core/authoring/audio/decoding.h"

#include "core/authoring/audio/sdl_subsystem.h"
#include "core/base/error.h"
#include "core/base/limits.h"

#include <SDL_mixer.h>

#include <algorithm>
#include <mutex>

namespace gloam {
namespace {

/// A file in memory for SDL to read, which ends early once `progress` is cancelled.
class CancellableFile : public SDL_RWops {
public:
    CancellableFile(std::string_view bytes, const Progress& progress)
        : SDL_RWops(), m_memory(SDL_RWFromConstMem(bytes.data(), int(bytes.size())), SDL_RWclose), m_progress(progress)
    {
        size = [](SDL_RWops* file) { return SDL_RWsize(of(file).m_memory.get()); };
        seek = [](SDL_RWops* file, Sint64 to, int from) { return SDL_RWseek(of(file).m_memory.get(), to, from); };
        read = [](SDL_RWops* file, void* into, std::size_t itemBytes, std::size_t count) {
            return SDL_RWread(of(file).m_memory.get(), into, itemBytes, of(file).m_progress.isCancelled() ? 0 : count);
        };
        close = [](SDL_RWops*) { return 0; };
    }

    SDL_RWops* rewound()
    {
        SDL_RWseek(this, 0, RW_SEEK_SET);
        return this;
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

/// A program that writes to a pipe cannot know the size, and gives a huge one. Some count the first eight bytes too.
bool isWavCutShort(std::string_view file)
{
    std::int64_t declared = 0;
    for (int byte = 7; byte >= 4; --byte)
        declared = declared * 256 + std::uint8_t(file[byte]);
    return declared > std::ssize(file) && declared <= limits::soundBytes;
}

/// A page is a header, whose last byte counts its segments, then a byte for the size of each, and then those.
bool isOggCutShort(std::string_view file)
{
    constexpr std::size_t headerBytes = 27;
    while (file.starts_with("OggS")) {
        if (file.size() < headerBytes)
            return true;
        const std::size_t segments = std::uint8_t(file[headerBytes - 1]);
        std::size_t pageBytes = headerBytes + segments;
        for (const char size : file.substr(headerBytes, segments))
            pageBytes += std::uint8_t(size);
        if (file.size() < pageBytes)
            return true;
        file.remove_prefix(pageBytes);
    }
    return false;
}

/// The decoders would play what there is of such a file. An MP3 may end anywhere.
bool isCutShort(const Audio& audio)
{
    return audio.format() == "wav" ? isWavCutShort(audio.bytes()) : isOggCutShort(audio.bytes());
}

double secondsOfWav(SDL_RWops* file)
{
    SDL_AudioSpec format;
    Uint8* samples = nullptr;
    Uint32 bytes = 0;
    if (!SDL_LoadWAV_RW(file, 0, &format, &samples, &bytes))
        throw undecodableError();
    SDL_FreeWAV(samples);
    return 8.0 * bytes / SDL_AUDIO_BITSIZE(format.format) / format.channels / format.freq;
}

double secondsOfCompressed(SDL_RWops* file)
{
    const std::unique_ptr<Mix_Music, decltype(&Mix_FreeMusic)> music(Mix_LoadMUS_RW(file, 0), Mix_FreeMusic);
    if (!music)
        throw undecodableError();
    return Mix_MusicDuration(music.get());
}

void requireShortEnough(double seconds)
{
    if (seconds > limits::soundSeconds)
        throw Error(
            translate("Audio", "the sound is longer than the limit of %1 minutes").arg(limits::soundSeconds / 60));
}

} // namespace

/// SDL2_mixer decodes only once it has opened a device, and holds up that device for as long as a file takes. So it
/// opens one on the driver that needs no hardware, which is then shut down. The decoders stay.
void prepareDecoders()
{
    static std::once_flag once;
    std::call_once(once, [] {
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
        const SdlSubsystem audio(SDL_INIT_AUDIO);
        SDL_ResetHint(SDL_HINT_AUDIODRIVER);
        Mix_Init(MIX_INIT_OGG | MIX_INIT_OPUS | MIX_INIT_MP3);
        Mix_OpenAudioDevice(frameRate, AUDIO_S16SYS, 2, 256, nullptr, 0);
    });
}

DecodedSound decodeSound(const Audio& audio, const Progress& progress)
{
    if (audio.isNull())
        throw Error(translate("Audio", "the sound is empty"));
    if (isCutShort(audio))
        throw Error(translate("Audio", "the sound is damaged: its file is cut short"));
    prepareDecoders();
    CancellableFile file(audio.bytes(), progress);
    // A small file can hold hours, so its length is asked for before it takes the memory.
    const double seconds = audio.format() == "wav" ? secondsOfWav(&file) : secondsOfCompressed(&file);
    requireShortEnough(seconds);
    if (seconds == 0)
        throw Error(translate("Audio", "the sound is empty"));

    const std::shared_ptr<Mix_Chunk> chunk(Mix_LoadWAV_RW(file.rewound(), 0), Mix_FreeChunk);
    using Frame = Stereo<std::int16_t>;
    if (!chunk || chunk->alen < sizeof(Frame) || progress.isCancelled())
        throw undecodableError();
    DecodedSound sound{{reinterpret_cast<const Frame*>(chunk->abuf), chunk->alen / sizeof(Frame)}, chunk};
    requireShortEnough(sound.seconds()); // an MP3 need not say how long it is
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
