#include "core/level/prop.h"

#include "core/base/angles.h"
#include "core/base/host.h"
#include "core/level/describe_object.h"

#include <ranges>

namespace gloam {
namespace {

bool showsText(const Prop& prop)
{
    return !prop.tiles && prop.sprite.empty();
}

Box boxOfTiles(const TileGrid& grid, const Sprites& sprites)
{
    Box tile; // any of them, from its cell's place
    for (const Tileset& set : grid.tilesets) {
        if (const Sprite* sprite = sprites.find(set.sprite)) {
            const Size cell = sprite->cellSize();
            tile = tile.united(
                Box::between(set.offset, set.offset + Vec2{cell.width * set.scale.x, -cell.height * set.scale.y}));
        }
    }
    if (tile.isEmpty())
        return {};
    // The outermost two rows and columns hold the extremes, however odd ones are shifted.
    const auto outermost = [](int count) {
        return std::array{0, std::min(1, count - 1), std::max(count - 2, 0), count - 1};
    };
    Points places;
    for (const int row : outermost(grid.cells.size().height)) {
        for (const int column : outermost(grid.cells.size().width))
            places.append(grid.placeOf(column, row));
    }
    const Box box = Box::of(places);
    return {box.min + tile.min, box.max + tile.max};
}

std::vector<Image> imagesOfLines(std::string_view text, int size)
{
    constexpr int mostCharacters = 2000;
    std::vector<Image> lines;
    for (const auto line : std::views::split(shortened(text, mostCharacters), '\n')) {
        std::string_view words(line.begin(), line.end());
        if (words.ends_with('\r'))
            words.remove_suffix(1);
        lines.push_back(host::imageOfText(words.empty() ? " " : words, size, size / 8));
    }
    return lines;
}

Size stackedSizeOf(const std::vector<Image>& lines)
{
    Size whole;
    for (const Image& line : lines)
        whole = {std::max(whole.width, line.width()), whole.height + line.height()};
    return whole;
}

Box boxOfText(const Prop& prop)
{
    constexpr int measuredSize = 32;
    const Size size = stackedSizeOf(imagesOfLines(prop.text, measuredSize));
    const Vec2 half = Vec2{double(size.width), double(size.height)} * (prop.textSize / measuredSize / 2);
    return size.isEmpty() ? Box() : Box{-half, half};
}

} // namespace

Vec2 Prop::toLevel(Vec2 own) const
{
    return at + rotated({own.x * scale.x, own.y * scale.y}, angle);
}

const Schema& Prop::schema()
{
    static const Schema schema = describeObject<Prop>(
        "prop", TRANSLATABLE("Field", "Prop"),
        {
            placeField<Prop>(),
            spriteField(&Prop::sprite).when<Prop>([](const Prop& prop) { return !prop.tiles; }),
            field(&Prop::cell, "cell", TRANSLATABLE("Field", "Cell"))
                .range(0, 1e9)
                .orElse({.words = TRANSLATABLE("Field", "Animated")})
                .when<Prop>([](const Prop& prop) { return !prop.sprite.empty(); })
                .help(TRANSLATABLE("Field", "Shows this one cell of a sprite sheet.")),
            field(&Prop::text, "text", TRANSLATABLE("Field", "Text")).when(showsText),
            field(&Prop::textSize, "text_size", TRANSLATABLE("Field", "Text size")).pixels(1, 10'000).when(showsText),
            field(&Prop::color, "color", TRANSLATABLE("Field", "Colour")),
            field(&Prop::opacity, "opacity", TRANSLATABLE("Field", "Opacity")).range(0, 1),
            field(&Prop::scale, "scale", TRANSLATABLE("Field", "Scale"))
                .size(-10'000, 10'000)
                .unit(Unit::None)
                .role(Role::Scale),
            field(&Prop::angle, "angle", TRANSLATABLE("Field", "Angle")).degrees().role(Role::Heading),
            field(&Prop::depth, "depth", TRANSLATABLE("Field", "Lies"))
                .choices({{"floor", TRANSLATABLE("Field", "On the floor")},
                          {"walls", TRANSLATABLE("Field", "On the walls")},
                          {"overhead", TRANSLATABLE("Field", "Over the action")}}),
            field(&Prop::order, "order", TRANSLATABLE("Field", "Order"))
                .range(-1e6, 1e6)
                .help(TRANSLATABLE("Field", "Of two props that lie alike, the one with the higher order is on top.")),
            field(&Prop::glows, "glows", TRANSLATABLE("Field", "Glows"))
                .help(TRANSLATABLE("Field", "It is at full brightness, whatever the light.")),
            field(&Prop::tiles, "tiles", "").hidden(),
        });
    return schema;
}

Box ownBoxOf(const Prop& prop, const Sprites& sprites)
{
    if (prop.tiles)
        return boxOfTiles(*prop.tiles, sprites);
    if (showsText(prop))
        return boxOfText(prop);
    const Sprite* sprite = sprites.find(prop.sprite);
    if (!sprite)
        return {};
    const Vec2 size{double(sprite->cellSize().width), double(sprite->cellSize().height)};
    return {-originOf(*sprite) * sprite->scale, (size - originOf(*sprite)) * sprite->scale};
}

Points cornersOf(const Prop& prop, const Sprites& sprites)
{
    const Box box = ownBoxOf(prop, sprites);
    if (box.isEmpty())
        return {};
    return {prop.toLevel(box.min), prop.toLevel({box.max.x, box.min.y}), prop.toLevel(box.max),
            prop.toLevel({box.min.x, box.max.y})};
}

Image imageOfLines(std::string_view text, int size)
{
    const std::vector<Image> lines = imagesOfLines(text, size);
    const Size whole = stackedSizeOf(lines);
    if (whole.isEmpty())
        return {};
    Image image(whole);
    int top = 0;
    for (const Image& line : lines) {
        for (int y = 0; y < line.height(); ++y)
            std::copy_n(line.row(y), line.width(), image.row(top + y) + (whole.width - line.width()) / 2);
        top += line.height();
    }
    return image;
}

} // namespace gloam
