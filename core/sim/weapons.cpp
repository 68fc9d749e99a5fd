#include "core/sim/weapons.h"

#include "core/level/references.h"
#include "core/sim/player_rules.h"

namespace gloam {
namespace {

constexpr double up = -90;

} // namespace

Weapons::Weapons(const Level& level, const Token* token, const Tuning& tuning, std::uint64_t seed)
{
    if (!token || (token->shot.empty() && token->bomb.empty()))
        return;
    Patterns used = patternWithCallees(level.patterns, token->shot);
    for (const auto& [name, pattern] : patternWithCallees(level.patterns, token->bomb))
        used[name] = pattern;
    m_barrage.emplace(used, tuning, ~seed);
}

void Weapons::startBomb(const Turn& turn, const Player& player)
{
    if (!m_barrage)
        return;
    m_barrage->stop(m_bomb);
    m_bomb = m_barrage->start(player.token->bomb, {}, player.at, up, turn.world.signals());
}

void Weapons::restart()
{
    if (!m_barrage)
        return;
    m_barrage->stop(m_shot);
    m_barrage->stop(m_bomb);
    m_shot = 0;
}

/// The shot is paused between presses and not stopped, so that tapping fires no faster than holding.
void Weapons::runShot(const Turn& turn, const Player& player)
{
    const int power = int(turn.world.signals().value(Signals::powerName));
    if (power != m_power) {
        m_barrage->stop(m_shot);
        m_shot = 0;
        m_power = power;
    }
    const bool isDue = m_shot == 0 ? player.holdsFire : player.hasPressedFire && m_barrage->hasRunOut(m_shot);
    if (isDue) {
        m_barrage->stop(m_shot);
        m_shot = m_barrage->start(player.token->shot, {}, player.at, up, turn.world.signals());
    }
    m_barrage->setPaused(m_shot, !player.holdsFire);
}

TickReport Weapons::step(const Turn& turn, const Player& player, const Surroundings& hostile)
{
    if (!m_barrage)
        return {};
    runShot(turn, player);
    m_barrage->place(m_shot, player.at);
    m_barrage->place(m_bomb, player.at);

    std::vector<Hitbox> targets;
    std::vector<int> enemyOfTarget;
    for (int index = 0; const Enemy& enemy : turn.world.enemies()) {
        if (enemy.canBeHurt() && hostile.view.grown(enemy.type->width / 2).contains(enemy.at)) {
            targets.push_back({{enemy.previous, enemy.at}, enemy.type->width / 2});
            enemyOfTarget.push_back(index);
        }
        ++index;
    }
    const auto nearest =
        std::ranges::min_element(targets, {}, [&](const Hitbox& target) { return distance(target.way.b, player.at); });
    Surroundings around{.walls = hostile.walls,
                        .movers = hostile.movers,
                        .doors = hostile.doors,
                        .signals = hostile.signals,
                        .forcedSignals = hostile.forcedSignals,
                        .arena = hostile.view,
                        .view = hostile.view,
                        .player = nearest == targets.end() ? player.at - Vec2{0, 1e4} : nearest->way.b,
                        .targets = targets};
    around.playerBefore = around.player;
    around.signals.set(Signals::firingName, player.holdsFire);
    around.signals.set(Signals::focusedName, player.isFocused);

    TickReport report = m_barrage->step(around, turn.budget);
    for (Strike& strike : report.strikes)
        strike.target = enemyOfTarget[strike.target];
    return report;
}

} // namespace gloam
