#include "app/desktop/widget_painter.h"

#include "core/authoring/qt/conversions.h"

#include <QFontMetricsF>
#include <QWidget>

namespace gloam {
namespace {

QRectF rectOf(const Area& box)
{
    return {box.left(), box.top(), box.width(), box.height()};
}

QColor colorOf(Ink ink)
{
    return {ink.color.red, ink.color.green, ink.color.blue, ink.alpha};
}

QPolygonF polygonOf(const Points& points)
{
    QPolygonF polygon;
    for (const Vec2 point : points)
        polygon << toQt(point);
    return polygon;
}

Qt::Alignment alignmentOf(Align side)
{
    return side == Align::Left ? Qt::AlignLeft : side == Align::Right ? Qt::AlignRight : Qt::AlignHCenter;
}

QFont fontOf(const Lettering& style)
{
    QFont font;
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(style.size);
    font.setWeight(QFont::Weight(style.weight));
    font.setHintingPreference(QFont::PreferNoHinting); // the painter is scaled
    if (style.isCapitals) {
        font.setCapitalization(QFont::AllUppercase);
        font.setLetterSpacing(QFont::AbsoluteSpacing, style.size / 9.0);
    }
    return font;
}

QTextOption wrapping(Qt::Alignment side)
{
    QTextOption option(side | Qt::AlignTop);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    return option;
}

} // namespace

double host::widthOf(const std::string& text, const Lettering& style)
{
    return QFontMetricsF(fontOf(style)).horizontalAdvance(toQt(text));
}

double host::heightOf(const std::string& text, const Lettering& style, double width)
{
    QImage device(1, 1, QImage::Format_RGB32);
    QPainter painter(&device);
    painter.setFont(fontOf(style));
    return painter.boundingRect(QRectF(0, 0, width, 0), toQt(text), wrapping(Qt::AlignLeft)).height();
}

std::string host::elided(const std::string& text, const Lettering& style, double width)
{
    return fromQt(QFontMetricsF(fontOf(style)).elidedText(toQt(text), Qt::ElideRight, width));
}

WidgetPainter::WidgetPainter(QWidget& widget, List<ScaledPicture>& pictures)
    : m_painter(&widget), m_pictures(pictures), m_lastPictures(std::exchange(pictures, {}))
{
    m_painter.scale(1 / widget.devicePixelRatioF(), 1 / widget.devicePixelRatioF());
}

void WidgetPainter::zoomTo(Vec2 origin, double scale)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setTransform(QTransform::fromScale(scale, scale).translate(-origin.x, -origin.y), true);
}

void WidgetPainter::fill(const Area& box, Ink ink)
{
    m_painter.fillRect(rectOf(box), colorOf(ink));
}

void WidgetPainter::drawPlate(const Area& box, Ink fill, Ink rim, double radius)
{
    m_painter.setPen(rim.alpha > 0 ? QPen(colorOf(rim), rimWidth) : QPen(Qt::NoPen));
    m_painter.setBrush(colorOf(fill));
    m_painter.drawRoundedRect(rectOf(box), radius, radius);
}

void WidgetPainter::drawPolygon(const Points& corners, Color fill, Color rim)
{
    m_painter.setPen(QPen(toQt(rim), rimWidth));
    m_painter.setBrush(toQt(fill));
    m_painter.drawPolygon(polygonOf(corners));
}

void WidgetPainter::drawPolyline(const Points& points, Color color, double width, bool isDashed)
{
    m_painter.setPen(QPen(toQt(color), width, isDashed ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.drawPolyline(polygonOf(points));
}

void WidgetPainter::drawText(const Area& box, const std::string& text, const Lettering& style, Align side)
{
    m_painter.setFont(fontOf(style));
    m_painter.setPen(toQt(style.color));
    m_painter.drawText(rectOf(box), int(alignmentOf(side)) | Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                       toQt(text));
}

void WidgetPainter::drawParagraph(const Area& box, const std::string& text, const Lettering& style, Align side)
{
    m_painter.setFont(fontOf(style));
    m_painter.setPen(toQt(style.color));
    m_painter.drawText(rectOf(box), toQt(text), wrapping(alignmentOf(side)));
}

void WidgetPainter::drawPixels(const Area& box, const Image& image)
{
    m_painter.drawImage(rectOf(box), toQt(image));
}

void WidgetPainter::drawPicture(const Area& box, const Image& picture)
{
    const QRect pixels = m_painter.deviceTransform().mapRect(rectOf(box)).toRect();
    const ScaledPicture* kept = std::ranges::find_if(m_lastPictures, [&](const ScaledPicture& last) {
        return last.original.isSharedWith(picture) && last.scaled.size() == pixels.size();
    });
    const QImage scaled = kept != m_lastPictures.end()
                              ? kept->scaled
                              : toQt(picture).scaled(pixels.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    m_pictures.append({picture, scaled});
    m_painter.save();
    m_painter.setTransform(m_painter.deviceTransform().inverted(), true);
    m_painter.drawImage(pixels.topLeft(), scaled);
    m_painter.restore();
}

} // namespace gloam
