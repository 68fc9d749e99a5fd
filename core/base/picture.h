// An image embedded in a level: the bytes of its file, decoded when first drawn.
#pragma once

#include <QByteArray>
#include <QHashFunctions>
#include <QImage>

#include <memory>

namespace gloam {

/// All pictures with the same bytes share them and the decoded pixels, however they were made. Safe to use from several
/// threads.
class Picture {
public:
    Picture() = default;
    /// Reads only the header. Throws an Error if `bytes` is no image or is over the limits; empty bytes are no picture.
    explicit Picture(const QByteArray& bytes);
    /// Encodes `image` as PNG.
    static Picture fromImage(const QImage& image);

    bool isNull() const { return !m_data; }
    QByteArray bytes() const;
    /// "png", "jpeg", "webp" and so on.
    QByteArray format() const;
    QSize size() const;
    /// Premultiplied ARGB. Null if there is no picture, or if the data after its header is damaged.
    /// Throws an Error if there is not enough memory to decode it.
    QImage pixels() const;
    std::int64_t pixelCount() const;
    /// Of all the different pictures that exist in the program.
    static std::int64_t totalPixelCount();

    friend bool operator==(const Picture&, const Picture&) = default;
    friend std::size_t qHash(const Picture& picture, std::size_t seed = 0) { return qHash(picture.m_data.get(), seed); }

private:
    struct Data;
    class Pool;
    std::shared_ptr<Data> m_data;
};

} // namespace gloam
