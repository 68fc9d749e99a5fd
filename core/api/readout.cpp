#include "core/api/readout.h"

#include "core/base/limits.h"
#include "core/sim/lights.h"
#include "core/sim/player_rules.h"
#include "core/sim/poses.h"

#include <bit>
#include <cstring>

namespace gloam::api {
namespace {

// The header's numbers are the core's own.
static_assert(GLOAM_FLAME == int(BulletStyle::Flame) && GLOAM_SPRITE == int(BulletStyle::Sprite));
static_assert(GLOAM_EVENT_ENEMY_HIT == int(EventKind::EnemyHit) && GLOAM_EVENT_SOUND == int(EventKind::Sound));
static_assert(GLOAM_ITEM_BONUS == int(TokenKind::Bonus) - int(TokenKind::Exit));
static_assert(GLOAM_ITEM_STAR == GLOAM_ITEM_POINTS + int(ItemKind::Star));
static_assert(sizeof(GloamPoint) == sizeof(Vec2));
static_assert(sizeof(BulletLook) == 4 && std::endian::native == std::endian::little);

constexpr std::uint32_t white = 0xffffff;

std::uint32_t rgbOf(Color color)
{
    return color.pixel() & white;
}

const GloamPoint* pointsOf(const Points& points)
{
    return reinterpret_cast<const GloamPoint*>(points.begin());
}

/// Unpacks the looks of one Barrage, which numbers the sprites in its own way.
class LookReader {
public:
    LookReader(const Barrage& barrage, const Sprites& sprites)
    {
        for (const std::string& name : barrage.sprites()) {
            const int index = indexOfName(sprites, name);
            m_styleOfSprite.push_back(index < 0 ? GLOAM_ORB : GLOAM_SPRITE + index);
        }
    }

