#include "app/play/drawing.h"

#include "core/base/angles.h"

#include <QFontMetricsF>
#include <QPainter>

namespace gloam {
namespace {

constexpr Lettering keyCapLettering{14, QFont::DemiBold};

QFont fontOf(const Lettering& style)
{
    QFont font;
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(style.size);
    font.setWeight(style.weight);
    font.setHintingPreference(QFont::PreferNoHinting); // the painter is scaled
    if (style.isCapitals) {
        font.setCapitalization(QFont::AllUppercase);
        font.setLetterSpacing(QFont::AbsoluteSpacing, style.size / 9.0);
    }
    return font;
}

} // namespace

double widthOf(const QString& text, const Lettering& style)
{
    return QFontMetricsF(fontOf(style)).horizontalAdvance(text);
}

void drawLine(QPainter& painter, const QRectF& box, const QString& text, const Lettering& style, Qt::Alignment side)
{
    QString shown = text.simplified();
    Lettering fitted = style;
    if (const double width = widthOf(shown, style); width > box.width()) {
        fitted.size = int(style.size * std::max(0.75, box.width() / width));
        shown = QFontMetricsF(fontOf(fitted)).elidedText(shown, Qt::ElideRight, box.width() + 1);
    }
    painter.setFont(fontOf(fitted));
    painter.setPen(style.color);
    painter.drawText(box, int(side) | Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip, shown);
}

double drawParagraph(QPainter& painter, const QRectF& box, const QString& text, const Lettering& style,
                     Qt::Alignment side)
{
    painter.setFont(fontOf(style));
    painter.setPen(style.color);
    QTextOption option(side | Qt::AlignTop);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    painter.drawText(box, text, option);
    return std::min(box.height(), painter.boundingRect(box, text, option).height());
}

void drawPlate(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& rim, double radius)
{
    painter.setPen(rim.alpha() > 0 ? QPen(rim, 1.5) : QPen(Qt::NoPen));
    painter.setBrush(fill.alpha() > 0 ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(box, radius, radius);
}

void drawSheet(QPainter& painter, const QRectF& box)
{
    drawPlate(painter, box, withAlpha(theme::field, 232), theme::raised, 12);
}

void drawMeter(QPainter& painter, const QRectF& box, double fraction, const QColor& color)
{
    drawPlate(painter, box, theme::raised, Qt::transparent, box.height() / 2);
    if (fraction > 0) {
        const double width = std::max(box.height(), box.width() * std::min(fraction, 1.0));
        drawPlate(painter, {box.topLeft(), QSizeF(width, box.height())}, color, Qt::transparent, box.height() / 2);
    }
}

double keyCapWidth(const QString& name)
{
    return std::clamp(widthOf(name, keyCapLettering) + 16, 28.0, 170.0);
}

double drawKeyCap(QPainter& painter, QPointF leftMiddle, const QString& name)
{
    const QRectF box(leftMiddle.x(), leftMiddle.y() - 13, keyCapWidth(name), 26);
    drawPlate(painter, box, theme::raised, theme::border.lighter(130), 5);
    drawLine(painter, box.adjusted(4, 0, -4, 0), name, keyCapLettering, Qt::AlignHCenter);
    return box.width();
}

void drawEmblem(QPainter& painter, QPointF centre, double radius, int sides, const QColor& color)
{
    QPolygonF corners;
    for (int corner = 0; corner < sides; ++corner)
        corners << centre + toQt(heading(270 + 360.0 * corner / sides) * radius);
    painter.setPen(QPen(color.lighter(140), 1.5));
    painter.setBrush(color);
    painter.drawPolygon(corners);
}

} // namespace gloam
