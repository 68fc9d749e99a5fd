#include "core/level/level.h"

#include "core/base/error.h"
#include "core/level/objects.h"
#include "core/schema/describe.h"

#include <set>

namespace gloam {
namespace {

/// In rising order, with repeats, and with noId for each that has none.
std::vector<Id> sortedIds(const Level& level)
{
    std::vector<Id> ids;
    const auto collect = [&](const auto& list) {
        for (const auto& item : list)
            ids.push_back(item.id);
    };
    collect(level.layers);
    forEachObjectList(level, collect);
    std::ranges::stable_sort(ids); // the quicker sort for ids that mostly rise already
    return ids;
}

} // namespace

const Schema& Ancestry::schema()
{
    static const Schema schema = describe<Ancestry>(
        "ancestry", "", {field(&Ancestry::hash, "hash", ""), field(&Ancestry::playHash, "play_hash", "")});
    return schema;
}

const Schema& Level::schema()
{
    static const Schema schema = describe<Level>(
        "level", TRANSLATABLE("Field", "Level"),
        {
            field(&Level::name, "name", TRANSLATABLE("Field", "Name")).cosmetic(),
            field(&Level::description, "description", TRANSLATABLE("Field", "Description"))
                .cosmetic()
                .help(TRANSLATABLE("Field", "A line that players see when they choose a level.")),
            field(&Level::size, "size", TRANSLATABLE("Field", "Size")).required().size(1, limits::arenaSide),
            field(&Level::ambient, "ambient", TRANSLATABLE("Field", "Ambient"))
                .alwaysSaved()
                .help(TRANSLATABLE("Field", "The light that reaches everywhere.")),
            field(&Level::floor, "floor", TRANSLATABLE("Field", "Floor")).cosmetic(),
            field(&Level::floorStyle, "floor_style", TRANSLATABLE("Field", "Floor style"))
                .cosmetic()
                .choices({{"plain", TRANSLATABLE("Field", "Plain")}, {"tiles", TRANSLATABLE("Field", "Tiles")}}),
            asAssetName(field(&Level::floorTexture, "floor_texture", TRANSLATABLE("Field", "Floor texture")),
                        Reference::Sprite),
            field(&Level::backdrop, "backdrop", TRANSLATABLE("Field", "Backdrop"))
                .cosmetic()
                .help(TRANSLATABLE("Field", "A picture in place of the floor.")),
            field(&Level::backdropRegion, "backdrop_region", TRANSLATABLE("Field", "Backdrop region"))
                .cosmetic()
                .since(2)
                .when<Level>([](const Level& level) { return !level.backdrop.isNull(); })
                .help(TRANSLATABLE("Field", "What the backdrop is stretched over. When not set: the arena.")),
            field(&Level::scroll, "scroll", TRANSLATABLE("Field", "Scroll"))
                .cosmetic()
                .since(2)
                .size(-limits::speed, limits::speed)
                .unit(Unit::PixelsPerTick)
                .help(TRANSLATABLE("Field", "The backdrop or the floor drifts by this, and repeats.")),
            musicField(&Level::music),
            field(&Level::rules, "rules", TRANSLATABLE("Field", "Rules")),
            field(&Level::eventSounds, "event_sounds", TRANSLATABLE("Field", "Sounds of events"))
                .when<Level>(
                    [](const Level& level) { return !level.sounds.isEmpty() || level.eventSounds != EventSounds(); })
                .cosmetic()
                .since(2),
            field(&Level::isBaseHidden, "base_hidden", TRANSLATABLE("Field", "Base layer hidden"))
                .cosmetic()
                .since(2)
                .hidden(),
            field(&Level::isBaseLocked, "base_locked", TRANSLATABLE("Field", "Base layer locked"))
                .cosmetic()
                .since(2)
                .hidden(),
            field(&Level::layers, "layers", TRANSLATABLE("Field", "Layers")).cosmetic().hidden(),
            field<Level>(&Level::walls, "walls", TRANSLATABLE("Field", "Walls")).hidden(),
            field<Level>(&Level::polygons, "polygons", TRANSLATABLE("Field", "Polygons")).hidden(),
            field<Level>(&Level::zones, "zones", TRANSLATABLE("Field", "Zones")).since(2).hidden(),
            field<Level>(&Level::lights, "lights", TRANSLATABLE("Field", "Lights")).hidden(),
            field<Level>(&Level::tokens, "tokens", TRANSLATABLE("Field", "Tokens")).hidden(),
            field<Level>(&Level::emitters, "emitters", TRANSLATABLE("Field", "Emitters")).hidden(),
            field<Level>(&Level::waves, "waves", TRANSLATABLE("Field", "Waves")).hidden(),
            field<Level>(&Level::launchers, "launchers", TRANSLATABLE("Field", "Fireworks")).cosmetic().hidden(),
            field(&Level::importRecord, "import_record", "").role(Role::Bookkeeping).hidden().cosmetic().since(2),
            field<Level>(&Level::props, "props", TRANSLATABLE("Field", "Props")).cosmetic().since(2).hidden(),
            field<Level>(&Level::enemies, "enemies", TRANSLATABLE("Field", "Enemies")).hidden(),
            field<Level>(&Level::patterns, "patterns", TRANSLATABLE("Field", "Patterns")).hidden(),
            field<Level>(&Level::sprites, "sprites", TRANSLATABLE("Field", "Sprites")).cosmetic().since(2).hidden(),
            field<Level>(&Level::sounds, "sounds", TRANSLATABLE("Field", "Sounds")).cosmetic().since(2).hidden(),
            field(&Level::ancestry, "in_version_1", "").role(Role::Bookkeeping).hidden().cosmetic().since(2),
        });
    return schema;
}

void Level::check() const
{
    if (const std::ptrdiff_t count = segmentCount(*this); count > limits::segments)
        throw Error(translate("Level", "the level has %1 segments; the limit is %2").arg(count, limits::segments));
    if (const std::int64_t bytes = assetBytesOf(*this); bytes > limits::assetBytes)
        throw Error(translate("Level", "the sprites and sounds take %1 MiB together; the limit is %2")
                        .arg((bytes >> 20) + 1, limits::assetBytes >> 20));

    const std::vector<Id> ids = sortedIds(*this);
    const auto repeat = std::adjacent_find(std::ranges::upper_bound(ids, noId), ids.end());
    if (repeat != ids.end())
        throw Error(translate("Level", "two objects have the id %1").arg(*repeat));
}

void assignMissingIds(Level& level)
{
    const std::vector<Id> taken = sortedIds(level);
    Id next = noId;
    const auto assign = [&](auto& list) {
        for (auto& item : list) {
            while (item.id == noId) {
                if (!std::ranges::binary_search(taken, ++next))
                    item.id = next;
            }
        }
    };
    assign(level.layers);
    forEachObjectList(level, assign);
}

const Token* findToken(const Fragment& fragment, TokenKind kind)
{
    const auto found = std::ranges::find(fragment.tokens, kind, &Token::kind);
    return found == fragment.tokens.end() ? nullptr : &*found;
}

Goal goalOf(const Level& level)
{
    return level.rules.goal.value_or(findToken(level, TokenKind::Exit) ? Goal::Exit : Goal::Endless);
}

bool hasSentry(const Level& level, Sentry kind)
{
    return std::ranges::count(level.emitters, kind, &Emitter::sentry) > 0 ||
           std::ranges::any_of(level.enemies, [kind](const auto& named) { return named.second.sentry == kind; });
}

bool hasGuard(const Level& level)
{
    return std::ranges::any_of(level.enemies, [](const auto& named) { return named.second.sight.has_value(); });
}

Vec2 viewOf(const Level& level)
{
    const Vec2 view = level.rules.view.value_or(Vec2{1280, 800});
    return {std::min(view.x, level.size.x), std::min(view.y, level.size.y)};
}

Box viewAround(const Level& level, Vec2 place)
{
    const Vec2 view = viewOf(level);
    const Vec2 corner{std::clamp(place.x - view.x / 2, 0.0, level.size.x - view.x),
                      std::clamp(place.y - view.y / 2, 0.0, level.size.y - view.y)};
    return {corner, corner + view};
}

Box backdropBoxOf(const Level& level)
{
    return level.backdropRegion.isEmpty() ? level.arena() : level.backdropRegion;
}

Layer baseLayerOf(const Level& level)
{
    return {.hidden = level.isBaseHidden, .locked = level.isBaseLocked};
}

std::ptrdiff_t segmentCount(const Fragment& fragment)
{
    std::ptrdiff_t count = 0;
    forEachObjectWith<Indexed::Yes>(fragment, [&]<class T>(const T& object) {
        count += object.points.size() - (hasTrait<T, Geometry::Polyline> ? 1 : 0);
    });
    return count;
}

std::int64_t assetBytesOf(const Fragment& fragment)
{
    std::int64_t total = 0;
    std::set<const char*> counted; // equal files share their bytes
    const auto add = [&](std::string_view file) { total += counted.insert(file.data()).second ? std::ssize(file) : 0; };
    for (const auto& [name, sprite] : fragment.sprites)
        add(sprite.image.bytes());
    for (const auto& [name, sound] : fragment.sounds)
        add(sound.audio.bytes());
    return total;
}

} // namespace gloam
