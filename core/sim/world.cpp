#include "core/sim/world.h"

#include "core/base/error.h"
#include "core/base/validate.h"
#include "core/level/indexing.h"
#include "core/sim/world_state.h"

#include <QCoreApplication>

#include <array>

namespace gloam {

const char* keywordOf(Outcome outcome)
{
    constexpr std::array keywords{"playing", "won", "lost"};
    return keywords.at(std::size_t(outcome));
}

World::World(const Level& level, WallIndex walls, const RunOptions& options)
    : m_state(std::make_unique<State>(level, std::move(walls), options))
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

void World::step(const Input& input)
{
    m_state->step(*this, input);
}

void World::addWall(const Wall& wall)
{
    validate(ConstRecord::of(wall));
    if (wall.id == noId || walls().shape(wall.id))
        throw Error(QCoreApplication::translate("World", "a wall drawn during a run needs an id of its own, not %1")
                        .arg(wall.id));
    Level changed = level();
    changed.walls += wall;
    m_state->walls.update(std::array{shapeOf(wall)});
    m_state->level = std::make_shared<const Level>(std::move(changed));
}

const Level& World::level() const
{
    return *m_state->level;
}

const WallIndex& World::walls() const
{
    return m_state->walls;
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

const QList<Token>& World::tokens() const
{
    return m_state->tokens;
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

int World::bulletCount() const
{
    return barrage().bullets().size();
}

std::span<const Event> World::events() const
{
    return m_state->events;
}

const QList<int>& World::bossDeaths() const
{
    return m_state->bossDeaths;
}

QStringList World::warnings() const
{
    return barrage().warnings();
}

std::uint64_t World::hash() const
{
    Hasher hasher;
    hasher.add(tick(), outcome(), barrage().hash(), openDoors().ids(), bossDeaths());
    if (const Player* live = player())
        hasher.add(live->at, live->facing, live->health, live->mercy, live->hits, live->graze, live->score, live->keys);
    for (const Token& token : tokens())
        hasher.add(token.id, token.at);
    m_state->emitters.addTo(hasher);
    m_state->enemies.addTo(hasher);
    return hasher.result();
}

std::size_t World::bytes() const
{
    return sizeof(State) + barrage().bytes() + m_state->emitters.bytes() + m_state->enemies.bytes() +
           events().size_bytes() + tokens().size() * sizeof(Token);
}

} // namespace gloam
