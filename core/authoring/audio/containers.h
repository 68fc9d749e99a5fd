// The little that Gloam reads of sound files itself.
#pragma once

#include "core/base/audio.h"

#include <optional>

namespace gloam {

/// The decoders would play what there is of such a file. An MP3 may end anywhere.
bool isCutShort(const Audio& audio);

/// An MP3 from its first frame on, and any other file whole. SDL2_mixer can crash on a damaged ID3 tag.
std::string_view withoutId3Tags(std::string_view file);

/// By its frames, which may be a few more than are heard. The length in its header can be wrong either way: in a
/// damaged file, and in one that was cut or joined.
double secondsOfMp3(std::string_view file);

/// The seconds that an MP3's encoder says it added at each end.
struct Mp3Silence {
    double before = 0;
    double after = 0;
};
Mp3Silence silenceOfMp3(std::string_view file);

/// Empty unless `file` is Ogg Vorbis, with one rate throughout.
std::optional<int> rateOfVorbis(std::string_view file);
/// The same samples, said to be at another rate.
std::string relabelledVorbis(std::string_view file, int rate);

} // namespace gloam
