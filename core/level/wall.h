// The things that stand in the way: walls, doors and solid polygons.
#pragma once

#include "core/geometry/shapes/blocks.h"
#include "core/level/object.h"

#include <optional>

namespace gloam {

struct Door {
    std::string key; // empty: it opens for anyone
    Properties properties;

    static const Schema& schema();
    friend bool operator==(const Door&, const Door&) = default;
};

/// What a wall or a polygon wears in place of its colour. Few have any, so it is held apart.
struct Skin {
    std::string texture; // a sprite that repeats over it
    std::string sprite;  // one that is stretched along a door
    bool hidden = false; // only the editor shows it, as when a picture under it shows a wall already

    friend bool operator==(const Skin&, const Skin&) = default;
};

/// A chain of segments. Unless it is solid, its width is only drawn: light and collision see a line.
struct Wall : Object {
    static constexpr Traits traits{Geometry::Polyline, Indexed::Yes, Scheduled::No,
                                   Movable::Yes,       Barrier::Yes, Pictorial::No};

    Points points;
    Blocks blocks = Blocks::Everything;
    std::optional<Door> door;
    Color color{0xc9, 0xcf, 0xe0};
    double width = 3;
    bool solid = false;
    bool hurts = false; // a touch is a hit
    CopyOnWrite<Skin> skin;

    /// How thick it is to whatever it blocks.
    double thickness() const { return solid ? width : 0; }
    static const Schema& schema();
    friend bool operator==(const Wall&, const Wall&) = default;
};

/// A closed outline of either winding, solid inside.
struct Polygon : Object {
    static constexpr Traits traits{Geometry::Polygon, Indexed::Yes, Scheduled::No,
                                   Movable::Yes,      Barrier::Yes, Pictorial::No};

    Points points;
    Blocks blocks = Blocks::Everything;
    Color color{0x3c, 0x42, 0x58};
    bool hurts = false;
    CopyOnWrite<Skin> skin;

    static const Schema& schema();
    friend bool operator==(const Polygon&, const Polygon&) = default;
};

/// Sets a field of any record as the editor does. A wall whose width rises past a few pixels becomes solid, and one
/// whose width falls back becomes a line again; any other change of width leaves that as the designer chose.
void setAsDesigner(const Field& field, Record record, Value value);

} // namespace gloam
