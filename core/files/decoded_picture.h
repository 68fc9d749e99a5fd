// A picture as one host has read it, for another. Decoders differ, and pixels can be part of the rules.
#pragma once

#include "core/base/host.h"

#include <optional>

namespace gloam {

struct DecodedPicture {
    host::PictureHeader header;
    std::optional<Image> pixels; // empty if they are left out, and null if the picture is damaged

    /// What to keep it under, given the bytes of the picture's own file.
    static std::string fileNameFor(std::string_view pictureFile);
    /// A line with the format, the size and what is known of the pixels, and then those as they lie in memory.
    std::string bytes() const;
    /// `bytes` are as bytes() gave them.
    static DecodedPicture fromBytes(std::string_view bytes);
};

} // namespace gloam
