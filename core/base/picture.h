// An image embedded in a level: the bytes of its file, decoded when first drawn.
#pragma once

#include "core/base/image.h"

#include <string>

namespace gloam {

/// All pictures with the same bytes share them and the decoded pixels, however they were made. Safe to use from several
/// threads.
class Picture {
public:
    Picture() = default;
    /// Reads only the header. Throws an Error if `bytes` is no image or is over the limits; empty bytes are no picture.
    explicit Picture(std::string bytes);

    bool isNull() const { return !m_data; }
    std::string_view bytes() const;
    /// "png", "jpeg", "webp" and so on.
    std::string format() const;
    Size size() const;
    /// Null if there is no picture, or if the data after its header is damaged.
    /// Throws an Error if there is not enough memory to decode it.
    Image pixels() const;

    /// Of all the different pictures that exist in the program.
    static std::int64_t totalPixelCount();

    /// The order is good for sets and maps, and differs from run to run.
    friend auto operator<=>(const Picture&, const Picture&) = default;

private:
    struct Data;

    std::shared_ptr<Data> m_data;
};

} // namespace gloam
