#include "core/level/tile_grid.h"

#include "core/base/error.h"
#include "core/schema/describe.h"

namespace gloam {
namespace {

template <class T> FieldBuilder vectorField(Vec2 T::* member, std::string_view name)
{
    return field(member, name, "").size(-limits::arenaSide, limits::arenaSide);
}

} // namespace

const Schema& Tileset::schema()
{
    static const Schema schema =
        describe<Tileset>("tileset", "",
                          {
                              field(&Tileset::sprite, "sprite", "").required().refersTo(Reference::Sprite),
                              field(&Tileset::first, "first", "").alwaysSaved().range(1, Tile::lastNumber),
                              field(&Tileset::animated, "animated", ""),
                              vectorField(&Tileset::offset, "offset"),
                              field(&Tileset::scale, "scale", "").size(0.001, 1000),
                          });
    return schema;
}

void TileGrid::check() const
{
    if (cells.isNull())
        throw Error(translate("Sprite", "must be a picture"), "cells");
    if (std::abs(cross(across, down)) < 0.01)
        throw Error(translate("TileGrid", "the cells have no area"), "down");
}

const Schema& TileGrid::schema()
{
    static const Schema schema =
        describe<TileGrid>("tiles", "",
                           {
                               field(&TileGrid::cells, "cells", "").required().role(Role::Bookkeeping),
                               vectorField(&TileGrid::across, "across").alwaysSaved(),
                               vectorField(&TileGrid::down, "down").alwaysSaved(),
                               vectorField(&TileGrid::oddRows, "odd_rows"),
                               vectorField(&TileGrid::oddColumns, "odd_columns"),
                               field(&TileGrid::hexagonal, "hexagonal", ""),
                               field(&TileGrid::tilesets, "tilesets", ""),
                           });
    return schema;
}

} // namespace gloam
