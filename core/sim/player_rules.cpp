#include "core/sim/player_rules.h"

#include "core/base/angles.h"
#include "core/geometry/shapes/capsule.h"
#include "core/sim/poses.h"

namespace gloam {
namespace {

constexpr double facingDegreesPerTick = 20;
constexpr double bankPerTick = 0.2;
constexpr int grazesPerPoint = 20;
constexpr int itemsPerPower = 5;

const Token& usualToken()
{
    static const Token token;
    return token;
}

double turnedTowards(double facing, double wanted)
{
    const double turn = wrapDegrees(wanted - facing + 180) - 180;
    return wrapDegrees(std::abs(turn) <= facingDegreesPerTick ? wanted
                                                              : facing + std::copysign(facingDegreesPerTick, turn));
}

/// The first point of `way` that is within `reach` of `target`. There is one, or there very nearly is.
Vec2 firstWithin(const Segment& way, Vec2 target, double reach)
{
    if (distance(way.a, target) <= reach)
        return way.a;
    const double fraction = fractionToEnter({{target, target}, reach}, way.a, way.b - way.a);
    return fraction <= 1 ? lerp(way.a, way.b, fraction) : nearestOn(way, target);
}

/// Whether a player and a token that go these ways in the same time come within `reach`, with no wall between them.
bool meet(const Segment& playerWay, const Segment& tokenWay, double reach, const World& world)
{
    // The token is taken to stand where it ends, and the player to make up the difference.
    const Vec2 at = tokenWay.b;
    const Vec2 drift = at - tokenWay.a;
    const Segment way{playerWay.a + drift, playerWay.b};
    if (distance(way, at) > reach)
        return false;
    if (world.options().hasVersion1Rules())
        return true;
    const auto isClear = [&](Vec2 from, Vec2 to) { return isUnobstructed(world.obstacles(), from, to); };
    const auto touchesFrom = [&](Vec2 onWay) {
        const Vec2 driftToCome = way.a == way.b ? Vec2{} : drift * (distance(onWay, way.b) / distance(way.a, way.b));
        const Vec2 place = onWay - driftToCome;
        // The straight line of a fast slide can cut through a room that the player went round.
        return isClear(at - driftToCome, place) && (isClear(playerWay.a, place) || isClear(playerWay.b, place));
    };
    return touchesFrom(nearestOn(way, at)) || touchesFrom(firstWithin(way, at, reach)) ||
           touchesFrom(firstWithin({way.b, way.a}, at, reach));
}

Event eventOnPlayer(EventKind kind, const Player& player)
{
    return {.kind = kind, .at = player.at, .size = 2 * player.token->radius, .color = colorOf(*player.token).pixel()};
}

} // namespace

Vec2 startingPlace(const Level& level, const RunOptions& options, const Token& token)
{
    const Box trigger = options.from ? level.waves[options.from->wave].trigger : Box();
    return options.startAt.value_or(trigger.isEmpty() ? token.at : trigger.centre());
}

std::optional<Player> startingPlayer(const Level& level, const RunOptions& options)
{
    const Token* token = findToken(level, TokenKind::Player);
    if (!token && !options.startAt)
        return {};
    Player player{.token = token ? token : &usualToken(), .health = level.rules.health, .bombs = level.rules.bombs};
    player.at = player.previous = startingPlace(level, options, *player.token);
    if (options.lives && level.rules.lives != Rules::unlimitedLives)
        player.extraLives = *options.lives - level.rules.lives;
    const auto torch = std::ranges::find(level.lights, Follow::Player, &Light::follow);
    if (torch != level.lights.end())
        player.facing = wrapDegrees(torch->direction);
    return player;
}

Vec2 strideOf(const Token& token, Controls held)
{
    return movementOf(held) * (held.has(Control::Focus) ? token.focusSpeed : token.speed);
}

double topSpeedOf(const Token& token)
{
    return std::max(token.speed, token.focusSpeed);
}

const Token& playerTokenIn(const World& world)
{
    return world.player() ? *world.player()->token : usualToken();
}

Journey steer(Player& player, const Input& input, const Footing& footing, const World& world)
{
    const Vec2 way = movementOf(input.held);
    if (way != Vec2{})
        player.facing = turnedTowards(player.facing, angleOf(way));
    const double lean = (way.x > 0) - (way.x < 0);
    player.bank = std::clamp(lean, player.bank - bankPerTick, player.bank + bankPerTick);
    player.aim = input.aim;
    player.isFocused = input.held.has(Control::Focus);
    player.isInvulnerable = input.held.has(Control::Invulnerable);

    const Vec2 stride = strideOf(*player.token, input.held) * footing.pace + footing.push;
    Journey journey = world.obstacles().moveCircle(player.at, stride, player.token->radius, player.isCrushed);
    player.previous = player.at;
    player.at = journey.at;
    player.isCrushed = journey.isCrushed;
    return journey;
}

bool isUnobstructed(const Obstacles& obstacles, Vec2 token, Vec2 place)
{
    // A token that was snapped onto a wall lies on one side of it by rounding, and is to be had from both.
    const double hair = std::min(1.0 / 64, distance(token, place));
    const Vec2 inwards = normalized(token - place) * hair;
    const std::optional<WallHit> hit = obstacles.sweepPoint(place, token - inwards, Blocks::Movement);
    // One that is sunk in a solid is had by the part of it that sticks out.
    return !hit ||
           (obstacles.solidAt(token, Blocks::Movement) && obstacles.solidAt(hit->at + inwards, Blocks::Movement));
}

bool touches(const Player& player, const Token& token, const World& world)
{
    const Segment way{player.previous, player.at};
    const double reach = player.token->radius + token.radius;
    if (!token.motion->isMoving())
        return meet(way, {token.at, token.at}, reach, world);

    const std::vector<Pose> track = trackOf(token, world);
    const int chords = int(track.size()) - 1;
    for (int chord = 0; chord < chords; ++chord) {
        const Segment part{lerp(way.a, way.b, double(chord) / chords), lerp(way.a, way.b, double(chord + 1) / chords)};
        if (meet(part, {track[chord].carry(token.at), track[chord + 1].carry(token.at)}, reach, world))
            return true;
    }
    return false;
}

int hitsAllowedOn(const Player& player, const Rules& rules)
{
    if (player.isInvulnerable || player.mercy > 0 || player.pendingHits > 0)
        return 0;
    return rules.mercy > 0 ? 1 : std::numeric_limits<int>::max();
}

void applyTickReport(Player& player, const TickReport& report, const Turn& turn)
{
    const Rules& rules = turn.world.level().rules;
    ++player.score;
    for (int k = 0; k < report.grazes; ++k) {
        ++player.graze;
        player.score += player.graze / grazesPerPoint;
    }
    if (report.grazes > 0)
        turn.announce(eventOnPlayer(EventKind::Graze, player));

    player.mercy = std::max(0, player.mercy - 1);
    if (report.hits > 0) {
        player.pendingHits = std::min(report.hits, std::numeric_limits<int>::max() - player.hits);
        player.hits += player.pendingHits;
        player.bombWindow = player.bombs > 0 ? rules.bombWindow : 0;
        turn.announce(eventOnPlayer(EventKind::Hit, player));
    } else {
        player.bombWindow = std::max(0, player.bombWindow - 1);
    }
    if (player.pendingHits == 0 || player.bombWindow > 0)
        return;
    player.health = int(std::max<std::int64_t>(0, player.health - std::int64_t{rules.damage} * player.pendingHits));
    player.pendingHits = 0;
    player.mercy = rules.mercy;
    if (player.health == 0)
        turn.announce(eventOnPlayer(EventKind::Explosion, player));
}

bool useWeapons(Player& player, Controls held, const Rules& rules)
{
    const bool bombs = held.has(Control::Bomb) && !player.holdsBomb && player.bombs > 0;
    player.hasPressedFire = held.has(Control::Fire) && !player.holdsFire;
    player.holdsFire = held.has(Control::Fire);
    player.holdsBomb = held.has(Control::Bomb);
    if (!bombs)
        return false;
    --player.bombs;
    ++player.bombsUsed;
    player.hits -= player.pendingHits;
    player.pendingHits = 0;
    player.mercy = std::max(player.mercy, rules.bombSafety);
    return true;
}

int powerOf(const Player& player)
{
    return player.powerItems / itemsPerPower;
}

std::optional<int> livesLeft(const Player& player, const Rules& rules)
{
    if (rules.lives == Rules::unlimitedLives)
        return {};
    return std::max(0, rules.lives + player.extraLives - player.deaths);
}

void revive(Player& player, const Rules& rules)
{
    constexpr int leastSafety = 30;
    player.health = rules.health;
    player.mercy = std::max(rules.mercy, leastSafety);
    player.bombs = std::max(player.bombs, rules.bombs);
    player.powerItems = std::max(0, player.powerItems - itemsPerPower);
}

void give(Player& player, ItemKind item, const Rules& rules)
{
    constexpr int worthOfPoints = 200;
    constexpr int worthOfAnyOther = 10;
    player.score += item == ItemKind::Points ? worthOfPoints : worthOfAnyOther;
    if (item == ItemKind::Power)
        player.powerItems = std::min(player.powerItems + 1, rules.power * itemsPerPower);
    player.extraLives += int(item == ItemKind::Life);
    player.bombs += int(item == ItemKind::Bomb);
}

void give(Player& player, const Token& token, const Rules& rules)
{
    if (token.kind == TokenKind::Health)
        player.health = std::min(rules.health, player.health + amountOf(token));
    else if (token.kind == TokenKind::Bonus)
        player.score += amountOf(token);
    else if (!player.keys.contains(token.key))
        player.keys.append(token.key);
}

} // namespace gloam
