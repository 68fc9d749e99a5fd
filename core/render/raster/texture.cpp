#include "core/render/raster/texture.h"

#include "core/render/raster/scaling.h"

#include <bit>

namespace gloam {

Decal::Decal(Brush paint, bool isTile) : brush(std::move(paint)), hasSoftEdges(!isTile && !brush.isCrisp)
{
    box = brush.toTexel.inverse()(Box{{}, extentOf(brush.texels.size())}).grown(hasSoftEdges ? 1 : 0);
}

const Image& Texture::halved(int timesAcross, int timesDown)
{
    const int most = std::max(timesAcross, timesDown);
    if (most == 0)
        return m_image;
    Image& image = m_halved[{timesAcross, timesDown}];
    if (image.isNull()) {
        const int stepX = timesAcross == most ? 1 : 0;
        const int stepY = timesDown == most ? 1 : 0;
        const Image& larger = halved(timesAcross - stepX, timesDown - stepY);
        image = scaledTo(larger, {(larger.width() + stepX) >> stepX, (larger.height() + stepY) >> stepY});
    }
    return image;
}

Brush Texture::brush(const Affine& toImage, Pixel color, bool isCrisp)
{
    // That leaves from 0.7 to 1.4 texels to a pixel: fewer would blur, and more would shimmer.
    const auto halvings = [](Vec2 texel, int count) {
        return std::clamp(std::ilogb(1.4 / length(texel)), 0, int(std::bit_width(unsigned(count - 1))));
    };
    const Image& texels = halved(halvings(toImage.x, m_image.width()), halvings(toImage.y, m_image.height()));
    const Affine reduction =
        Affine::scaling(double(texels.width()) / m_image.width(), double(texels.height()) / m_image.height());
    const bool isShrunk = std::max(length(toImage.x), length(toImage.y)) < 0.999;
    return {texels, reduction * toImage.inverse(), color, isCrisp && !isShrunk};
}

} // namespace gloam
