// A picture as one host has read it, for another. Decoders differ, and pixels can be part of the rules.
#pragma once

#include "core/base/host.h"
#include "core/base/picture.h"

namespace gloam {

struct DecodedPicture {
    host::PictureHeader header;
    Image pixels; // null if they were left out, or the picture is damaged

    /// What to keep it under, given the bytes of the picture's own file.
    static std::string fileNameFor(std::string_view pictureFile);
    /// A line with the format, the size and whether it is opaque, and then the pixels as they lie in memory.
    std::string bytes() const;
    /// `bytes` are as bytes() gave them.
    static DecodedPicture fromBytes(std::string_view bytes);
};

} // namespace gloam