    void read(std::span<const BulletLook> looks, std::uint32_t* colors, std::uint16_t* styles,
              std::uint8_t* flags) const
    {
        // Taken as one word, since compilers vectorise that and not bit-fields. From its lowest bits up it has red,
        // green, blue, the style, and the flags in the order of GloamFireFlags.
        for (std::size_t k = 0; k < looks.size(); ++k) {
            std::uint32_t word = 0;
            std::memcpy(&word, &looks[k], sizeof word);
            colors[k] = (word & 0xff) << 16 | (word & 0xff00) | (word >> 16 & 0xff);
            styles[k] = word >> 24 & 0x1f;
            flags[k] = word >> 29;
        }
        if (m_styleOfSprite.empty())
            return;
        for (std::size_t k = 0; k < looks.size(); ++k) {
            if (looks[k].style != BulletStyle::Sprite)
                continue;
            // The sprite's number has the lowest bits. Filling them from the highest leaves white white.
            constexpr std::uint32_t lowest = 0x070707;
            colors[k] = (colors[k] & ~lowest) | (colors[k] >> 5 & lowest);
            styles[k] = m_styleOfSprite[looks[k].sprite()];
        }
    }

private:
    std::vector<std::uint16_t> m_styleOfSprite;
};

GloamLight flatLight(const Light& light, const LightPose& pose)
{
    return {.x = pose.at.x,
            .y = pose.at.y,
            .radius = light.radius,
            .direction = pose.direction,
            .spread = light.spread,
            .intensity = pose.intensity,
            .color = rgbOf(light.color),
            .casts_shadows = light.shadows,
            .is_flat = light.falloff == Falloff::Flat};
}

const char* signIn(const World& world)
{
    const List<Zone>& zones = world.level().zones;
    for (std::ptrdiff_t k = zones.size() - 1; k >= 0; --k) {
        if (world.zones().holdsPlayer(k) && !zones[k].text.empty())
            return zones[k].text.c_str();
    }
    return "";
}

std::uint32_t wallFlagsOf(Blocks blocks, bool isHidden)
{
    return !has(blocks, Blocks::Light) * GLOAM_WALL_PASSES_LIGHT |
           !has(blocks, Blocks::Bullets) * GLOAM_WALL_PASSES_BULLETS |
           !has(blocks, Blocks::Movement) * GLOAM_WALL_PASSES_PLAYER | isHidden * GLOAM_WALL_HIDDEN;
}

} // namespace

const GloamStatus& Readout::status(const Run& run)
{
    Strings warnings;
    for (const GloamSide side : {GLOAM_HOSTILE, GLOAM_FRIENDLY})
        warnings += run.barrage(side) ? run.barrage(side)->warnings() : Strings();
    m_warning = joined(withoutRepeats(warnings), "\n");
    const World* world = run.level();
    const Vec2 size = run.obstacles().arena().size();
    const Box view = world ? world->view() : run.own()->view();
    m_status = {.tick = run.tick(),
                .outcome = run.outcome(),
                .width = size.x,
                .height = size.y,
                .view_left = view.min.x,
                .view_top = view.min.y,
                .view_width = view.size().x,
                .view_height = view.size().y,
                .ambient = world ? rgbOf(world->level().ambient) : 0,
                .floor = world ? rgbOf(world->level().floor) : 0,
                .sign = world ? signIn(*world) : "",
                .warning = m_warning.c_str()};
    return m_status;
}

const GloamBullets& Readout::bullets(const Run& run, GloamSide side)
{
    Fire& fire = m_fire[side];
    const Barrage* barrage = run.barrage(side);
    if (!barrage)
        return fire.bullets = {};
    const Bullets& all = barrage->bullets();
    const int count = all.size();
    fire.colors.resize(count);
    fire.styles.resize(count);
    fire.flags.resize(count);
    LookReader(*barrage, run.definitions().sprites)
        .read(all.look, fire.colors.data(), fire.styles.data(), fire.flags.data());
    return fire.bullets = {.count = count,
                           .x = all.x.data(),
                           .y = all.y.data(),
                           .vx = all.vx.data(),
                           .vy = all.vy.data(),
                           .heading = all.facing.data(),
                           .radius = all.radius.data(),
                           .color = fire.colors.data(),
                           .style = fire.styles.data(),
                           .flags = fire.flags.data()};
}

std::span<const GloamLaser> Readout::lasers(const Run& run, GloamSide side)
{
    std::vector<GloamLaser>& all = m_fire[side].lasers;
    all.clear();
    const Barrage* barrage = run.barrage(side);
    if (!barrage)
        return all;
    const LookReader reader(*barrage, run.definitions().sprites);
    for (const Laser& laser : barrage->lasers()) {
        GloamLaser flat{.points = pointsOf(laser.line), .point_count = int(laser.line.size()), .radius = laser.radius};
        reader.read({&laser.look, 1}, &flat.color, &flat.style, &flat.flags);
        all.push_back(flat);
    }
    return all;
}

std::span<const GloamSource> Readout::sources(const Run& run)
{
    m_sources.clear();
    if (const World* world = run.level()) {
        const List<Emitter>& emitters = world->level().emitters;
        for (std::ptrdiff_t k = 0; k < emitters.size(); ++k) {
            if (world->isPresent(emitters[k]))
                m_sources.push_back({emitters[k].id, world->emitterPlace(k).x, world->emitterPlace(k).y});
        }
        return m_sources;
    }
    for (const int source : run.own()->sources()) {
        if (const std::optional<Vec2> at = run.own()->placeOf(source))
            m_sources.push_back({source, at->x, at->y});
    }
    return m_sources;
}

std::span<const GloamLight> Readout::lights(const Run& run)
{
    m_lights.clear();
    if (const World* world = run.level()) {
        for (const Light& light : world->level().lights) {
            if (world->isPresent(light))
                m_lights.push_back(flatLight(light, poseOf(light, *world)));
        }
    }
    for (const Barrage* barrage : {run.barrage(GLOAM_HOSTILE), run.barrage(GLOAM_FRIENDLY)}) {
        for (const Laser& laser : barrage ? barrage->lasers() : std::span<const Laser>()) {
            for (const Light& light : lightsOf(laser))
                m_lights.push_back(flatLight(light, {light.at, light.direction, light.intensity}));
        }
    }
    return m_lights;
}

std::span<const GloamPoint> Readout::visibility(const Run& run, Vec2 eye, double reach)
{
    m_visibility = run.obstacles().visibility(eye, reach);
    if (reach < 2 * limits::arenaSide)
        m_visibility = cutToDisc(m_visibility, eye, reach);
    return {pointsOf(m_visibility), std::size_t(m_visibility.size())};
}

std::span<const GloamEvent> Readout::events(const Run& run)
{
    if (run.own())
        return run.own()->events();
    m_events.clear();
    for (const Event& event : run.level()->events()) {
        if (event.tick != run.level()->clock())
            continue;
        m_events.push_back({.kind = int(event.kind),
                            .count = 1,
                            .index = event.sound,
                            .color = event.color & white,
                            .x = event.at.x,
                            .y = event.at.y,
                            .to_x = event.to.x,
                            .to_y = event.to.y,
                            .size = event.size});
    }
    return m_events;
}

std::span<const GloamValue> Readout::signals(const Run& run)
{
    m_signals.clear();
    for (const auto& [name, value] : run.own() ? run.own()->signals() : run.level()->signals().named)
        m_signals.push_back({name.c_str(), value});
    return m_signals;
}

std::span<const GloamSprite> Readout::sprites(const Run& run)
{
    m_sprites.clear();
    for (const auto& [name, sprite] : run.definitions().sprites) {
        const Vec2 corner = sprite.cornerOf(Animation(sprite).cellAt(run.tick()));
        m_sprites.push_back({.name = name.c_str(),
                             .file = sprite.image.bytes().data(),
                             .file_size = int(sprite.image.bytes().size()),
                             .left = int(corner.x),
                             .top = int(corner.y),
                             .width = sprite.cellSize().width,
                             .height = sprite.cellSize().height,
                             .origin_x = originOf(sprite).x,
                             .origin_y = originOf(sprite).y,
                             .radius = radiusOf(sprite),
                             .facing = sprite.facing.value_or(0),
                             .turns = sprite.facing.has_value(),
                             .is_crisp = sprite.crisp,
                             .is_additive = sprite.additive,
                             .is_tinted = sprite.tinted});
    }
    return m_sprites;
}

std::span<const GloamSound> Readout::sounds(const Run& run)
{
    m_sounds.clear();
    for (const auto& [name, sound] : run.definitions().sounds)
        m_sounds.push_back({name.c_str(), sound.audio.bytes().data(), int(sound.audio.bytes().size()), sound.volume});
    return m_sounds;
}

const GloamPlayer* Readout::player(const World& world)
{
    const Player* player = world.player();
    if (!player)
        return nullptr;
    m_keys.clear();
    for (const std::string& key : player->keys)
        m_keys.push_back(key.c_str());
    const Level& level = world.level();
    m_player = {.x = player->at.x,
                .y = player->at.y,
                .vx = player->at.x - player->previous.x,
                .vy = player->at.y - player->previous.y,
                .facing = player->facing,
                .radius = player->token->radius,
                .hit_radius = player->token->hitRadius,
                .score = player->score,
                .graze = player->graze,
                .health = player->health,
                .full_health = level.rules.health,
                .lives = livesLeft(*player, level.rules).value_or(-1),
                .bombs = player->bombs,
                .power = powerOf(*player),
                .safe_ticks = player->mercy,
                .hits = player->hits,
                .deaths = player->deaths,
                .color = rgbOf(colorOf(*player->token)),
                .sprite = indexOfName(level.sprites, player->token->sprite),
                .keys = m_keys.data(),
                .key_count = int(m_keys.size())};
    return &m_player;
}

std::span<const GloamEnemy> Readout::enemies(const World& world)
{
    m_enemies.clear();
    for (const Enemy& enemy : world.enemies()) {
        const EnemyType& type = *enemy.type;
        m_enemies.push_back({.x = enemy.at.x,
                             .y = enemy.at.y,
                             .vx = enemy.at.x - enemy.previous.x,
                             .vy = enemy.at.y - enemy.previous.y,
                             .facing = enemy.facing,
                             .radius = type.width / 2,
                             .opacity = enemy.opacity,
                             .sight_radius = type.sight ? type.sight->radius : 0,
                             .sight_spread = type.sight ? type.sight->spread : 0,
                             .health = enemy.healthLeft(),
                             .full_health = enemy.isInOwnPhase() ? enemy.progress.fullHits : enemy.fullHealth,
                             .ticks_left = enemy.progress.ticksLeft.value_or(-1),
                             .color = rgbOf(type.color),
                             .sprite = indexOfName(world.level().sprites, type.sprite),
                             .type = world.level().waves[enemy.wave].enemy.c_str(),
                             .phase = enemy.currentPhase() ? enemy.currentPhase()->name.c_str() : "",
                             .speaker = enemy.line ? enemy.line->speaker.c_str() : "",
                             .line = enemy.line ? enemy.line->text.c_str() : "",
                             .is_boss = type.isBoss,
                             .sees_player = enemy.seesPlayer});
    }
    return m_enemies;
}

std::span<const GloamItem> Readout::items(const World& world)
{
    m_items.clear();
    for (const Token& token : world.tokens()) {
        if (!world.isPresent(token))
            continue;
        const Vec2 at = placeOf(token, world);
        m_items.push_back({.kind = int(token.kind) - int(TokenKind::Exit),
                           .sprite = indexOfName(world.level().sprites, token.sprite),
                           .x = at.x,
                           .y = at.y,
                           .radius = token.radius,
                           .color = rgbOf(colorOf(token))});
    }
    for (const Item& item : world.items()) {
        m_items.push_back(
            {.kind = GLOAM_ITEM_POINTS + int(item.kind), .sprite = -1, .x = item.at.x, .y = item.at.y, .color = white});
    }
    return m_items;
}

template <class T> void Readout::addWall(const T& object, const World& world, GloamWall wall)
{
    if (!world.isPresent(object) || world.openDoors().contains(object.id))
        return;
    const Points& points = object.motion->isMoving()
                               ? m_movedOutlines.emplace_back(motionPoseOf(object, world).carry(object.points))
                               : object.points;
    wall.id = object.id;
    wall.points = pointsOf(points);
    wall.point_count = int(points.size());
    wall.flags |= object.hurts * GLOAM_WALL_HURTS;
    m_walls.push_back(wall);
}

std::span<const GloamWall> Readout::walls(const World& world)
{
    m_walls.clear();
    m_movedOutlines.clear();
    for (const Zone& zone : world.level().zones) {
        addWall(
            zone, world,
            {.flags = wallFlagsOf(Blocks::Nothing, zone.hidden) | GLOAM_WALL_SOLID | GLOAM_WALL_ZONE, .color = white});
    }
    for (const Polygon& solid : world.level().polygons) {
        addWall(
            solid, world,
            {.flags = wallFlagsOf(solid.blocks, solid.skin->hidden) | GLOAM_WALL_SOLID, .color = rgbOf(solid.color)});
    }
    for (const Wall& wall : world.level().walls) {
        const bool isLocked = wall.door && !wall.door->key.empty();
        addWall(wall, world,
                {.flags = wallFlagsOf(wall.blocks, wall.skin->hidden) | wall.door.has_value() * GLOAM_WALL_DOOR,
                 .thickness = wall.thickness(),
                 .color = rgbOf(isLocked ? keyColor(wall.door->key) : wall.color)});
    }
    return m_walls;
}

} // namespace gloam::api
