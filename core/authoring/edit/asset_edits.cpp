#include "core/authoring/edit/asset_edits.h"

#include "core/base/error.h"
#include "core/level/references.h"

namespace gloam {
namespace {

constexpr int largestPixelArt = 64;
constexpr int largestFrame = 512;

/// A picture whose length is a multiple of its breadth, seen as if it lay from left to right.
class Strip {
public:
    explicit Strip(Image image)
        : m_image(std::move(image)),
          m_side(std::min(m_image.width(), m_image.height())),
          m_length(std::max(m_image.width(), m_image.height()))
    {
    }

    /// A door, a beam or a landscape can have a strip's proportions too, so the pixels decide.
    bool holdsFrames() const { return drawnCells() > 1 && (hasCleanSeams() || repeats()); }

private:
    Pixel at(int along, int across) const
    {
        return m_image.width() == m_length ? m_image.at(along, across) : m_image.at(across, along);
    }

    static int contrast(Pixel first, Pixel second)
    {
        int most = 0;
        for (int shift = 0; shift < 32; shift += 8)
            most = std::max(most, std::abs(int(first >> shift & 0xff) - int(second >> shift & 0xff)));
        return most;
    }

    static bool areAlike(Pixel first, Pixel second) { return contrast(first, second) < 24; }
    bool isGround(Pixel pixel) const { return areAlike(pixel, at(0, 0)); }

    int drawnCells() const
    {
        int count = 0;
        for (int start = 0; start < m_length; start += m_side) {
            bool isDrawn = false;
            for (int index = 0; index < m_side * m_side && !isDrawn; ++index)
                isDrawn = !isGround(at(start + index % m_side, index / m_side));
            count += int(isDrawn);
        }
        return count;
    }

    /// Whether nothing that is drawn runs on from one cell into the next.
    bool hasCleanSeams() const
    {
        for (int seam = m_side; seam < m_length; seam += m_side) {
            for (int across = 0; across < m_side; ++across) {
                if (!isGround(at(seam, across)) && areAlike(at(seam - 1, across), at(seam, across)))
                    return false;
            }
        }
        return true;
    }

    std::int64_t contrastAtShift(int shift) const
    {
        std::int64_t sum = 0;
        for (int across = 0; across < m_side; ++across) {
            for (int along = 0; along < m_length - m_side; ++along)
                sum += contrast(at(along, across), at(along + shift, across));
        }
        return sum;
    }

    /// Frames are like each other and not the same: a shift by a whole cell changes less than one by a part of it.
    bool repeats() const
    {
        const std::int64_t byCell = contrastAtShift(m_side);
        return byCell > 0 && byCell * 3 < contrastAtShift(m_side / 2) * 2;
    }

    Image m_image;
    int m_side;
    int m_length;
};

std::optional<Vec2> guessedCell(const Picture& picture)
{
    const auto [side, length] = std::pair<int, int>(std::minmax({picture.size().width, picture.size().height}));
    if (side < 4 || side > largestFrame || length == side || length % side != 0 || picture.pixels().isNull())
        return {};
    return Strip(picture.pixels()).holdsFrames() ? std::optional(Vec2{double(side), double(side)}) : std::nullopt;
}

bool fitsItsPicture(const Sprite& sprite)
{
    try {
        sprite.check();
        return true;
    } catch (const Error&) {
        return false;
    }
}

Sprite withPicture(const Sprite& old, const Picture& picture)
{
    Sprite sprite = old;
    sprite.image = picture;
    const Size size = picture.size();
    const Size cell = old.cellSize();
    if (size != old.image.size() && old.cell == guessedCell(old.image)) {
        const std::optional<Vec2> guess = guessedCell(picture);
        if (guess || size.width % cell.width != 0 || size.height % cell.height != 0)
            sprite.cell = guess;
    }
    if (!fitsItsPicture(sprite))
        sprite.frames.clear();
    if (!fitsItsPicture(sprite))
        sprite.cell.reset();

    // The same drawing at another resolution keeps its origin and its hitbox.
    if (const Size now = sprite.cellSize(); now.width * cell.height == now.height * cell.width) {
        const double growth = double(now.width) / cell.width;
        if (sprite.origin)
            sprite.origin = *sprite.origin * growth;
        if (sprite.radius)
            sprite.radius = std::max(*sprite.radius * growth, Sprite::schema().at("radius").low);
    }
    return sprite;
}

} // namespace

Reference kindOf(const AssetFile& file)
{
    return std::holds_alternative<Picture>(file) ? Reference::Sprite : Reference::Sound;
}

std::string_view bytesOf(const AssetFile& file)
{
    return std::visit([](const auto& content) { return content.bytes(); }, file);
}

List<AssetId> assetsOf(const Fragment& fragment)
{
    List<AssetId> assets;
    for (const Reference kind : {Reference::Sprite, Reference::Sound}) {
        for (const std::string& name : namesDefined(fragment, kind))
            assets.append({kind, name});
    }
    return assets;
}

AssetFile fileOf(const Fragment& fragment, const AssetId& asset)
{
    if (asset.kind == Reference::Sprite)
        return fragment.sprites.value(asset.name).image;
    return fragment.sounds.value(asset.name).audio;
}

Sprite guessedSprite(const Picture& picture)
{
    Sprite sprite{.image = picture, .cell = guessedCell(picture)};
    sprite.crisp = std::max(sprite.cellSize().width, sprite.cellSize().height) <= largestPixelArt;
    return sprite;
}

AssetId addAsset(Fragment& fragment, const std::string& name, const AssetFile& file)
{
    for (const AssetId& asset : assetsOf(fragment)) {
        if (fileOf(fragment, asset) == file)
            return asset;
    }
    AssetId added{kindOf(file), freeName(name, namesDefined(fragment, kindOf(file)))};
    if (const Picture* picture = std::get_if<Picture>(&file))
        fragment.sprites[added.name] = guessedSprite(*picture);
    else
        fragment.sounds[added.name].audio = std::get<Audio>(file);
    return added;
}

void replaceFile(Level& level, const AssetId& asset, const AssetFile& file)
{
    if (const Picture* picture = std::get_if<Picture>(&file)) {
        const Sprite old = level.sprites.value(asset.name);
        level.sprites[asset.name] = withPicture(old, *picture);
        const auto hasOldPicture = [&](const auto& named) { return named.second.image == old.image; };
        if (level.backdrop == old.image && std::ranges::none_of(std::as_const(level.sprites), hasOldPicture))
            level.backdrop = *picture;
    } else {
        level.sounds[asset.name].audio = std::get<Audio>(file);
    }
}

} // namespace gloam
