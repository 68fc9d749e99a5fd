// Small pictures and sounds, made for the tests.
#pragma once

#include "core/authoring/qt/encoding.h"
#include "core/level/level.h"

#include <QDataStream>
#include <QImage>
#include <QPainter>

namespace gloam::test {

inline Picture plainPicture(int width, int height, const QColor& color = Qt::red)
{
    QImage image(width, height, QImage::Format_ARGB32);
    image.fill(color);
    return encodePicture(image);
}

/// A disc that shrinks from frame to frame, in a row of square cells.
inline Picture stripPicture(int side, int frames)
{
    QImage image(side * frames, side, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::yellow);
    for (int frame = 0; frame < frames; ++frame) {
        const double radius = side * (0.45 - 0.2 * frame / frames);
        painter.drawEllipse(QPointF((frame + 0.5) * side, side / 2.0), radius, radius);
    }
    painter.end();
    return encodePicture(image);
}

/// A sawtooth as a WAV file.
inline Audio sawtoothSound(double seconds)
{
    constexpr quint32 rate = 8000;
    const auto count = quint32(seconds * rate);
    QByteArray bytes;
    QDataStream file(&bytes, QIODevice::WriteOnly);
    file.setByteOrder(QDataStream::LittleEndian);
    file.writeRawData("RIFF", 4);
    file << 36 + count;
    file.writeRawData("WAVEfmt ", 8);
    file << quint32{16} << quint16{1} << quint16{1} << rate << rate << quint16{1} << quint16{8};
    file.writeRawData("data", 4);
    file << count;
    for (quint32 sample = 0; sample < count; ++sample)
        file << quint8(96 + sample % 64);
    return Audio(bytes.toStdString());
}

} // namespace gloam::test
