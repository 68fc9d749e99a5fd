// Between the core's types and Qt's, for the code that meets both.
#pragma once

#include "core/base/image.h"
#include "core/base/text.h"
#include "core/base/vec2.h"

#include <QColor>
#include <QImage>
#include <QPointF>
#include <QRectF>
#include <QString>
#include <QStringList>

namespace gloam {

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

inline std::string fromQt(const QString& text)
{
    return text.toStdString();
}

QStringList toQt(const Strings& strings);
Strings fromQt(const QStringList& strings);

/// Makes no copy, so `bytes` must outlive the result.
inline QByteArray borrowedBytes(std::string_view bytes)
{
    return QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size()));
}

constexpr QPointF toQt(Vec2 point)
{
    return {point.x, point.y};
}

constexpr Vec2 fromQt(QPointF point)
{
    return {point.x(), point.y()};
}

constexpr QRectF toQt(const Box& box)
{
    return box.isEmpty() ? QRectF() : QRectF(toQt(box.min), toQt(box.max));
}

constexpr Box fromQt(const QRectF& rect)
{
    return Box::between(fromQt(rect.topLeft()), fromQt(rect.bottomRight()));
}

constexpr QSize toQt(Size size)
{
    return {size.width, size.height};
}

constexpr Size fromQt(QSize size)
{
    return {size.width(), size.height()};
}

constexpr QColor toQt(Color color)
{
    return {color.red, color.green, color.blue};
}

/// Drops the alpha.
inline Color fromQt(const QColor& color)
{
    return Color::of(color.rgb());
}

// These share the pixels where they can.

QImage toQt(const Image& image);
Image fromQt(QImage image);

} // namespace gloam
