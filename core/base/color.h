// Colours as levels hold them, and as the pixels of an image.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gloam {

/// 0xAARRGGBB. In an Image the other three are premultiplied by the alpha.
using Pixel = std::uint32_t;

constexpr Pixel pixelOf(int red, int green, int blue, int alpha = 255)
{
    return Pixel(alpha) << 24 | Pixel(red) << 16 | Pixel(green) << 8 | Pixel(blue);
}

constexpr int alphaOf(Pixel pixel)
{
    return int(pixel >> 24);
}

struct Hsv {
    int hue = -1;       // in degrees, below 360; a grey has -1
    int saturation = 0; // up to 255
    int value = 0;      // likewise
};

/// It is opaque.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    constexpr Color() = default;
    constexpr Color(std::uint8_t r, std::uint8_t g, std::uint8_t b) : red(r), green(g), blue(b) {}
    /// Drops the alpha.
    static constexpr Color of(Pixel pixel)
    {
        return {std::uint8_t(pixel >> 16), std::uint8_t(pixel >> 8), std::uint8_t(pixel)};
    }
    static Color of(const Hsv& hsv);

    constexpr Pixel pixel() const { return pixelOf(red, green, blue); }
    Hsv hsv() const;
    /// How bright it looks, up to 255.
    constexpr int grey() const { return (red * 11 + green * 16 + blue * 5) / 32; }
    /// "#rrggbb".
    std::string name() const;

    friend constexpr bool operator==(Color, Color) = default;
};

/// The colour that a premultiplied pixel would have if it were opaque.
Color unpremultiplied(Pixel pixel);

/// Reads "#rgb", "#rrggbb" or an SVG name. An alpha is refused, as a level cannot hold one.
std::optional<Color> parseColor(std::string_view text);

} // namespace gloam
