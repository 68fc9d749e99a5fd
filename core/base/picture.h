// An image embedded in a level: the bytes of its file, decoded when first drawn.
#pragma once

#include <QByteArray>
#include <QImage>

#include <memory>

namespace gloam {

/// Copies share the bytes and the decoded pixels. Safe to use from several threads.
class Picture {
public:
    Picture() = default;
    /// Reads only the header. Throws an Error if `bytes` is no image or is over the limits; empty bytes are no picture.
    explicit Picture(QByteArray bytes);
    /// Encodes `image` as PNG.
    static Picture fromImage(const QImage& image);

    bool isNull() const { return !m_data; }
    QByteArray bytes() const;
    /// "png", "jpeg", "webp" and so on.
    QByteArray format() const;
    QSize size() const;
    /// Premultiplied ARGB. Null if there is no picture, or if the data after its header is damaged.
    QImage pixels() const;

    friend bool operator==(const Picture& a, const Picture& b)
    {
        return a.m_data == b.m_data || a.bytes() == b.bytes();
    }

private:
    struct Data;
    std::shared_ptr<Data> m_data;
};

} // namespace gloam
