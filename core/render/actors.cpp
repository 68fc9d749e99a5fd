#include "core/render/actors.h"

#include "core/base/angles.h"
#include "core/render/art/colors.h"
#include "core/render/art/emblems.h"
#include "core/sim/lights.h"
#include "core/sim/poses.h"
#include "core/sim/world.h"

namespace gloam {
namespace {

/// In sixteen steps, since each takes sprites of its own.
std::uint8_t opacityStep(double opacity)
{
    return std::uint8_t(std::lround(opacity * 15) * 17);
}

Figure figureOf(const Token& token)
{
    constexpr std::array byKind{Motif::Pawn, Motif::Exit, Motif::Key, Motif::Health, Motif::Bonus};
    return {.motif = byKind.at(std::size_t(token.kind)),
            .detail = std::uint8_t(sidesOf(token)),
            .radius = float(token.radius)};
}

void addEmitters(FigureLayer& bodies, const World& world, const RenderOptions& options)
{
    const double fraction = fractionOfMove(world, options);
    for (std::ptrdiff_t index = 0; index < world.level().emitters.size(); ++index) {
        const Emitter& emitter = world.level().emitters[index];
        if (!isShown(emitter, world, options))
            continue;
        const bool isSentry = emitter.sentry != Sentry::Off;
        const Vec2 lag = placeOf(emitter, world, fraction) - placeOf(emitter, world);
        bodies.add({.motif = Motif::Emitter, .detail = isSentry, .radius = 11}, isSentry ? 0xffff9f43 : 0xffff5c8a,
                   world.emitterPlace(index) + lag, emitter.direction + motionPoseOf(emitter, world, fraction).angle);
    }
}

/// A turret turns to the player, unless it has to look for them.
double angleShown(const Enemy& enemy, Vec2 at, const Player* player)
{
    if (enemy.type->sight || enemy.type->look != EnemyLook::Turret)
        return enemy.facing;
    return player ? angleOf(player->at - at) : 90;
}

void addEnemies(FigureLayer& bodies, FigureLayer& marks, Wardrobe& wardrobe, const World& world,
                const RenderOptions& options)
{
    constexpr std::array byLook{Motif::Flyer, Motif::Diver, Motif::Turret, Motif::Boss, Motif::Guard};
    constexpr Pixel shieldPixel = 0xff9fd8ff;
    constexpr int flashTicks = 3;
    for (const Enemy& enemy : world.enemies()) {
        const Vec2 at = lerp(enemy.previous, enemy.at, fractionOfMove(world, options));
        const bool isFlashing =
            !options.reducedFlashing && enemy.lastHit && world.clock() - *enemy.lastHit < flashTicks;
        const EnemyType& type = *enemy.type;
        const double degrees = angleShown(enemy, at, world.player());
        if (Costume* costume = wardrobe.find(type.sprite)) {
            bodies.add(*costume, type.width / 2, faded(costume->tintOn(type.color.pixel()), enemy.opacity), at,
                       degrees);
            const double flash = type.isBoss ? 0.15 : 0.7; // a boss is under fire all the time, and must still be seen
            if (isFlashing)
                bodies.add(*costume, type.width / 2, glowing(whitePixel, flash * enemy.opacity), at, degrees);
        } else {
            bodies.add({.motif = byLook.at(std::size_t(type.look)),
                        .detail = enemy.isDamaged,
                        .opacity = opacityStep(enemy.opacity),
                        .radius = float(type.width / 2)},
                       mix(type.color.pixel(), whitePixel, isFlashing ? 0.4 : 0), at, degrees);
        }
        if (!enemy.canBeHurt()) {
            bodies.add({.motif = Motif::Shield,
                        .opacity = opacityStep(enemy.opacity),
                        .radius = float(enemy.type->width * 0.7)},
                       shieldPixel, at);
        }
        if (enemy.seesPlayer)
            marks.add({.motif = Motif::Alert, .radius = 7}, alarmPixel, at - Vec2{0, enemy.type->width / 2 + 11});
    }
}

/// While it cannot be hit after a hit, the player blinks.
double playerOpacity(const Player& player, const RenderOptions& options)
{
    constexpr int blinkTicks = 10;
    if (player.mercy == 0)
        return 1;
    if (options.reducedFlashing)
        return 0.6;
    return player.mercy / blinkTicks % 2 == 0 ? 0.35 : 0.85;
}

void addPlayer(FigureLayer& bodies, FigureLayer& marks, Wardrobe& wardrobe, const World& world,
               const RenderOptions& options)
{
    const Player& player = *world.player();
    const Token& token = *player.token;
    const Vec2 at = lerp(player.previous, player.at, fractionOfMove(world, options));
    const bool isAiming = world.level().rules.laser == BeamAim::Torch;

    Figure figure = figureOf(token);
    figure.opacity = opacityStep(playerOpacity(player, options));
    if (token.look == PlayerLook::Ship) {
        figure.motif = Motif::Ship;
        figure.detail = std::uint8_t(bankSteps + (isAiming ? 0 : std::lround(player.bank * bankSteps)));
    }
    const Pixel color = colorOf(token).pixel();
    const double degrees = isAiming ? torchDirection(world.level(), player) : 270;
    if (Costume* costume = wardrobe.find(token.sprite)) {
        const bool walks = !isAiming && token.look != PlayerLook::Ship && token.shot.empty();
        bodies.add(*costume, token.radius, faded(costume->tintOn(color), playerOpacity(player, options)), at,
                   walks ? player.facing : degrees);
    } else {
        bodies.add(figure, color, at, degrees);
    }
    if (player.pendingHits > 0) { // rings close in, as the time for a bomb runs out
        const float radius = float(token.radius) + 4 * float(std::min(player.bombWindow, 15));
        for (const float size : {1.0f, 0.7f})
            marks.add({.motif = Motif::GrazeRing, .radius = radius * size}, alarmPixel, at);
    }
    if (player.isFocused) {
        marks.add({.motif = Motif::GrazeRing, .radius = float(token.grazeRadius)}, color, at);
        marks.add({.motif = Motif::HitPoint, .radius = float(token.hitRadius)}, 0xffff3355, at);
    }
}

} // namespace

double fractionOfMove(const World& world, const RenderOptions& options)
{
    return world.clock() > world.tick() ? 1 : options.fraction;
}

bool showsFire(const World& world)
{
    return world.outcome() != Outcome::Won || world.clock() == world.tick();
}

Affine affineOf(const Pose& pose)
{
    return Affine::shift(pose.at) * Affine::turn(pose.angle) * Affine::shift(-pose.pivot);
}

bool isShown(const Object& object, const World& world, const RenderOptions& options)
{
    if (options.onlyFixed && (object.motion->isMoving() || object.when.isSet()))
        return false;
    return world.isPresent(object) && !options.hiddenLayers.contains(object.layer);
}

void addTokens(FigureLayer& layer, Wardrobe& wardrobe, const World& world, const RenderOptions& options)
{
    const Emblems emblems(world.level());
    for (const Token& token : world.tokens()) {
        // An exit that waits for something still shows where to go.
        const bool isWaiting =
            token.kind == TokenKind::Exit && !world.isPresent(token) && !options.hiddenLayers.contains(token.layer);
        if (!isWaiting && !isShown(token, world, options))
            continue;
        Figure figure = figureOf(token);
        if (isWaiting)
            figure.opacity = 64;
        if (token.kind == TokenKind::Key)
            figure.emblem = emblems.of(token.key);
        const double fraction = fractionOfMove(world, options);
        const Vec2 at = placeOf(token, world, fraction);
        const Pixel color = colorOf(token).pixel();
        if (Costume* costume = wardrobe.find(token.sprite)) {
            layer.add(*costume, token.radius, faded(costume->tintOn(color), figure.opacity / 255.0), at,
                      costume->sprite().facing.value_or(0) + motionPoseOf(token, world, fraction).angle);
        } else {
            layer.add(figure, color, at);
        }
    }
}

void addItems(FigureLayer& layer, const World& world, double fraction)
{
    struct Look {
        Pixel color;
        float radius;
    };
    // In the order of ItemKind.
    constexpr std::array<Look, 5> looks{
        {{0xff4f8dff, 5.5}, {0xffff7a3c, 5.5}, {0xffff6fc0, 8}, {0xff4fdc7c, 8}, {0xffe6c850, 4}}};
    for (const Item& item : world.items()) {
        const Look& look = looks.at(std::size_t(item.kind));
        layer.add({.motif = Motif::Item, .detail = std::uint8_t(item.kind), .radius = look.radius}, look.color,
                  item.at - item.velocity * (1 - fraction));
    }
}

void addActors(FigureLayer& bodies, FigureLayer& marks, Wardrobe& wardrobe, const World& world,
               const RenderOptions& options)
{
    addEmitters(bodies, world, options);
    addEnemies(bodies, marks, wardrobe, world, options);
    const Player* player = world.player();
    if (player && world.outcome() != Outcome::Lost && !options.hiddenLayers.contains(player->token->layer))
        addPlayer(bodies, marks, wardrobe, world, options);
}

} // namespace gloam
