#include "core/authoring/exchange/tiled/tiled_map.h"

namespace gloam {

std::optional<TiledShape> tiledShapeNamed(std::string_view name)
{
    constexpr std::pair<std::string_view, TiledShape> markers[]{
        {"ellipse", TiledShape::Ellipse},   {"capsule", TiledShape::Capsule}, {"polygon", TiledShape::Polygon},
        {"polyline", TiledShape::Polyline}, {"point", TiledShape::Point},     {"text", TiledShape::Text},
        {"gid", TiledShape::Tile}};
    for (const auto& [marker, shape] : markers) {
        if (marker == name)
            return shape;
    }
    return {};
}

std::optional<TiledLayer::Kind> tiledLayerKindNamed(std::string_view name)
{
    if (name == "objectgroup")
        return TiledLayer::Kind::Objects;
    if (name == "layer" || name == "tilelayer")
        return TiledLayer::Kind::Tiles;
    if (name == "imagelayer")
        return TiledLayer::Kind::Image;
    if (name == "group")
        return TiledLayer::Kind::Group;
    return {};
}

} // namespace gloam
