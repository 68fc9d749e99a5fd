#include "core/api/own_world.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/sim/hasher.h"

namespace gloam::api {
namespace {

// A source's id is twice that which its Barrage gave it, plus its side.

GloamSide sideOf(int source)
{
    return GloamSide(source % 2);
}

SourceId idInBarrage(int source)
{
    return source / 2;
}

template <class T> void addEach(Dictionary<T>& all, const Dictionary<T>& more, const char* kind)
{
    for (const auto& [name, definition] : more) {
        if (const T* known = all.find(name); known && *known != definition)
            throw Error(Message{"an earlier file has a different %1 “%2”; rename one of them"}.arg(kind, name));
        all[name] = definition;
    }
}

const Emitter* emitterOf(const Fragment& definitions, const std::string& pattern)
{
    const auto found = std::ranges::find(definitions.emitters, pattern, &Emitter::pattern);
    return found == definitions.emitters.end() ? nullptr : &*found;
}

std::uint64_t hashOfShape(const Shape& shape)
{
    return Hasher().add(shape.id, shape.points, shape.blocks, shape.kind, shape.thickness).result();
}

std::string listOfNames(const Strings& names)
{
    constexpr int longest = 300;
    return names.isEmpty() ? "none" : std::string(shortened(joined(names, ", "), longest));
}

} // namespace

void addDefinitions(Fragment& definitions, const Fragment& more)
{
    addEach(definitions.patterns, more.patterns, "pattern");
    addEach(definitions.sprites, more.sprites, "sprite");
    addEach(definitions.sounds, more.sounds, "sound");
    for (const Emitter& emitter : more.emitters) {
        if (!emitterOf(definitions, emitter.pattern))
            definitions.emitters.append(emitter);
    }
}

OwnWorld::OwnWorld(const Fragment& definitions, Vec2 size, Difficulty difficulty, std::uint64_t seed)
    : m_definitions(definitions),
      m_barrages{Barrage(definitions.patterns, Tuning::of(difficulty), seed),
                 Barrage(definitions.patterns, Tuning::of(difficulty), ~seed)},
      m_walls(size),
      m_view(m_walls.arena())
{
}

void OwnWorld::checkStart(const std::string& pattern, const Bindings& params) const
{
    const Pattern* found = m_definitions.patterns.find(pattern);
    if (!found) {
        throw Error(Message{"there is no pattern “%1”; the world has: %2"}.arg(
            pattern, listOfNames(m_definitions.patterns.keys())));
    }
    for (const auto& [name, value] : params) {
        if (!found->params.contains(name)) {
            throw Error(Message{"pattern “%1” has no parameter “%2”; it has: %3"}.arg(
                pattern, name, listOfNames(found->params.keys())));
        }
    }
    if (std::ranges::max(m_lastSources) >= limits::ticks)
        throw Error(Message{"a world cannot start more than %1 sources"}.arg(limits::ticks));
}

void OwnWorld::checkSource(int source) const
{
    if (idInBarrage(source) < 1 || idInBarrage(source) > m_lastSources[sideOf(source)])
        throw Error(Message{"this world has started no source with the id %1"}.arg(source));
}

int OwnWorld::start(GloamSide side, const std::string& pattern, const Bindings& params, Vec2 at, double direction)
{
    const Emitter* const emitter = emitterOf(m_definitions, pattern);
    Bindings values = emitter ? emitter->params : Bindings();
    for (const auto& [name, value] : params)
        values[name] = value;
    m_lastSources[side] = m_barrages[side].start(pattern, values, at, direction, hostileSurroundings().signals);
    return m_sources.emplace_back(2 * m_lastSources[side] + side);
}

Barrage& OwnWorld::barrageOf(int source)
{
    return m_barrages[sideOf(source)];
}

void OwnWorld::move(int source, Vec2 at)
{
    barrageOf(source).place(idInBarrage(source), at);
}

void OwnWorld::turn(int source, double degrees)
{
    barrageOf(source).turn(idInBarrage(source), degrees);
}

void OwnWorld::setPaused(int source, bool isPaused)
{
    barrageOf(source).setPaused(idInBarrage(source), isPaused);
    if (isPaused && placeOf(source))
        m_paused.insert(source);
    else
        m_paused.erase(source);
}

void OwnWorld::stop(int source)
{
    barrageOf(source).stop(idInBarrage(source));
}

void OwnWorld::cancel(int source)
{
    m_cancelled += barrageOf(source).cancelFamily(idInBarrage(source));
}

void OwnWorld::cancelHostile()
{
    m_cancelled += hostile().cancelHostile();
}

std::optional<Vec2> OwnWorld::placeOf(int source) const
{
    return barrage(sideOf(source)).placeOf(idInBarrage(source));
}

void OwnWorld::setWalls(const std::vector<Shape>& shapes)
{
    std::vector<Shape> changed;
    std::vector<ShapeId> removed;
    std::uint64_t hash = m_wallsHash;
    std::int64_t segments = m_segments;
    for (const Shape& shape : shapes) {
        const Shape* old = m_walls.shape(shape.id);
        if (old && *old == shape) // so a host may set all of them on every tick
            continue;
        if (old) {
            hash -= hashOfShape(*old);
            segments -= old->edgeCount();
        }
        if (!shape.points.isEmpty()) {
            hash += hashOfShape(shape);
            segments += shape.edgeCount();
            changed.push_back(shape);
        } else if (old) {
            removed.push_back(shape.id);
        }
    }
    if (segments > limits::segments)
        throw Error(Message{"the walls would have %1 segments; the limit is %2"}.arg(segments, limits::segments));
    m_walls.update(changed, removed);
    m_wallsHash = hash;
    m_segments = segments;
}

Surroundings OwnWorld::hostileSurroundings() const
{
    const auto countIn = [&](std::string_view signal) { return wholeNumber(signals().value(signal), 0); };
    Surroundings around{.walls = &m_walls,
                        .signals = {signals(), countIn(Signals::bonusesLeftName), countIn(Signals::enemiesLeftName)},
                        .arena = m_walls.arena(),
                        .view = m_view};
    around.playerBefore = m_player ? m_player->hitbox.way.a : around.arena.centre();
    around.player = m_player ? m_player->hitbox.way.b : around.arena.centre();
    if (m_player) {
        around.isPlayerPresent = true;
        around.hitRadius = m_player->hitbox.radius;
        around.grazeRadius = m_player->grazeRadius;
        around.grazesOnce = true;
        around.hitsAllowed = m_player->hitsAllowed;
    }
    return around;
}

Surroundings OwnWorld::friendlySurroundings(const Surroundings& hostile) const
{
    const auto nearest = std::ranges::min_element(
        m_enemies, {}, [&](const Hitbox& enemy) { return distance(enemy.way.b, hostile.player); });
    const Vec2 farAbove = hostile.player - Vec2{0, 1e4};
    const Vec2 aimedAt = nearest == m_enemies.end() ? farAbove : nearest->way.b;
    return {.walls = &m_walls,
            .signals = hostile.signals,
            .arena = m_view,
            .view = m_view,
            .playerBefore = aimedAt,
            .player = aimedAt,
            .targets = m_enemies};
}

/// In the order of World::State::play().
void OwnWorld::step(const Budget& budget)
{
    m_events.clear();
    announceCancelled(std::exchange(m_cancelled, {}), Remains::Sparks);

    const Surroundings around = hostileSurroundings();
    const TickReport fire = hostile().step(around, budget);
    announceFire(fire, GLOAM_EVENT_SHOT);
    announceCancelled(fire.cancelled, fire.cancel.value_or(Remains::Sparks));
    announce(GLOAM_EVENT_GRAZE, fire.grazes, around.player);
    announce(GLOAM_EVENT_HIT, fire.hits, around.player);

    const TickReport ownFire = m_barrages[GLOAM_FRIENDLY].step(friendlySurroundings(around), budget);
    announceFire(ownFire, GLOAM_EVENT_OWN_SHOT);
    hostile().setSignals(ownFire.signals);
    if (ownFire.cancel)
        announceCancelled(hostile().cancelHostile(), *ownFire.cancel);
    for (const Strike& strike : ownFire.strikes)
        announce(GLOAM_EVENT_ENEMY_HIT, 1, strike.at, strike.target);

    const auto hasEnded = [this](int source) { return !placeOf(source); };
    std::erase_if(m_sources, hasEnded);
    std::erase_if(m_paused, hasEnded);
    if (m_player)
        m_player->hitbox.way.a = m_player->hitbox.way.b;
    for (Hitbox& enemy : m_enemies)
        enemy.way.a = enemy.way.b;
}

void OwnWorld::announce(GloamEventKind kind, int count, Vec2 at, int index)
{
    if (count > 0)
        m_events.push_back({.kind = kind, .count = count, .index = index, .color = 0xffffff, .x = at.x, .y = at.y});
}

void OwnWorld::announceFire(const TickReport& report, GloamEventKind shot)
{
    announce(shot, report.shots - report.shotsWithSound);
    for (const std::string& name : report.sounds) {
        if (const int sound = indexOfName(m_definitions.sounds, name); sound >= 0)
            announce(GLOAM_EVENT_SOUND, 1, {}, sound);
    }
}

void OwnWorld::announceCancelled(const Points& places, Remains remains)
{
    for (const Vec2 at : places)
        announce(GLOAM_EVENT_CANCEL, 1, at, int(remains == Remains::Items));
}

std::uint64_t OwnWorld::hash() const
{
    Hasher hasher;
    hasher.add(tick(), barrage(GLOAM_HOSTILE).hash(), barrage(GLOAM_FRIENDLY).hash(), m_wallsHash);
    hasher.add(m_view.min, m_view.max);
    for (const int source : m_paused)
        hasher.add(source);
    for (const auto& [name, value] : signals())
        hasher.add(std::string_view(name), value);
    const auto addHitbox = [&](const Hitbox& hitbox) { hasher.add(hitbox.way.a, hitbox.way.b, hitbox.radius); };
    std::ranges::for_each(m_enemies, addHitbox);
    if (m_player) {
        addHitbox(m_player->hitbox);
        hasher.add(m_player->grazeRadius, m_player->hitsAllowed);
    }
    return hasher.result();
}

} // namespace gloam::api
