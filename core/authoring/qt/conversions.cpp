#include "core/authoring/qt/conversions.h"

namespace gloam {

QStringList toQt(const Strings& strings)
{
    QStringList converted;
    for (const std::string& text : strings)
        converted.append(toQt(text));
    return converted;
}

Strings fromQt(const QStringList& strings)
{
    Strings converted;
    for (const QString& text : strings)
        converted.append(fromQt(text));
    return converted;
}

QImage toQt(const Image& image)
{
    if (image.isNull())
        return {};
    const auto release = [](void* owner) { delete static_cast<Image*>(owner); };
    const QImage::Format format = image.isOpaque() ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied;
    const auto* const bytes = reinterpret_cast<const uchar*>(image.row(0));
    const qsizetype stride = image.stride() * qsizetype{sizeof(Pixel)};
    return {bytes, image.width(), image.height(), stride, format, release, new Image(image)};
}

Image fromQt(QImage image)
{
    const bool isOpaque = !image.hasAlphaChannel();
    const QImage::Format format = isOpaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied;
    const auto owner = std::make_shared<QImage>(std::move(image).convertToFormat(format));
    auto* const pixels = reinterpret_cast<Pixel*>(owner->bits());
    if (!pixels)
        return {};
    return {fromQt(owner->size()), owner->bytesPerLine() / qsizetype{sizeof(Pixel)}, {owner, pixels}, isOpaque};
}

} // namespace gloam
