#include "core/render/raster/atlas.h"

#include "core/render/raster/rasteriser.h"
#include "core/render/raster/texture_kernels.h"

#include <bit>
#include <cstdlib>

namespace gloam {
namespace {

constexpr std::size_t atlasBudget = std::size_t{96} << 20;
constexpr float largestSpriteRadius = 320;
constexpr double largestCostumeReach = 128;

/// Keeps six significant bits, so that a zoom or a growing bullet does not make new sprites on every frame.
float roundedRadius(float radius)
{
    constexpr std::uint32_t step = 1 << 18;
    return std::bit_cast<float>((std::bit_cast<std::uint32_t>(radius) + step / 2) & ~(step - 1));
}

/// A small figure is placed to a quarter of a pixel. A large one, or one with many turns, would take too many sprites.
int phaseBitsFor(const Figure& figure, bool turns)
{
    if (figure.radius > 64)
        return 0;
    return figure.radius > 16 || turns ? 1 : 2;
}

/// `pixel` is of a figure painted in pure red, so its green is what was white, and the rest of its red is the tint.
std::uint32_t figureTexelOf(Pixel pixel)
{
    // Where two smooth edges of a drawing meet, rounding leaves it a hair short of opaque.
    const int alpha = alphaOf(pixel) >= 253 ? 255 : alphaOf(pixel);
    const Color color = Color::of(pixel);
    return std::bit_cast<std::uint32_t>(Texel{.white = color.green,
                                              .tint = std::uint8_t(std::max(color.red - color.green, 0)),
                                              .alpha = std::uint8_t(alpha)});
}

void setTexel(Patch& patch, int x, int y, std::uint32_t texel)
{
    patch.texels[y][x] = texel;
    patch.shown[y] |= int(texel != 0) << x;
    patch.solid[y] |= int(alphaOf(texel) == 255) << x;
}

StampImage spriteOf(const Image& image, int centre, TexelKind kind)
{
    const Rect part = paintedPart(image);
    const auto patchesFor = [](int pixels) { return (pixels + Patch::side - 1) / Patch::side; };
    const int columns = patchesFor(part.width());
    StampImage sprite{std::vector<Patch>(columns * patchesFor(part.height())),
                      std::int16_t(part.left - centre),
                      std::int16_t(part.top - centre),
                      std::int16_t(columns),
                      std::int16_t(part.height()),
                      kind};
    for (int y = 0; y < part.height(); ++y) {
        const Pixel* row = image.row(part.top + y) + part.left;
        for (int x = 0; x < part.width(); ++x)
            setTexel(sprite.patches[y / Patch::side * columns + x / Patch::side], x % Patch::side, y % Patch::side,
                     kind == TexelKind::Figure ? figureTexelOf(row[x]) : row[x]);
    }
    return sprite;
}

} // namespace

Sheet::Sheet(Figure look, Costume* worn)
    : figure(look),
      costume(worn),
      cell(worn ? worn->currentCell() : 0),
      turns((worn ? worn->sprite().facing.has_value() : isTurnable(look)) ? mostTurns : 1)
{
    phaseBits = phaseBitsFor(figure, turns > 1);
    sprites.resize(turns << 2 * phaseBits);
    for (int quarter = 0; quarter < 16; ++quarter)
        phases[quarter] = std::uint8_t((quarter / 4 << phaseBits >> 2 << phaseBits) + (quarter % 4 << phaseBits >> 2));
}

void Atlas::trim()
{
    m_isFrozen = false;
    if (m_bytes > atlasBudget * 3 / 4) {
        m_sheets.clear();
        m_bytes = 0;
    }
}

Sheet* Atlas::sheetFor(Figure figure, Costume* costume)
{
    figure.radius = roundedRadius(figure.radius);
    const int cell = costume ? costume->currentCell() : 0;
    const Key key{std::bit_cast<std::uint64_t>(figure),
                  costume ? std::uint64_t(costume->serial()) << 32 | unsigned(cell) : 0};
    if (const auto found = m_sheets.find(key); found != m_sheets.end())
        return &found->second;
    const bool isTooLarge =
        costume ? figure.radius * costume->reach() > largestCostumeReach : figure.radius > largestSpriteRadius;
    if (isTooLarge || m_bytes > atlasBudget || m_isFrozen)
        return nullptr;

    Sheet& sheet = m_sheets.try_emplace(key, figure, costume).first->second;
    m_bytes += sheet.sprites.size() * sizeof(StampImage);
    return &sheet;
}

bool Atlas::paint(Sheet& sheet, int index)
{
    if (m_bytes > atlasBudget || m_isFrozen)
        return false;
    const int phases = 1 << sheet.phaseBits;
    const auto [phase, turn] = std::div(index, sheet.turns);
    const auto [phaseY, phaseX] = std::div(phase, phases);
    const Figure& figure = sheet.figure;
    Costume* costume = sheet.costume;
    const int centre = int(figure.radius * (costume ? costume->reach() : figureExtent)) + 2;

    const Size size{2 * centre + 1, 2 * centre + 1};
    const Vec2 at{centre + (phaseX + 0.5) / phases, centre + (phaseY + 0.5) / phases};
    const double degrees = 360.0 * turn / sheet.turns;
    if (costume) {
        const Decal decal(costume->brush(sheet.cell, costume->wornAt(at, figure.radius, degrees),
                                         faded(whitePixel, figure.opacity / 255.0)));
        sheet.sprites[index] =
            spriteOf(imageOf(decal, size), centre, costume->sprite().additive ? TexelKind::Light : TexelKind::Paint);
    } else {
        const Drawing drawing = drawingOf(figure, pixelOf(255, 0, 0), at, degrees);
        sheet.sprites[index] = spriteOf(rasterised(drawing, size), centre, TexelKind::Figure);
    }
    m_bytes += sheet.sprites[index].patches.size() * sizeof(Patch);
    return true;
}

} // namespace gloam
