#include "core/render/prop_layer.h"

#include "core/base/limits.h"
#include "core/render/actors.h"
#include "core/sim/poses.h"

#include <bit>

namespace gloam {
namespace {

// What all the props of a frame may take together, however many a level has.
constexpr double mostTextPixels = 1 << 24;
constexpr double mostOverviewTexels = 1 << 26;
constexpr double mostTileRows = 1 << 29; // in the image, with a band's worth more for each tile

/// The size in pixels at which to make text that is to show at `wanted`. It has four significant bits, so that a zoom
/// does not make it again on every frame. `extent` is the text's at a size of 1.
int fontSizeFor(double wanted, Vec2 extent)
{
    constexpr double mostPixels = 1 << 23;
    const double largest = std::min(
        {512.0, limits::imageSide / std::max(extent.x, extent.y), std::sqrt(mostPixels / (extent.x * extent.y))});
    const auto size = unsigned(std::max(std::min(std::max(std::round(wanted), 12.0), largest), 1.0));
    const int dropped = std::max(int(std::bit_width(size)) - 4, 0);
    return int((size + (1u << dropped) - 1) >> dropped << dropped);
}

} // namespace

void PropLayer::begin(const World& world, const Camera& camera, const RenderOptions& options)
{
    for (DecalLayer& layer : m_depths)
        layer.begin(camera);
    m_textBoxes.beginFrame();
    m_texts.beginFrame();
    m_overviews.beginFrame();

    std::vector<const Prop*> props;
    for (const Prop& prop : world.level().props) {
        if (prop.opacity > 0 && isShown(prop, world, options))
            props.push_back(&prop);
    }
    if (!std::ranges::is_sorted(props, {}, &Prop::order))
        std::ranges::stable_sort(props, {}, &Prop::order);
    std::vector<Shown> all;
    for (const Prop* prop : props) {
        const Affine toLevel = affineOf(motionPoseOf(*prop, world, fractionOfMove(world, options))) *
                               Affine::shift(prop->at) * Affine::turn(prop->angle) *
                               Affine::scaling(prop->scale.x, prop->scale.y);
        all.push_back({*prop, Affine::of(camera) * toLevel, faded(prop->color.pixel(), prop->opacity),
                       m_depths[std::size_t(prop->depth)]});
    }
    shareMemoryAmong(all);
    for (const Shown& shown : all) {
        if (shown.prop.tiles)
            addGrid(shown);
        else if (!shown.prop.sprite.empty())
            addSprite(shown);
        else
            addText(shown);
    }
}

void PropLayer::shareMemoryAmong(std::span<const Shown> all)
{
    int grids = 0;
    double textPixels = 0;
    for (const Shown& shown : all) {
        if (shown.prop.tiles)
            ++grids;
        else if (shown.prop.sprite.empty())
            textPixels += letteringOf(shown).pixels;
    }
    m_texelsPerOverview = mostOverviewTexels / std::max(grids, 2);
    m_tileRowsLeft = mostTileRows;
    m_textHalvings = 0;
    for (; textPixels > mostTextPixels; textPixels /= 4)
        ++m_textHalvings;
}

void PropLayer::addSprite(const Shown& shown)
{
    Costume* costume = m_wardrobe.find(shown.prop.sprite);
    if (!costume)
        return;
    const Sprite& sprite = costume->sprite();
    shown.layer.add(*costume, shown.prop.cell.value_or(costume->currentCell()),
                    shown.toImage * Affine::scaling(sprite.scale) * Affine::shift(-originOf(sprite)), shown.color,
                    !shown.prop.glows);
}

PropLayer::Lettering PropLayer::letteringOf(const Shown& shown)
{
    const std::string& text = shown.prop.text;
    const Box box = m_textBoxes.get(text, [&] { return ownBoxOf({.text = text, .textSize = 1}, {}); });
    const Affine toImage = shown.toImage * Affine::scaling(shown.prop.textSize);
    if (box.isEmpty() || !shown.layer.shows(toImage(box.grown(1))))
        return {};
    const int size = fontSizeFor(std::max(length(toImage.x), length(toImage.y)), box.size());
    return {size, box.size().x * box.size().y * size * size};
}

void PropLayer::addText(const Shown& shown)
{
    const int sharpest = letteringOf(shown).fontSize;
    if (sharpest == 0)
        return;
    const int size = std::max(sharpest >> m_textHalvings, 1);
    const std::string& text = shown.prop.text;
    Texture& texture = m_texts.get({text, size}, [&] { return Texture(imageOfLines(text, size)); });
    const Size half{texture.image().width() / 2, texture.image().height() / 2}; // whole, to keep its pixels sharp
    const Affine placed = shown.toImage * Affine::scaling(shown.prop.textSize / size) * Affine::shift(-extentOf(half));
    if (texture.image().isNull() || placed.isFlat())
        return;
    Decal decal(texture.brush(placed, shown.color));
    decal.brush.isLit = !shown.prop.glows;
    shown.layer.add(std::move(decal));
}

void PropLayer::addGrid(const Shown& shown)
{
    const TileLayout layout(*shown.prop.tiles, m_wardrobe);
    const Affine toImage = shown.toImage * layout.toOwn();
    if (layout.isEmpty() || toImage.isFlat())
        return;
    const Box image = shown.layer.camera().imageBox();
    if (!TileOverview::suits(layout, toImage))
        return addTiles(shown, layout, layout.cellsFor(toImage.inverse()(image)));
    TileOverview& overview = m_overviews.get(shown.prop.id, [] { return TileOverview(); });
    if (std::optional<Brush> brush =
            overview.brush(layout, m_wardrobe.sprites(), toImage, image, m_texelsPerOverview)) {
        brush->color = shown.color;
        brush->isLit = !shown.prop.glows;
        shown.layer.add(Decal(std::move(*brush)));
    }
}

void PropLayer::addTiles(const Shown& shown, const TileLayout& layout, Rect cells)
{
    constexpr int none = -1;
    const auto keep = [&](Tile tile) {
        const std::optional<TileLayout::Look> look = layout.lookOf(tile);
        if (!look || (shown.toImage * look->fromPlace).isFlat())
            return none;
        Decal decal(look->costume->brush(look->cell, shown.toImage * look->fromPlace, shown.color), true);
        decal.brush.isLit = !shown.prop.glows;
        m_tileRowsLeft -= 8 * Band::rows; // it takes the memory of that many placed tiles
        return shown.layer.keep(std::move(decal));
    };

    std::unordered_map<Pixel, int> decals;
    layout.forEachTile(cells, [&](int column, int row, Pixel tile) {
        if (m_tileRowsLeft < 0)
            return;
        const auto [entry, isNew] = decals.try_emplace(tile);
        if (isNew)
            entry->second = keep(Tile::of(tile));
        if (entry->second == none)
            return;
        shown.layer.place(entry->second, shown.toImage.step(layout.grid().placeOf(column, row)));
        m_tileRowsLeft -= Band::rows + std::min<double>(shown.layer.kept(entry->second).box.size().y,
                                                        shown.layer.camera().size.height);
    });
}

} // namespace gloam
