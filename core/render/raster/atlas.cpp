#include "core/render/raster/atlas.h"

#include "core/render/raster/rasteriser.h"

#include <bit>
#include <cstdlib>

namespace gloam {
namespace {

constexpr std::size_t atlasBudget = std::size_t{96} << 20;
constexpr float largestSpriteRadius = 320;

/// Keeps six significant bits, so that a zoom or a growing bullet does not make new sprites on every frame.
float roundedRadius(float radius)
{
    constexpr std::uint32_t step = 1 << 18;
    return std::bit_cast<float>((std::bit_cast<std::uint32_t>(radius) + step / 2) & ~(step - 1));
}

/// A small figure is placed to a quarter of a pixel. A large one, or one with many turns, would take too many sprites.
int phaseBitsFor(const Figure& figure)
{
    if (figure.radius > 64)
        return 0;
    return figure.radius > 16 || isTurnable(figure) ? 1 : 2;
}

/// `pixel` is of a figure painted in pure red, so its green is what was white, and the rest of its red is the tint.
void setTexel(Patch& patch, int x, int y, Pixel pixel)
{
    // Where two smooth edges of a drawing meet, rounding leaves it a hair short of opaque.
    const int alpha = alphaOf(pixel) >= 253 ? 255 : alphaOf(pixel);
    const Color color = Color::of(pixel);
    patch.texels[y][x] = {
        .white = color.green, .tint = std::uint8_t(std::max(color.red - color.green, 0)), .alpha = std::uint8_t(alpha)};
    patch.shown[y] |= int(alpha > 0) << x;
    patch.solid[y] |= int(alpha == 255) << x;
}

StampImage spriteOf(const Image& image, int centre)
{
    const Rect part = paintedPart(image);
    const auto patchesFor = [](int pixels) { return (pixels + Patch::side - 1) / Patch::side; };
    const int columns = patchesFor(part.width());
    StampImage sprite{std::vector<Patch>(columns * patchesFor(part.height())), std::int16_t(part.left - centre),
                      std::int16_t(part.top - centre), std::int16_t(columns), std::int16_t(part.height())};
    for (int y = 0; y < part.height(); ++y) {
        const Pixel* row = image.row(part.top + y) + part.left;
        for (int x = 0; x < part.width(); ++x)
            setTexel(sprite.patches[y / Patch::side * columns + x / Patch::side], x % Patch::side, y % Patch::side,
                     row[x]);
    }
    return sprite;
}

} // namespace

void Atlas::trim()
{
    m_isFrozen = false;
    if (m_bytes > atlasBudget * 3 / 4) {
        m_sheets.clear();
        m_bytes = 0;
    }
}

Sheet* Atlas::sheetFor(Figure figure)
{
    figure.radius = roundedRadius(figure.radius);
    const auto key = std::bit_cast<std::uint64_t>(figure);
    if (const auto found = m_sheets.find(key); found != m_sheets.end())
        return &found->second;
    if (figure.radius > largestSpriteRadius || m_bytes > atlasBudget || m_isFrozen)
        return nullptr;

    const int turns = isTurnable(figure) ? Sheet::mostTurns : 1;
    const int phaseBits = phaseBitsFor(figure);
    Sheet& sheet = m_sheets[key] = {figure, phaseBits, turns, std::vector<StampImage>(turns << 2 * phaseBits)};
    m_bytes += sheet.sprites.size() * sizeof(StampImage);
    return &sheet;
}

bool Atlas::paint(Sheet& sheet, int index)
{
    if (m_bytes > atlasBudget || m_isFrozen)
        return false;
    const int phases = 1 << sheet.phaseBits;
    const auto [row, phaseX] = std::div(index, phases);
    const auto [turn, phaseY] = std::div(row, phases);
    const int centre = int(sheet.figure.radius * figureExtent) + 2;

    const Vec2 at{centre + (phaseX + 0.5) / phases, centre + (phaseY + 0.5) / phases};
    const Drawing drawing = drawingOf(sheet.figure, pixelOf(255, 0, 0), at, 360.0 * turn / sheet.turns);
    const Image image = rasterised(drawing, {2 * centre + 1, 2 * centre + 1});
    sheet.sprites[index] = spriteOf(image, centre);
    m_bytes += sheet.sprites[index].patches.size() * sizeof(Patch);
    return true;
}

} // namespace gloam
