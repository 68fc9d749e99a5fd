#include "core/sim/world.h"

#include "core/base/error.h"
#include "core/level/indexing.h"
#include "core/schema/validate.h"
#include "core/sim/world_state.h"

#include <array>

namespace gloam {

const char* keywordOf(Outcome outcome)
{
    constexpr std::array keywords{"playing", "won", "lost"};
    return keywords.at(std::size_t(outcome));
}

World::World(const Level& level, const WallIndex& index, const RunOptions& options)
    : m_state(std::make_unique<State>(level, index, options))
{
}

World::World() : World(Level{}, indexWalls(Level{})) {}

World::World(const World& other) : m_state(std::make_unique<State>(*other.m_state)) {}

World::World(World&& other) noexcept = default;

World& World::operator=(const World& other)
{
    if (m_state)
        *m_state = *other.m_state; // reuses the memory of the bullets
    else
        m_state = std::make_unique<State>(*other.m_state);
    return *this;
}

World& World::operator=(World&& other) noexcept = default;

World::~World() = default;

void World::step(const Input& input, const Budget& budget)
{
    m_state->step(*this, input, budget);
}

void World::addWall(const Wall& wall)
{
    validate(ConstRecord::of(wall));
    if (wall.id == noId || index().shape(wall.id))
        throw Error(translate("World", "a wall drawn during a run needs an id of its own, not %1").arg(wall.id));
    if (wall.when.isSet() || wall.motion->movesWhen.isSet())
        throw Error(translate("World", "a wall drawn during a run cannot have a condition"));
    m_state->addWall(wall);
}

const Level& World::level() const
{
    return *m_state->level;
}

const WallIndex& World::walls() const
{
    return m_state->walls;
}

const WallIndex& World::index() const
{
    return m_state->liveShapes.index();
}

Obstacles World::obstacles() const
{
    return {walls(), openDoors(), m_state->liveShapes.movers()};
}

Obstacles World::obstaclesAt(double fraction) const
{
    return {walls(), openDoors(), m_state->liveShapes.moversAt(fraction, m_state->conditions)};
}

const OpenDoors& World::openDoors() const
{
    return m_state->openDoors;
}

const RunOptions& World::options() const
{
    return m_state->options;
}

int World::tick() const
{
    return m_state->tick;
}

int World::clock() const
{
    return m_state->clock;
}

Outcome World::outcome() const
{
    return m_state->outcome;
}

const Signals& World::signals() const
{
    return m_state->signals;
}

bool World::isPresent(const Object& object) const
{
    return m_state->conditions.isPresent(object);
}

bool World::canComeOrGo(const Object& object) const
{
    return m_state->conditions.canComeOrGo(object);
}

double World::clockOf(const Object& object, double fraction) const
{
    return m_state->conditions.clockOf(object, fraction);
}

const Zones& World::zones() const
{
    return m_state->zones;
}

const Explored& World::explored() const
{
    return m_state->explored;
}

const LiveShapes& World::liveShapes() const
{
    return m_state->liveShapes;
}

const Player* World::player() const
{
    return m_state->player ? &*m_state->player : nullptr;
}

bool World::isStandIn() const
{
    return tick() < options().startTick;
}

Box World::view() const
{
    return viewAround(level(), player() ? player()->at : level().arena().centre());
}

const List<Token>& World::tokens() const
{
    return m_state->tokens;
}

Vec2 World::emitterPlace(std::ptrdiff_t emitter) const
{
    return m_state->emitters.placeOf(emitter);
}

std::span<const Enemy> World::enemies() const
{
    return m_state->enemies.all();
}

const Enemy* World::boss() const
{
    const std::span<const Enemy> all = enemies();
    const auto found = std::ranges::find_if(all, [](const Enemy& enemy) { return enemy.type->isBoss; });
    return found == all.end() ? nullptr : &*found;
}

const Barrage& World::barrage() const
{
    return m_state->barrage;
}

const Barrage* World::shots() const
{
    return m_state->weapons.barrage();
}

std::span<const Item> World::items() const
{
    return m_state->items.all();
}

int World::bulletCount() const
{
    return barrage().bullets().size();
}

std::span<const Event> World::events() const
{
    return m_state->events;
}

const List<int>& World::bossDeaths() const
{
    return m_state->bossDeaths;
}

Strings World::warnings() const
{
    return withoutRepeats(barrage().warnings() + (shots() ? shots()->warnings() : Strings()));
}

std::uint64_t World::hash() const
{
    Hasher hasher;
    hasher.add(tick(), outcome(), barrage().hash(), bossDeaths());
    if (const Player* live = player())
        hasher.add(live->at, live->health, live->mercy, live->hits, live->deaths, live->graze, live->score);
    if (shots())
        hasher.add(shots()->hash());
    for (const Item& item : items())
        hasher.add(item.kind, item.at);
    // A sum, since the order of tokens and the ids of doors do not change play.
    std::uint64_t things = 0;
    for (const Token& token : tokens())
        things += Hasher().add(token.kind, token.at).result();
    for (const ShapeId door : openDoors().ids())
        things += Hasher().add(index().shape(door)->points.first()).result();
    hasher.add(things);
    m_state->zones.addTo(hasher);
    m_state->emitters.addTo(hasher);
    m_state->enemies.addTo(hasher);
    return hasher.result();
}

bool World::hasSameFuture(const World& other) const
{
    // The next move overwrites these before anything reads them.
    const auto lastingPart = [](std::optional<Player> player) {
        if (player) {
            player->previous = {};
            player->bank = 0;
            player->isFocused = false;
        }
        return player;
    };
    return m_state->level == other.m_state->level &&
           lastingPart(m_state->player) == lastingPart(other.m_state->player) &&
           static_cast<const LastingState&>(*m_state) == *other.m_state;
}

std::size_t World::bytes() const
{
    return sizeof(State) + barrage().bytes() + (shots() ? shots()->bytes() : 0) + items().size_bytes() +
           m_state->conditions.bytes() + m_state->zones.bytes() + m_state->emitters.bytes() + m_state->enemies.bytes() +
           events().size_bytes() + tokens().size() * sizeof(Token);
}

} // namespace gloam
