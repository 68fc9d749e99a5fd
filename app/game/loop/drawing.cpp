#include "app/game/loop/drawing.h"

#include "core/base/angles.h"

namespace gloam {
namespace {

constexpr Lettering keyCapLettering{14, Weight::DemiBold};

} // namespace

Color lighter(Color color, double factor)
{
    const double value = std::max({color.red, color.green, color.blue});
    const double chroma = value - std::min({color.red, color.green, color.blue});
    const double excess = std::max(0.0, value * factor / 255 - 1);
    const double keptSaturation = chroma > 0 ? std::max(0.0, 1 - excess * value / chroma) : 0;
    const auto channel = [&](double old) {
        const double belowValue = old < value ? keptSaturation * (value - old) / value : 0;
        return std::uint8_t(std::lround(std::min(value * factor, 255.0) * (1 - belowValue)));
    };
    return {channel(color.red), channel(color.green), channel(color.blue)};
}

Color healthColor(double fraction)
{
    return Color::of(Hsv{int(std::lround(std::clamp(fraction, 0.0, 1.0) * 137)), 153, 237});
}

void drawLine(Painter& painter, const Area& box, const std::string& text, const Lettering& style, Align side)
{
    std::string shown = joined(wordsOf(text), " ");
    Lettering fitted = style;
    if (const double width = host::widthOf(shown, style); width > box.width()) {
        fitted.size = int(style.size * std::max(0.75, box.width() / width));
        shown = host::elided(shown, fitted, box.width() + 1);
    }
    painter.drawText(box, shown, fitted, side);
}

void drawFitted(Painter& painter, const Area& box, const std::string& text, const Lettering& style, int leastSize,
                Align side)
{
    constexpr int longest = 600;
    std::string shown(shortened(text, longest));
    Lettering fitted = style;
    const auto height = [&] { return host::heightOf(shown, fitted, box.width()); };
    const auto breaksWord = [&] {
        return std::ranges::any_of(wordsOf(shown),
                                   [&](const std::string& word) { return host::widthOf(word, fitted) > box.width(); });
    };
    while (fitted.size > leastSize && (height() > box.height() || breaksWord()))
        fitted.size = std::max(leastSize, fitted.size * 7 / 8);
    for (auto kept = int(charactersOf(shown).size()); kept > 0 && height() > box.height();) {
        kept = kept * 7 / 8;
        shown = std::string(trimmed(shortened(text, kept))) + "…";
    }
    painter.drawParagraph(box.adjusted(0, (box.height() - height()) / 2, 0, 0), shown, fitted, side);
}

void drawSheet(Painter& painter, const Area& box)
{
    painter.drawPlate(box, Ink(palette::field, 232), palette::raised, 12);
}

void drawPictureOrBlank(Painter& painter, const Area& box, const Image& picture)
{
    if (picture.isNull())
        painter.fill(box, palette::backdrop);
    else
        painter.drawPicture(box, picture);
}

void drawMeter(Painter& painter, const Area& box, double fraction, const Color& color)
{
    painter.drawPlate(box, palette::raised, noInk, box.height() / 2);
    if (fraction > 0) {
        const double width = std::max(box.height(), box.width() * std::min(fraction, 1.0));
        painter.drawPlate({box.topLeft(), Vec2{width, box.height()}}, color, noInk, box.height() / 2);
    }
}

double keyCapWidth(const std::string& name)
{
    return std::clamp(host::widthOf(name, keyCapLettering) + 16, 28.0, 170.0);
}

double drawKeyCap(Painter& painter, Vec2 leftMiddle, const std::string& name)
{
    const Area box(leftMiddle.x, leftMiddle.y - 13, keyCapWidth(name), 26);
    painter.drawPlate(box, palette::raised, lighter(palette::border, 1.3), 5);
    drawLine(painter, box.adjusted(4, 0, -4, 0), name, keyCapLettering, Align::Centre);
    return box.width();
}

void drawEmblem(Painter& painter, Vec2 centre, double radius, int sides, const Color& color)
{
    Points corners;
    for (int corner = 0; corner < sides; ++corner)
        corners.append(centre + heading(270 + 360.0 * corner / sides) * radius);
    painter.drawPolygon(corners, color, lighter(color, 1.4));
}

} // namespace gloam
