// Packs frames into a GIF that loops for ever.
#pragma once

#include "core/authoring/publish/gif_palette.h"

#include <string>

struct GifFileType;

namespace gloam {

/// Each function throws an Error if the file grows past the limit on files.
class GifWriter {
public:
    GifWriter(Size size, GifPalette palette);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    /// `frame` is of the GIF's size. Only what differs from the frame before is stored.
    void add(const Image& frame, int hundredthsOfSecond);
    /// The file's bytes. No frame can follow.
    std::string finish();

private:
    void require(int status) const;

    Size m_size;
    GifPalette m_palette;
    std::vector<std::uint8_t> m_shown;
    std::string m_bytes;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> m_file; // writes to m_bytes as it closes
};

} // namespace gloam
