#include "core/level/sprite.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/schema/describe.h"

namespace gloam {
namespace {

int cellsAlong(int pixels, int cell, const Sprite& sprite)
{
    return cell < 1 ? 0 : std::max(0, pixels - sprite.margin + sprite.gap) / (cell + sprite.gap);
}

int cellNumber(std::string_view text, int cellCount)
{
    const std::optional<std::uint64_t> number = parseWhole(text, 10);
    if (!number)
        throw Error(translate("Sprite", "must be numbers of cells, such as 0-3, 2, 1"), "frames");
    if (*number >= std::uint64_t(cellCount))
        throw Error(translate("Sprite", "there is no cell %1: the last is %2").arg(text, cellCount - 1), "frames");
    return int(*number);
}

/// Throws an Error placed at the frames.
std::vector<int> listedCellsOf(const Sprite& sprite)
{
    std::string list; // with no space on either side of a dash
    for (const std::string& word : wordsOf(sprite.frames))
        list += list.ends_with('-') || word.starts_with('-') ? word : ' ' + word;
    std::ranges::replace(list, ',', ' ');
    std::vector<int> cells;
    for (const std::string& range : wordsOf(list)) {
        const std::size_t dash = range.find('-');
        const int first = cellNumber(range.substr(0, dash), sprite.cellCount());
        const int last = dash == std::string::npos ? first : cellNumber(range.substr(dash + 1), sprite.cellCount());
        if (std::ssize(cells) + std::abs(last - first) >= limits::frames)
            throw Error(translate("Sprite", "lists more than the limit of %1").arg(limits::frames), "frames");
        for (int cell = first; cell != last; cell += first < last ? 1 : -1)
            cells.push_back(cell);
        cells.push_back(last);
    }
    return cells;
}

Vec2 asVector(Size size)
{
    return {double(size.width), double(size.height)};
}

Vec2 usualOriginOf(const Sprite& sprite)
{
    return asVector(sprite.cellSize()) / 2;
}

double usualRadiusOf(const Sprite& sprite)
{
    return std::min(sprite.cellSize().width, sprite.cellSize().height) / 2.0;
}

bool isSheet(const Sprite& sprite)
{
    return sprite.cell.has_value();
}

} // namespace

Size Sprite::cellSize() const
{
    return cell ? Size{int(cell->x), int(cell->y)} : image.size();
}

int Sprite::columns() const
{
    return cell ? cellsAlong(image.size().width, cellSize().width, *this) : 1;
}

int Sprite::cellCount() const
{
    return cell ? columns() * cellsAlong(image.size().height, cellSize().height, *this) : 1;
}

Vec2 Sprite::cornerOf(int index) const
{
    if (!cell)
        return {};
    const int number = index % cellCount();
    const int column = number % columns();
    const int row = number / columns();
    return asVector({margin + column * (cellSize().width + gap), margin + row * (cellSize().height + gap)});
}

void Sprite::check() const
{
    if (image.isNull())
        throw Error(translate("Sprite", "must be a picture"), "image");
    if (cell && *cell != asVector(cellSize()))
        throw Error(translate("Sprite", "must be whole pixels"), "cell");
    if (cellCount() == 0)
        throw Error(
            translate("Sprite", "none fits in the picture of %1 × %2").arg(image.size().width, image.size().height),
            "cell");
    if (cell)
        listedCellsOf(*this);
}

const Schema& Sprite::schema()
{
    static const Schema schema = describe<Sprite>(
        "sprite", TRANSLATABLE("Field", "Sprite"),
        {
            field(&Sprite::image, "image", TRANSLATABLE("Field", "Image")).required().hidden(),
            field(&Sprite::cell, "cell", TRANSLATABLE("Field", "Cell size"))
                .size(1, limits::imageSide)
                .orElse<Sprite>([](const Sprite& sprite) { return Fallback{asVector(sprite.image.size())}; })
                .help(TRANSLATABLE("Field", "Cuts a sprite sheet into cells, which count from 0, row by row.")),
            field(&Sprite::margin, "margin", TRANSLATABLE("Field", "Margin"))
                .pixels(0, limits::imageSide)
                .when(isSheet),
            field(&Sprite::gap, "gap", TRANSLATABLE("Field", "Gap")).pixels(0, limits::imageSide).when(isSheet),
            field(&Sprite::frames, "frames", TRANSLATABLE("Field", "Frames"))
                .when(isSheet)
                .help(TRANSLATABLE("Field", "The cells that it plays, such as 0-3, 2, 1. Left empty, it plays all.")),
            field(&Sprite::ticks, "ticks", TRANSLATABLE("Field", "Each frame")).ticks(1).when(isSheet),
            field(&Sprite::origin, "origin", TRANSLATABLE("Field", "Origin"))
                .size(-limits::imageSide, limits::imageSide)
                .orElse<Sprite>([](const Sprite& sprite) { return Fallback{usualOriginOf(sprite)}; })
                .help(TRANSLATABLE("Field", "The point of the picture that is put at the object's place.")),
            field(&Sprite::radius, "radius", TRANSLATABLE("Field", "Hitbox radius"))
                .pixels(0.1, limits::imageSide)
                .orElse<Sprite>([](const Sprite& sprite) { return Fallback{usualRadiusOf(sprite)}; })
                .help(TRANSLATABLE("Field", "The picture is scaled so that this circle is the object's own.")),
            field(&Sprite::facing, "facing", TRANSLATABLE("Field", "Faces"))
                .degrees(-360, 360)
                .orElse({.words = TRANSLATABLE("Field", "Never turns")})
                .help(TRANSLATABLE("Field", "The way that the picture points: 0 is right and 270 is up. "
                                            "With one, it turns as the object does.")),
            field(&Sprite::scale, "scale", TRANSLATABLE("Field", "Scale"))
                .range(0.001, 1000)
                .help(TRANSLATABLE("Field", "Its size as a texture or a prop.")),
            field(&Sprite::crisp, "crisp", TRANSLATABLE("Field", "Crisp"))
                .help(TRANSLATABLE("Field", "For pixel art: its pixels stay square, and are not smoothed.")),
            field(&Sprite::additive, "additive", TRANSLATABLE("Field", "Additive"))
                .help(TRANSLATABLE("Field", "It adds its light to what lies under it.")),
            field(&Sprite::tinted, "tinted", TRANSLATABLE("Field", "Tinted"))
                .help(TRANSLATABLE("Field", "It is multiplied by the object's colour.")),
        });
    return schema;
}

Vec2 originOf(const Sprite& sprite)
{
    return sprite.origin.value_or(usualOriginOf(sprite));
}

double radiusOf(const Sprite& sprite)
{
    return sprite.radius.value_or(usualRadiusOf(sprite));
}

Animation::Animation(const Sprite& sprite)
    : m_cells(sprite.cell ? listedCellsOf(sprite) : std::vector<int>()),
      m_frameCount(m_cells.empty() ? sprite.cellCount() : int(m_cells.size())),
      m_ticksPerFrame(sprite.ticks)
{
}

int Animation::cellAt(int tick) const
{
    const int frame = std::max(tick, 0) / m_ticksPerFrame % m_frameCount;
    return m_cells.empty() ? frame : m_cells[frame];
}

} // namespace gloam
