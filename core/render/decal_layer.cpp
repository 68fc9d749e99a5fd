#include "core/render/decal_layer.h"

#include "core/render/raster/texture_kernels.h"

namespace gloam {

void DecalLayer::begin(const Camera& camera)
{
    m_camera = camera;
    m_decals.clear();
    m_placed.reset(camera.size.height);
}

int DecalLayer::keep(Decal decal)
{
    m_decals.push_back(std::move(decal));
    return int(m_decals.size()) - 1;
}

void DecalLayer::place(int decal, Vec2 shift)
{
    const Box& box = m_decals[decal].box;
    const Box shown = Box{box.min + shift, box.max + shift}.intersected(m_camera.imageBox());
    if (shown.isEmpty())
        return;
    const double height = shown.size().y / (shown.size().y + Band::rows);
    m_placed.add({shift, decal, float(shown.size().x / std::max(m_camera.size.width, 1024) * height)}, shown);
}

void DecalLayer::add(Costume& costume, int cell, const Affine& toImage, Pixel color, bool isLit)
{
    if (toImage.isFlat() || !shows(toImage(costume.box()).grown(1)))
        return;
    Decal decal(costume.brush(cell, toImage, color));
    decal.brush.isLit = isLit;
    add(std::move(decal));
}

void DecalLayer::addAlong(Costume& costume, std::span<const Vec2> line, std::optional<double> radius, Pixel color,
                          bool isLit)
{
    std::vector<Vec2> nodes;
    std::ranges::unique_copy(line, std::back_inserter(nodes));
    double whole = 0;
    for (std::size_t node = 1; node < nodes.size(); ++node)
        whole += distance(nodes[node - 1], nodes[node]);

    const Affine pointingRight = costume.wornAt({}, 1, 0);
    const Box box = pointingRight(costume.box());
    const double stretch = whole / box.size().x;
    const double thickness = radius.value_or(stretch);
    const Affine straight = Affine::scaling(stretch, thickness) * Affine::shift({-box.min.x, 0}) * pointingRight;
    if (straight.isFlat())
        return;

    // Each leg shows its own part of the whole picture, laid along it.
    const double reach = 1.1 * thickness * std::max(-box.min.y, box.max.y) + 1;
    const auto wayTo = [&](std::size_t node) { return normalized(nodes[node] - nodes[node - 1]); };
    double passed = 0;
    for (std::size_t node = 1; node < nodes.size(); ++node) {
        const Vec2 from = nodes[node - 1];
        const Vec2 to = nodes[node];
        const Vec2 way = wayTo(node);
        if (const Box bounds = Box::between(from, to).grown(reach); shows(bounds)) {
            const Affine toImage = Affine::shift(from - way * passed) * Affine::turn(way) * straight;
            Decal decal(costume.brush(costume.currentCell(), toImage, color));
            decal.brush.isLit = isLit;
            decal.box = decal.box.intersected(bounds);
            decal.cuts = {{{from, mitreBetween(wayTo(std::max<std::size_t>(node - 1, 1)), way).value_or(way)},
                           {to, -mitreBetween(way, wayTo(std::min(node + 1, nodes.size() - 1))).value_or(way)}}};
            add(std::move(decal));
        }
        passed += distance(from, to);
    }
}

void DecalLayer::draw(const Band& band, const Band* lightMap) const
{
    const std::span<const Placed> all = m_placed.in(band);
    std::size_t first = all.size();
    for (double depth = 0; first > 0 && depth < deepest; --first)
        depth += all[first - 1].area;
    for (const Placed& placed : all.subspan(first))
        drawDecal(band, lightMap, m_decals[placed.decal], placed.shift);
}

std::optional<Vec2> mitreBetween(Vec2 before, Vec2 after)
{
    constexpr double sharpestCosine = 0.7;
    return dot(before, after) > sharpestCosine ? std::optional(before + after) : std::nullopt;
}

} // namespace gloam
