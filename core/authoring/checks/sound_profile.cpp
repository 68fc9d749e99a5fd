#include "core/authoring/checks/sound_profile.h"

#include "core/authoring/audio/decoding.h"
#include "core/authoring/audio/sdl_subsystem.h"
#include "core/base/error.h"

#include <map>
#include <mutex>

namespace gloam {

SoundProfile profileOf(const Audio& audio, const Progress& progress)
{
    constexpr int peakCount = 512;
    static std::mutex knownInUse;
    static std::map<std::size_t, SoundProfile> known; // by hash, so as not to keep the files alive
    const std::size_t hash = std::hash<std::string_view>()(audio.bytes());
    if (const std::lock_guard lock(knownInUse); known.contains(hash))
        return known[hash];

    loadSdl(); // the want of which is no fault of the sound
    SoundProfile profile;
    try {
        const DecodedSound sound = decodeSound(audio, progress);
        profile = {.seconds = sound.seconds(), .peaks = sound.peaks(peakCount)};
    } catch (const Error& error) {
        profile.fault = error.cause();
    }
    if (const std::lock_guard lock(knownInUse); !progress.isCancelled())
        known[hash] = profile;
    return profile;
}

} // namespace gloam
