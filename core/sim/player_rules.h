// How the player starts, moves, and takes hits and grazes.
#pragma once

#include "core/sim/turn.h"
#include "core/sim/zones.h"

namespace gloam {

/// A run that starts at a phase of a wave with a trigger starts in that.
Vec2 startingPlace(const Level& level, const RunOptions& options, const Token& token);

/// Empty if the level has no player token and `options` give no place.
std::optional<Player> startingPlayer(const Level& level, const RunOptions& options);

/// The player's token, or the usual one in a level with no player.
const Token& playerTokenIn(const World& world);

/// Moves the player for one tick, in which the movers push them.
Journey steer(Player& player, const Input& input, const Footing& footing, const World& world);

/// How far `held` moves a player with this token in a tick, where nothing is in the way.
Vec2 strideOf(const Token& token, Controls held);

/// The most that a player with this token moves in a tick. Their focus speed may be the higher one.
double topSpeedOf(const Token& token);

/// Whether no wall that blocks movement lies between a token's centre and a player at `place`. A solid
/// that the centre lies in does not count.
bool isUnobstructed(const Obstacles& obstacles, Vec2 token, Vec2 place);
inline bool isUnobstructed(const WallIndex& walls, const OpenDoors& open, Vec2 token, Vec2 place)
{
    return isUnobstructed({walls, open}, token, place);
}

/// Whether the player's circle met `token` during the last move, with nothing between them.
bool touches(const Player& player, const Token& token, const World& world);

/// How many bullets can hit the player on the coming tick.
int hitsAllowedOn(const Player& player, const Rules& rules);

/// Applies one tick's hits and grazes, and its score. While a bomb could undo a hit, its damage waits.
void applyTickReport(Player& player, const TickReport& report, const Turn& turn);

/// Notes which of fire and bomb are held. Returns whether a bomb goes off, which it takes from the stock.
bool useWeapons(Player& player, Controls held, const Rules& rules);

/// From 0 to Rules::power.
int powerOf(const Player& player);
/// Empty if they have no limit.
std::optional<int> livesLeft(const Player& player, const Rules& rules);
/// For a player who comes back.
void revive(Player& player, const Rules& rules);

void give(Player& player, ItemKind item, const Rules& rules);
/// Applies a key or a pickup.
void give(Player& player, const Token& token, const Rules& rules);

} // namespace gloam
