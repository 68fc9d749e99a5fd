// Figures and costumes as sprites: painted once for each size, turn and place within a pixel, when first needed.
#pragma once

#include "core/render/art/figure.h"
#include "core/render/raster/costume.h"
#include "core/render/raster/sprite_kernels.h"

#include <unordered_map>

namespace gloam {

/// The sprites of one figure.
struct Sheet {
    static constexpr int mostTurns = 64;

    Figure figure;              // its radius is in image pixels
    Costume* costume = nullptr; // that it wears, if any
    int cell = 0;
    int phaseBits = 0; // the centre takes 2 to this power places along each side of a pixel
    int turns = 1;     // 1 or mostTurns
    std::vector<StampImage> sprites;
    std::array<std::uint8_t, 16> phases{}; // by the quarters of a pixel, row by row

    Sheet(Figure look, Costume* worn);

    /// Which sprite shows the figure turned by `degrees`, from 0 to 360, in these quarters of a pixel.
    unsigned indexOf(float degrees, unsigned quarterX, unsigned quarterY) const
    {
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative
        const int turn = int(degrees * (float(mostTurns) / 360) + 0.5f) & (turns - 1);
        return phases[4 * quarterY + quarterX] * turns + turn;
    }
};

class Atlas {
public:
    /// Call it between frames. It thaws the atlas, and is the only time when sheets and sprites go away.
    void trim();

    /// While it is frozen it makes nothing new, and gives null instead. Then any number of threads may use it.
    void setFrozen(bool isFrozen) { m_isFrozen = isFrozen; }
    bool isFrozen() const { return m_isFrozen; }

    /// `figure` has its radius in image pixels. Null if its sprites would be too large, or memory is used up.
    /// One that wears a costume shows its current cell, and has no look of its own but its size and opacity.
    Sheet* sheetFor(Figure figure, Costume* costume = nullptr);

    /// Null if memory is used up.
    const StampImage* sprite(Sheet& sheet, unsigned index)
    {
        const StampImage& sprite = sheet.sprites[index];
        return !sprite.patches.empty() || paint(sheet, int(index)) ? &sprite : nullptr;
    }

private:
    using Key = std::array<std::uint64_t, 2>; // the figure; and the costume's serial, with its cell

    struct KeyHash {
        std::size_t operator()(const Key& key) const
        {
            return std::hash<std::uint64_t>()(key[0] + key[1] * 0x9e3779b97f4a7c15);
        }
    };

    bool paint(Sheet& sheet, int index);

    std::unordered_map<Key, Sheet, KeyHash> m_sheets;
    std::size_t m_bytes = 0;
    bool m_isFrozen = false;
};

} // namespace gloam
