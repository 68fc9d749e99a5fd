#include "core/authoring/qt/conversions.h"
#include "core/base/error.h"
#include "core/base/host.h"
#include "core/base/limits.h"

#include <QBuffer>
#include <QImageReader>

#include <mutex>

namespace gloam::host {

PictureHeader readPictureHeader(std::string_view file)
{
    QBuffer buffer;
    buffer.setData(borrowedBytes(file));
    QImageReader reader(&buffer);
    // An SVG file can name other files, and a level must be self-contained.
    if (reader.format().startsWith("svg"))
        return {};
    const bool isOnItsSide = reader.transformation().testFlag(QImageIOHandler::TransformationRotate90);
    return {reader.format().toStdString(), fromQt(isOnItsSide ? reader.size().transposed() : reader.size())};
}

Image decodePicture(std::string_view file, Size size)
{
    // One at a time, so that the memory that is free after a failure is what was free during it.
    static std::mutex decoding;
    const std::scoped_lock lock(decoding);
    // Qt's own cap is below ours. Twice the 32-bit size leaves room for 16 bits a channel.
    QImageReader::setAllocationLimit(int(limits::imagePixels * 8 >> 20) + 1);
    QBuffer buffer;
    buffer.setData(borrowedBytes(file));
    QImageReader reader(&buffer);
    reader.setAutoTransform(true); // a camera stores a photograph as it was held, with a note of which way is up
    Image pixels = fromQt(reader.read());
    // Qt reports a failed allocation as bad data. It was the data only if there is room for all that a decoder may
    // need, which is less than an image of 16 bytes a pixel.
    if (pixels.isNull() && QImage(toQt(size), QImage::Format_RGBA32FPx4).isNull())
        throw Error(
            translate("Picture", "there is not enough memory for an image of %1 × %2").arg(size.width, size.height));
    return pixels;
}

} // namespace gloam::host
