// A picture that can be drawn at any size and turn, and the ways to lay it on an image.
#pragma once

#include "core/render/art/colors.h"
#include "core/render/raster/affine.h"

#include <array>
#include <map>
#include <optional>

namespace gloam {

/// Gives each pixel of an image a colour from a picture.
struct Brush {
    Image texels;
    Affine toTexel;           // from the image
    Pixel color = whitePixel; // multiplies it. Premultiplied; with no alpha it glows
    bool isCrisp = false;     // it takes the nearest texel, and does not mix four
    bool isLit = false;       // it is multiplied by the light map
};

/// One copy of a brush's picture.
struct Decal {
    /// Keeps the pixels that lie on the side of `point` to which `inwards` points.
    struct Cut {
        Vec2 point;
        Vec2 inwards;
    };

    Brush brush;
    Box box;                  // round it, in the image
    bool hasSoftEdges = true; // without them a pixel is wholly in or out, so that neighbours meet with no seam
    std::optional<std::array<Cut, 2>> cuts;

    explicit Decal(Brush paint, bool isTile = false);
};

/// It keeps the smaller copies that it has needed, each halved along either axis some number of times.
class Texture {
public:
    Texture() = default;
    explicit Texture(Image image) : m_image(std::move(image)) {}

    const Image& image() const { return m_image; }
    const Image& halved(int timesAcross, int timesDown);
    /// `toImage` places its pixels, and is not flat. However crisp, it is smoothed where it is shrunk.
    Brush brush(const Affine& toImage, Pixel color = whitePixel, bool isCrisp = false);

private:
    Image m_image;
    std::map<std::pair<int, int>, Image> m_halved;
};

} // namespace gloam
