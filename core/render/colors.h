// Mixing colours.
#pragma once

#include <QRgb>

namespace gloam {

constexpr QRgb blackPixel = 0xff000000;
constexpr QRgb whitePixel = 0xffffffff;

/// Channel by channel, alpha included.
constexpr QRgb mix(QRgb from, QRgb to, double fraction)
{
    const auto part = [fraction](int a, int b) { return qRound(a + (b - a) * fraction); };
    return qRgba(part(qRed(from), qRed(to)), part(qGreen(from), qGreen(to)), part(qBlue(from), qBlue(to)),
                 part(qAlpha(from), qAlpha(to)));
}

/// A premultiplied colour at `opacity`, from 0 to 1, of its strength.
constexpr QRgb faded(QRgb color, double opacity)
{
    const auto factor = QRgb(int(opacity * 256));
    return ((color & 0xff00ff) * factor >> 8 & 0xff00ff) | ((color >> 8 & 0xff00ff) * factor & 0xff00ff00);
}

/// The premultiplied colour that adds `color` to whatever lies under it.
constexpr QRgb glowing(QRgb color, double opacity)
{
    return faded(color & 0xffffff, opacity);
}

} // namespace gloam
