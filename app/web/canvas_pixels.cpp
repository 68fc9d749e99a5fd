#include "app/web/canvas_pixels.h"

#include <span>

#include <wasm_simd128.h>

namespace gloam {
namespace {

/// With red and blue swapped, and the three colours multiplied by `times` / `over`.
Pixel swappedAndScaled(Pixel pixel, int times, int over)
{
    if (over == 0)
        return 0;
    const Color color = Color::of(pixel);
    const auto scaled = [=](int part) { return std::min(255, (part * times + over / 2) / over); };
    return pixelOf(scaled(color.blue), scaled(color.green), scaled(color.red), alphaOf(pixel));
}

} // namespace

void toCanvasPixels(const Image& image, std::vector<Pixel>& rgba)
{
    rgba.resize(std::size_t(image.size().area()));
    const int width = image.width();
    const int widthInVectors = image.isOpaque() ? width / 4 * 4 : 0;
    for (int y = 0; y < image.height(); ++y) {
        const Pixel* const from = image.row(y);
        Pixel* const to = rgba.data() + std::ptrdiff_t{y} * width;
        for (int x = 0; x < widthInVectors; x += 4) {
            const v128_t four = wasm_v128_load(from + x);
            wasm_v128_store(to + x,
                            wasm_i8x16_shuffle(four, four, 2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15));
        }
        for (int x = widthInVectors; x < width; ++x)
            to[x] = swappedAndScaled(from[x], 255, alphaOf(from[x]));
    }
}

Image fromCanvasPixels(Image rgba)
{
    bool isOpaque = true;
    for (Pixel& pixel : std::span(rgba.row(0), std::size_t(rgba.size().area()))) {
        isOpaque = isOpaque && alphaOf(pixel) == 255;
        pixel = swappedAndScaled(pixel, alphaOf(pixel), 255);
    }
    const auto owner = std::make_shared<Image>(rgba);
    return {rgba.size(), rgba.stride(), {owner, rgba.row(0)}, isOpaque};
}

} // namespace gloam
