#include "core/sim/world_state.h"

#include "core/level/indexing.h"
#include "core/sim/auto_beam.h"
#include "core/sim/player_rules.h"
#include "core/sim/poses.h"
#include "core/sim/world_hazards.h"

namespace gloam {
namespace {

constexpr int ticksThatDropsLie = 900;

/// A drop's id tells when it fell. Those of later ticks are lower, and all are below the ids of placed tokens.
Id idOfDrop(int tick)
{
    return -1 - tick;
}

std::unordered_map<ShapeId, std::ptrdiff_t> indexOfDoors(const Level& level)
{
    std::unordered_map<ShapeId, std::ptrdiff_t> index;
    for (std::ptrdiff_t k = 0; k < level.walls.size(); ++k) {
        if (level.walls[k].door)
            index.emplace(level.walls[k].id, k);
    }
    return index;
}

PhaseScripts phaseScriptsOf(const Level& level)
{
    PhaseScripts scripts;
    for (const auto& [name, type] : level.enemies) {
        for (const Phase& phase : type.phases)
            scripts[name].append(phase.steps);
    }
    return scripts;
}

} // namespace

World::State::State(const Level& authored, const WallIndex& index, const RunOptions& runOptions)
    : LastingState{.tokens = authored.tokens,
                   .emitters = Emitters(authored),
                   .enemies = Enemies(authored, runOptions),
                   .barrage = Barrage(authored.patterns, Tuning::of(runOptions.difficulty), runOptions.seed,
                                      phaseScriptsOf(authored)),
                   .weapons = Weapons(authored, findToken(authored, TokenKind::Player),
                                      Tuning::of(runOptions.difficulty), runOptions.seed),
                   .zones = Zones(authored.zones.size()),
                   .conditions = Conditions(authored, index, Tuning::of(runOptions.difficulty), runOptions.seed)},
      level(std::make_shared<Level>(authored)),
      walls(index.fixedPart()),
      liveShapes(authored, index, conditions),
      options(runOptions),
      tuning(Tuning::of(options.difficulty)),
      goal(goalOf(authored)),
      player(startingPlayer(*level, options))
{
    tokens.removeIf([](const Token& token) { return token.kind == TokenKind::Player; });
    updateSignals({}, Budget::unlimited());
}

void World::State::addWall(const Wall& wall)
{
    WallIndex index = liveShapes.index();
    index.update(std::array{shapeOf(wall)});
    // Only a level that a snapshot shares is copied, or each wall would cost as much as all before it.
    if (level.use_count() > 1)
        level = std::make_shared<Level>(*level);
    std::atomic_thread_fence(std::memory_order_acquire); // after the last reads through a copy that has just gone
    level->walls.append(wall);
    walls = index.fixedPart();
    liveShapes = LiveShapes(*level, index, conditions);
    if (wall.door)
        m_doorIndex = std::make_shared<DoorIndex>();
}

void World::State::step(const World& world, const Input& input, const Budget& budget)
{
    constexpr Work workOfTick = 300;
    constexpr Work workOfObject = 10;
    budget.spend(workOfTick + workOfObject * (tokens.size() + 4 * level->zones.size() + level->emitters.size() +
                                              level->waves.size() + 4 * liveShapes.index().movers().size()));
    std::erase_if(events, [&](const Event& event) { return clock + 1 - event.tick >= lifetimeOf(event.kind); });
    if (outcome == Outcome::Playing) {
        conditions.advance();
        liveShapes.follow(conditions);
        Loot loot;
        play({world, tuning, barrage, events, items, loot, budget}, input);
        ++tick;
        updateSignals(zones.signals(world), budget);
        explored.look(world);
    }
    ++clock;
}

void World::State::play(const Turn& turn, const Input& input)
{
    const bool isLive = player && !turn.world.isStandIn();
    bool touchedExit = false;
    bool isInHarm = false;
    if (isLive) {
        constexpr Work workOfPushing = 1000;
        const Journey journey = steer(*player, input, zones.footing(turn.world), turn.world);
        if (journey.steps > 0)
            turn.budget.spend(workOfPushing * journey.steps);
        touchedExit = touchTokens(turn);
        for (const ShapeId door : journey.doors)
            tryDoor(turn, door);
        isInHarm = crossZones(turn) || journey.isHurt || journey.isCrushed;
        if (useWeapons(*player, input.held, level->rules))
            dropBomb(turn);
    }

    emitters.step(turn);
    const Surroundings around = surroundings(turn.world);
    enemies.step(turn, around);
    TickReport report = barrage.step(around, turn.budget);
    emitters.followPatterns(barrage);
    turn.announceFire(report, EventKind::Shot);
    if (report.cancel)
        turn.leaveRemains(report.cancelled, *report.cancel);
    if (!isLive)
        return collect(turn, false);

    if (report.hits < around.hitsAllowed && (isInHarm || isTouchedByHazard(turn)))
        ++report.hits;
    applyTickReport(*player, report, turn);
    fireWeapons(turn, around);
    collect(turn, true);
    removeOldDrops();
    const bool hasDied = player->health == 0;
    if (hasDied)
        outcome = comeBack(turn) ? Outcome::Playing : Outcome::Lost;
    if (outcome == Outcome::Playing && isGoalMet(turn, touchedExit && !hasDied))
        outcome = Outcome::Won;
}

bool World::State::crossZones(const Turn& turn)
{
    const ZoneReport report = zones.step(turn.world);
    for (const std::string& sound : report.sounds)
        turn.playSound(sound);
    if (report.hasSwitched)
        turn.announce({.kind = EventKind::Switch, .at = player->at});
    if (report.hasNewCheckpoint)
        turn.announce({.kind = EventKind::Checkpoint, .at = *zones.checkpoint()});
    if (report.teleport)
        sendPlayerTo(turn, *report.teleport);
    return report.hurts;
}

bool World::State::isTouchedByHazard(const Turn& turn) const
{
    const Hitbox hitbox{{player->previous, player->at}, player->token->hitRadius + options.margin};
    bool isTouched = false;
    const auto test = [&](const Hazard& hazard) {
        isTouched = isTouched || hits(hazard, hitbox, shelterIn(turn.world));
    };
    forEachHurtingEnemy(turn.world, test);
    if (options.margin > 0)
        liveShapes.forEachHazard(turn.world, std::ref(test));
    return isTouched;
}

void World::State::sendPlayerTo(const Turn& turn, Vec2 place)
{
    turn.announce({.kind = EventKind::Arrival,
                   .at = player->at,
                   .to = place,
                   .size = 2 * player->token->radius,
                   .color = colorOf(*player->token).pixel()});
    player->at = player->previous = place;
    player->isCrushed = false;
    weapons.restart(); // or its satellites would sweep the whole way
    zones.noteArrival(turn.world);
}

bool World::State::comeBack(const Turn& turn)
{
    const bool hasLife = livesLeft(*player, level->rules) != 0;
    ++player->deaths;
    if (!hasLife)
        return false;
    revive(*player, level->rules);
    sendPlayerTo(turn, zones.checkpoint().value_or(startingPlace(*level, options, *player->token)));
    return true;
}

void World::State::updateSignals(Dictionary<double> named, const Budget& budget)
{
    for (const Enemy& enemy : enemies.all()) {
        if (enemy.seesPlayer && !enemy.type->sets.empty())
            named[enemy.type->sets] = 1;
    }
    Signals next{std::move(named)};
    next.set(barrage.signals());
    next.set(Signals::powerName, player ? powerOf(*player) : 0);
    next.set(options.forcedSignals);
    if (next.named != signals.named) // or else snapshots go on sharing them
        signals.named = std::move(next.named);
    const auto isPlacedBonus = [](const Token& token) { return token.kind == TokenKind::Bonus && token.id >= 0; };
    signals.bonusesLeft = int(std::ranges::count_if(std::as_const(tokens), isPlacedBonus));
    signals.enemiesLeft = enemies.waves().countLeft();
    conditions.judge(tick, signals, enemies.waves(), budget);
    liveShapes.follow(conditions);
}

bool World::State::touchTokens(const Turn& turn)
{
    bool touchedExit = false;
    for (std::ptrdiff_t k = tokens.size() - 1; k >= 0; --k) {
        const Token& token = std::as_const(tokens)[k];
        if (!conditions.isPresent(token) || !touches(*player, token, turn.world))
            continue;
        if (token.kind == TokenKind::Exit) {
            touchedExit = true;
            continue;
        }
        give(*player, token, level->rules);
        turn.announce({.kind = EventKind::Pickup,
                       .at = placeOf(token, turn.world),
                       .size = 2 * token.radius,
                       .color = colorOf(token).pixel()});
        tokens.removeAt(k);
    }
    return touchedExit;
}

void World::State::tryDoor(const Turn& turn, ShapeId door)
{
    const Wall& wall = std::as_const(level->walls)[m_doorIndex->get([&] { return indexOfDoors(*level); }).at(door)];
    const std::string& key = wall.door->key;
    if (!key.empty() && !player->keys.contains(key))
        return;
    openDoors.insert(door);
    const Box box = Box::of(wall.motion->isMoving() ? motionPoseOf(wall, turn.world).carry(wall.points) : wall.points);
    turn.announce(
        {.kind = EventKind::Door, .at = box.centre(), .size = length(box.size()), .color = keyColor(key).pixel()});
}

Surroundings World::State::surroundings(const World& world) const
{
    Surroundings around{.walls = &walls,
                        .movers = liveShapes.movers(),
                        .doors = openDoors,
                        .signals = signals,
                        .forcedSignals = options.forcedSignals,
                        .arena = level->arena(),
                        .view = world.view()};
    around.playerBefore = player ? player->previous : around.arena.centre();
    around.player = player ? player->at : around.arena.centre();
    if (player && !world.isStandIn()) {
        around.isPlayerPresent = true;
        around.hitRadius = player->token->hitRadius + options.margin;
        around.grazeRadius = player->token->grazeRadius;
        around.grazesThroughWalls = options.hasVersion1Rules();
        around.grazesOnce = level->rules.grazesOnce;
        around.hitsAllowed = hitsAllowedOn(*player, level->rules);
    }
    return around;
}

void World::State::dropBomb(const Turn& turn)
{
    turn.announce({.kind = EventKind::Bomb, .at = player->at, .color = colorOf(*player->token).pixel()});
    turn.leaveRemains(barrage.cancelHostile(), Remains::Sparks);
    weapons.startBomb(turn, *player);
}

void World::State::fireWeapons(const Turn& turn, const Surroundings& around)
{
    const TickReport report = weapons.step(turn, *player, around);
    turn.announceFire(report, EventKind::OwnShot);
    barrage.setSignals(report.signals);
    if (report.cancel)
        turn.leaveRemains(barrage.cancelHostile(), *report.cancel);
    if (!report.strikes.empty())
        enemies.strike(turn, report.strikes);
    if ((tick + 1) % ticksPerBeam == 0 && hasAutoBeam(*level))
        fireAutoBeam(turn);
}

void World::State::fireAutoBeam(const Turn& turn)
{
    const Segment beam = autoBeamOf(turn.world);
    Event fired = {.kind = EventKind::Beam, .at = beam.a, .to = beam.b, .size = 2 * player->token->radius};
    fired.color = colorOf(*player->token).pixel();
    turn.announce(fired);
    enemies.strike(turn, beam);
}

void World::State::collect(const Turn& turn, bool isLive)
{
    for (int k = 0; k < turn.loot.bosses; ++k)
        bossDeaths.append(clock + 1);
    const List<ItemKind> collected = items.all().empty()
                                         ? List<ItemKind>()
                                         : items.step(isLive ? &*player : nullptr, turn.world.view(), level->arena());
    if (!isLive)
        return;
    player->score += turn.loot.score;
    for (Token& drop : turn.loot.drops) {
        drop.id = idOfDrop(tick);
        tokens.append(drop);
    }
    for (const ItemKind item : collected)
        give(*player, item, level->rules);
    if (!collected.isEmpty())
        turn.announce({.kind = EventKind::Item, .at = player->at});
}

void World::State::removeOldDrops()
{
    // Searching first leaves the list shared with the snapshots.
    const auto isOld = [&](const Token& token) {
        return token.id < 0 && token.id >= idOfDrop(tick - ticksThatDropsLie);
    };
    if (std::ranges::any_of(std::as_const(tokens), isOld))
        tokens.removeIf(isOld);
}

bool World::State::isGoalMet(const Turn& turn, bool touchedExit) const
{
    if (options.from && options.from->isAlone)
        return turn.loot.hasStartingPhaseEnded;
    switch (goal) {
    case Goal::Exit:
        return touchedExit;
    case Goal::Survive:
        return tick + 1 >= level->rules.duration;
    case Goal::Boss:
        return !bossDeaths.isEmpty() && !turn.world.boss() && !enemies.isBossToCome();
    case Goal::Endless:
        break;
    }
    return false;
}

} // namespace gloam
