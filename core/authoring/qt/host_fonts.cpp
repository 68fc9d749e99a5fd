#include "core/authoring/qt/conversions.h"
#include "core/base/host.h"

#include <QFontMetrics>
#include <QPainter>

namespace gloam::host {

/// Fonts need a QGuiApplication, which may be on the offscreen platform.
Image imageOfText(std::string_view line, int fontSize, int margin)
{
    const QString text = toQt(line);
    QFont font;
    font.setBold(true);
    font.setPixelSize(fontSize);
    QImage image(QFontMetrics(font).size(Qt::TextSingleLine, text).grownBy({margin, 0, margin, 0}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(image.rect(), Qt::AlignCenter, text);
    painter.end();
    return fromQt(std::move(image));
}

} // namespace gloam::host
