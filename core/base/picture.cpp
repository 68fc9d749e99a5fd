#include "core/base/picture.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QHash>
#include <QImageReader>

#include <atomic>
#include <mutex>
#include <optional>

namespace gloam {
namespace {

/// Null if the data is damaged.
QImage decodePicture(const QByteArray& bytes, QSize size)
{
    // One at a time, so that the memory that is free after a failure is what was free during it.
    static std::mutex decoding;
    const std::scoped_lock lock(decoding);
    // Qt's own cap is below ours. Twice the 32-bit size leaves room for 16 bits a channel.
    QImageReader::setAllocationLimit(int(limits::imagePixels * 8 >> 20) + 1);
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true); // a camera stores a photograph as it was held, with a note of which way is up
    QImage pixels = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    // Qt reports a failed allocation as bad data. It was the data only if there is room for all that a decoder may
    // need, which is less than an image of 16 bytes a pixel.
    if (pixels.isNull() && QImage(size, QImage::Format_RGBA32FPx4).isNull())
        throw Error(QCoreApplication::translate("Picture", "there is not enough memory for an image of %1 × %2")
                        .arg(size.width())
                        .arg(size.height()));
    return pixels;
}

} // namespace

struct Picture::Data {
    /// Reads the header.
    explicit Data(QByteArray file) : bytes(std::move(file))
    {
        QBuffer buffer(&bytes);
        QImageReader reader(&buffer);
        format = reader.format();
        const bool isOnItsSide = reader.transformation().testFlag(QImageIOHandler::TransformationRotate90);
        size = isOnItsSide ? reader.size().transposed() : reader.size();
        // An SVG file can name other files, and a level must be self-contained.
        if (size.isEmpty() || format.startsWith("svg"))
            throw Error(QCoreApplication::translate("Picture", "this is not a bitmap image such as PNG, JPEG or WebP"));
        if (std::max(size.width(), size.height()) > limits::imageSide || pixelCount() > limits::imagePixels)
            throw Error(
                QCoreApplication::translate("Picture", "the image is %1 × %2; the limit is %3 a side and %4 megapixels")
                    .arg(size.width())
                    .arg(size.height())
                    .arg(limits::imageSide)
                    .arg(limits::imagePixels / 1'000'000));
    }

    std::int64_t pixelCount() const { return std::int64_t{size.width()} * size.height(); }

    QByteArray bytes;
    QByteArray format;
    QSize size;
    std::mutex pixelsInUse;
    std::optional<QImage> pixels;
};

/// Interns pictures by their bytes. It keeps none alive.
class Picture::Pool {
public:
    /// Never destroyed, as a static picture may outlive any other static.
    static Pool& instance()
    {
        static Pool& pool = *new Pool;
        return pool;
    }

    std::shared_ptr<Data> intern(const QByteArray& bytes)
    {
        const std::scoped_lock lock(m_inUse);
        if (std::shared_ptr<Data> known = m_pictures.value(bytes).lock())
            return known;
        auto made = std::make_unique<Data>(bytes);
        m_pixelCount += made->pixelCount();
        std::shared_ptr<Data> shared(made.release(), [this](Data* data) { release(std::unique_ptr<Data>(data)); });
        m_pictures.insert(bytes, shared);
        return shared;
    }

    std::int64_t pixelCount() const { return m_pixelCount; }

private:
    void release(std::unique_ptr<Data> data)
    {
        const std::scoped_lock lock(m_inUse);
        m_pixelCount -= data->pixelCount();
        if (m_pictures.value(data->bytes).expired()) // another thread may have interned the same bytes again
            m_pictures.remove(data->bytes);
    }

    std::recursive_mutex m_inUse; // intern() releases what it has made if it fails
    QHash<QByteArray, std::weak_ptr<Data>> m_pictures;
    std::atomic<std::int64_t> m_pixelCount = 0;
};

Picture::Picture(const QByteArray& bytes) : m_data(bytes.isEmpty() ? nullptr : Pool::instance().intern(bytes)) {}

std::int64_t Picture::totalPixelCount()
{
    return Pool::instance().pixelCount();
}

std::int64_t Picture::pixelCount() const
{
    return m_data ? m_data->pixelCount() : 0;
}

Picture Picture::fromImage(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "png");
    return Picture(buffer.data());
}

QByteArray Picture::bytes() const
{
    return m_data ? m_data->bytes : QByteArray();
}

QByteArray Picture::format() const
{
    return m_data ? m_data->format : QByteArray();
}

QSize Picture::size() const
{
    return m_data ? m_data->size : QSize();
}

QImage Picture::pixels() const
{
    if (!m_data)
        return {};
    const std::scoped_lock lock(m_data->pixelsInUse);
    if (!m_data->pixels)
        m_data->pixels = decodePicture(m_data->bytes, m_data->size);
    return *m_data->pixels;
}

} // namespace gloam
