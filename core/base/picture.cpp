#include "core/base/picture.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>

#include <mutex>

namespace gloam {

struct Picture::Data {
    QByteArray bytes;
    QByteArray format;
    QSize size;
    std::once_flag decoded;
    QImage pixels;
};

Picture::Picture(QByteArray bytes)
{
    if (bytes.isEmpty())
        return;
    m_data = std::make_shared<Data>();
    m_data->bytes = std::move(bytes);
    QBuffer buffer(&m_data->bytes);
    QImageReader reader(&buffer);
    m_data->format = reader.format();
    const bool isOnItsSide = reader.transformation().testFlag(QImageIOHandler::TransformationRotate90);
    const QSize size = m_data->size = isOnItsSide ? reader.size().transposed() : reader.size();
    // An SVG file can name other files, and a level must be self-contained.
    if (size.isEmpty() || m_data->format.startsWith("svg"))
        throw Error(QCoreApplication::translate("Picture", "this is not a bitmap image such as PNG, JPEG or WebP"));
    if (std::max(size.width(), size.height()) > limits::imageSide ||
        std::int64_t{size.width()} * size.height() > limits::imagePixels)
        throw Error(
            QCoreApplication::translate("Picture", "the image is %1 × %2; the limit is %3 a side and %4 megapixels")
                .arg(size.width())
                .arg(size.height())
                .arg(limits::imageSide)
                .arg(limits::imagePixels / 1'000'000));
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
    std::call_once(m_data->decoded, [this] {
        // Qt's own cap is below ours. Twice the 32-bit size leaves room for 16 bits a channel.
        QImageReader::setAllocationLimit(int(limits::imagePixels * 8 >> 20) + 1);
        QBuffer buffer;
        buffer.setData(m_data->bytes);
        QImageReader reader(&buffer);
        reader.setAutoTransform(true); // a camera stores a photograph as it was held, with a note of which way is up
        m_data->pixels = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    });
    return m_data->pixels;
}

} // namespace gloam
