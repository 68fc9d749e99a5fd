// The lettering and the few shapes that the game's screens are made of. Sizes are in the Stage's units.
#pragma once

#include "editor/ui/theme.h"

#include <QFont>
#include <QRectF>

class QPainter;

namespace gloam {

struct Lettering {
    int size = 18;
    QFont::Weight weight = QFont::Normal;
    QColor color = theme::text;
    bool isCapitals = false; // and widely spaced

    constexpr Lettering in(QColor other) const { return {size, weight, other, isCapitals}; }
};

namespace lettering {

constexpr QColor bright{0xf6, 0xf3, 0xec};

constexpr Lettering banner{52, QFont::Light, bright, true};
constexpr Lettering heading{34, QFont::Light, bright};
constexpr Lettering figure{26, QFont::DemiBold, bright};
constexpr Lettering item{20, QFont::Medium};
constexpr Lettering body{18};
constexpr Lettering remark{15, QFont::Normal, theme::dimText};
constexpr Lettering caption{13, QFont::DemiBold, theme::dimText, true};

} // namespace lettering

/// One line of plain text, centred from top to bottom. It shrinks a little to fit, and is then cut short.
void drawLine(QPainter& painter, const QRectF& box, const QString& text, const Lettering& style,
              Qt::Alignment side = Qt::AlignLeft);
/// Wrapped plain text, from the top of `box`. Returns the height that it took.
double drawParagraph(QPainter& painter, const QRectF& box, const QString& text, const Lettering& style,
                     Qt::Alignment side = Qt::AlignLeft);
double widthOf(const QString& text, const Lettering& style);

void drawPlate(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& rim = Qt::transparent,
               double radius = 8);
/// A dark sheet for text to lie on.
void drawSheet(QPainter& painter, const QRectF& box);
/// A bar that is filled from the left, by `fraction` from 0 to 1.
void drawMeter(QPainter& painter, const QRectF& box, double fraction, const QColor& color);
/// A key's name in a frame. Returns its width.
double drawKeyCap(QPainter& painter, QPointF leftMiddle, const QString& name);
double keyCapWidth(const QString& name);
/// A regular polygon with a corner at the top, as tokens are drawn.
void drawEmblem(QPainter& painter, QPointF centre, double radius, int sides, const QColor& color);

} // namespace gloam
