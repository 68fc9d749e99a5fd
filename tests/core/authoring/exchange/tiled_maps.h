// Small Tiled maps for tests, in a folder with the picture of their tileset.
#pragma once

#include "core/authoring/qt/encoding.h"
#include "core/level/indexing.h"
#include "tests/support/files.h"

#include <QImage>

namespace gloam::test {

/// "tiles.png" has four tiles of 16 px in a row. Each is of one colour, but for its top right quarter, which is white.
class TiledFolder : public Folder {
public:
    static constexpr std::array<Pixel, 4> colors{0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffff00};

    TiledFolder()
    {
        QImage sheet(64, 16, QImage::Format_RGB32);
        for (int y = 0; y < 16; ++y) {
            for (int x = 0; x < 64; ++x)
                sheet.setPixel(x, y, x % 16 >= 8 && y < 8 ? 0xffffffff : colors.at(x / 16));
        }
        write("tiles.png", std::string(encodePicture(sheet).bytes()));
    }

    static std::string tileset(const std::string& content = {}, const std::string& attributes = {})
    {
        return "<tileset firstgid='1' name='stone' tilewidth='16' tileheight='16' " + attributes +
               "><image source='tiles.png'/>" + content + "</tileset>";
    }

    /// Of 4 × 3 cells.
    static std::string layer(const std::string& name, const std::string& cells, const std::string& attributes = {})
    {
        return "<layer name='" + name + "' width='4' height='3' " + attributes + "><data encoding='csv'>" + cells +
               "</data></layer>";
    }

    static std::string floor() { return layer("Floor", "1,1,1,1, 1,1,1,1, 1,1,1,1"); }

    static std::string objects(const std::string& name, const std::string& content)
    {
        return "<objectgroup name='" + name + "'>" + content + "</objectgroup>";
    }

    /// Writes "map.tmx", of 4 × 3 cells of 16 px, and gives its path.
    std::string writeMap(const std::string& content, const std::string& attributes = {}) const
    {
        return write("map.tmx", quoted("<map width='4' height='3' tilewidth='16' tileheight='16' " + attributes + ">" +
                                       content + "</map>"));
    }

    OpenedLevel open(const std::string& content, const ImportOptions& options = {}) const
    {
        return importLevel(writeMap(content), options);
    }
};

/// A letter for each of those cells: # if its middle is solid.
inline std::string solidCellsOf(const Level& level)
{
    const WallIndex walls = indexWalls(level);
    std::string cells;
    for (int y = 0; y < 3; ++y) {
        for (int x = 0; x < 4; ++x)
            cells += walls.solidAt({16 * x + 7.5, 16 * y + 8.5}, Blocks::Movement) ? '#' : '.';
        cells += y < 2 ? " " : "";
    }
    return cells;
}

} // namespace gloam::test
