#include "core/authoring/qt/encoding.h"

#include "core/authoring/qt/conversions.h"

#include <QBuffer>
#include <QStringDecoder>

namespace gloam {

std::string asUtf8(std::string bytes)
{
    const std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(bytes);
    if (!encoding || encoding == QStringConverter::Utf8)
        return bytes;
    return fromQt(QString(QStringDecoder(*encoding).decode(bytes)));
}

Picture encodePicture(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "png");
    return Picture(buffer.data().toStdString());
}

} // namespace gloam
