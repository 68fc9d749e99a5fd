// A designer's picture, and how it is cut up, animated and drawn. Anything that is seen can wear one, by its name.
#pragma once

#include "core/schema/schema.h"

namespace gloam {

/// Its sizes and places are in the picture's own pixels.
struct Sprite {
    Picture image;
    std::optional<Vec2> cell; // of a sheet, whose cells count from 0, row by row. See cellSize()
    int margin = 0;           // before the first row and column
    int gap = 0;              // between cells
    std::string frames;       // the cells that it plays, such as "0-3, 2, 1". Empty: all
    int ticks = 6;            // that each frame shows for

    std::optional<Vec2> origin;   // see originOf()
    std::optional<double> radius; // see radiusOf()
    std::optional<double> facing; // the way that the picture points. With none it never turns
    double scale = 1;             // pixels of the level to one of its own, as a texture or a prop
    bool crisp = false;           // its pixels are squares, and are not blended
    bool additive = false;        // it adds its light to what lies under it
    bool tinted = false;          // it is multiplied by its wearer's colour
    Properties properties;

    /// The stated one, or else the whole picture.
    Size cellSize() const;
    int columns() const;
    int cellCount() const;
    /// The top left pixel of that cell. Numbers past the last cell start again from the first.
    Vec2 cornerOf(int index) const;

    /// The cells must fit the picture, and the frames be among them.
    void check() const;
    static const Schema& schema();
    friend bool operator==(const Sprite&, const Sprite&) = default;
};

using Sprites = Dictionary<Sprite>;

/// The point of a cell that is put at its wearer's place: the stated one, or else the middle.
Vec2 originOf(const Sprite& sprite);
/// The circle round the origin that is fitted to its wearer's: the stated one, or else half the cell's shorter side.
double radiusOf(const Sprite& sprite);

/// Which cell of a sprite shows when. It starts again after its last frame.
class Animation {
public:
    /// `sprite` is valid.
    explicit Animation(const Sprite& sprite);

    int cellAt(int tick) const;

private:
    std::vector<int> m_cells; // empty: all of them
    int m_frameCount;
    int m_ticksPerFrame;
};

} // namespace gloam
