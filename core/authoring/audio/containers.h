// The little that Gloam reads of WAV and Ogg files itself.
#pragma once

#include "core/base/audio.h"

#include <optional>

namespace gloam {

/// The decoders would play what there is of such a file. An MP3 may end anywhere.
bool isCutShort(const Audio& audio);

/// Empty unless `file` is Ogg Vorbis, with one rate throughout.
std::optional<int> rateOfVorbis(std::string_view file);
/// The same samples, said to be at another rate.
std::string relabelledVorbis(std::string_view file, int rate);

} // namespace gloam
