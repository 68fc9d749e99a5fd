#include "core/render/sparks.h"

#include "core/base/angles.h"
#include "core/base/random.h"
#include "core/render/art/colors.h"
#include "core/sim/world.h"

namespace gloam {
namespace {

/// Sparks that fly out from a point, slowing down and fading.
struct Spray {
    int count;
    double reach; // how far the fastest gets
    double ticks;
    double radius;
    bool isRing = false; // all are evenly spaced and equally fast
};

void addSpray(StrokeLayer& layer, const Spray& spray, const Event& event, Pixel color, double age)
{
    if (age >= spray.ticks)
        return;
    Random random(event.seed, std::uint64_t(spray.count));
    for (int index = 0; index < spray.count; ++index) {
        const double degrees = spray.isRing ? 360.0 * index / spray.count : random.between(0, 360);
        const Vec2 way = heading(degrees) * (spray.isRing ? 1 : std::sqrt(random.between(0.05, 1)));
        const double life = spray.ticks * (spray.isRing ? 1 : random.between(0.55, 1));
        if (age < life) {
            addSpark(layer, {color, spray.radius, 1 - age / life}, age, [&](double when) {
                const double left = 1 - when / spray.ticks;
                return event.at + way * (spray.reach * (1 - left * left * left));
            });
        }
    }
}

/// A ball of light that swells and fades.
void addFlash(StrokeLayer& layer, Vec2 at, Pixel color, double width, double fraction)
{
    if (fraction >= 1)
        return;
    const double swollen = width * (0.6 + 0.6 * fraction);
    const double opacity = (1 - fraction) * (1 - fraction);
    layer.add({at, at}, {glowing(color, 0.55 * opacity), swollen, swollen});
    layer.add({at, at}, {glowing(whitePixel, 0.8 * opacity), swollen / 2.5, swollen / 2.5});
}

void addExplosion(StrokeLayer& layer, const Event& event, double age, bool isCalm)
{
    constexpr Pixel ember = 0xffffa040;
    const double size = std::clamp(event.size, 30.0, 400.0);
    if (!isCalm)
        addFlash(layer, event.at, ember, size * 1.2, age / 16);
    addSpray(layer, {int(size * 0.4), size * 1.15, 30 + size / 6, 1.8}, event, event.color, age);
    addSpray(layer, {int(size * 0.3), size * 0.75, 24 + size / 6, 1.4}, event, ember, age);
}

/// Sparks scatter where the player was, and close in on where they are, which leads the eye there.
void addArrival(StrokeLayer& layer, const Event& event, double age, bool isCalm)
{
    constexpr int count = 16;
    constexpr double ticks = 26;
    constexpr double reach = 70;
    addSpray(layer, {12, 34, 22, 1.3}, event, teleportPixel, age);
    if (!isCalm)
        addFlash(layer, event.to, teleportPixel, 50, age / 14);
    for (int index = 0; index < count && age < ticks; ++index) {
        addSpark(layer, {teleportPixel, 1.6, std::min(1.0, 2 * (1 - age / ticks))}, age, [&](double when) {
            const double left = 1 - when / ticks;
            return event.to + heading(360.0 * index / count) * (event.size / 2 + reach * left * left);
        });
    }
}

/// A shock wave that spreads to `reach`, slowing down and fading.
void addShockWave(StrokeLayer& layer, Vec2 at, Pixel color, double reach, double fraction)
{
    constexpr int sides = 64;
    if (fraction >= 1)
        return;
    const double left = 1 - fraction;
    const double radius = reach * (1 - left * left);
    const Nib nib{faded(mix(color, whitePixel, 0.3), 0.8 * left), 1 + 2 * left, 1.5};
    for (int side = 0; side < sides; ++side)
        layer.add({at + heading(360.0 * side / sides) * radius, at + heading(360.0 * (side + 1) / sides) * radius},
                  nib);
}

void addBomb(StrokeLayer& layer, const Event& event, double age, bool isCalm)
{
    if (!isCalm)
        addFlash(layer, event.at, event.color, 240, age / 24);
    addShockWave(layer, event.at, event.color, 520, age / 45);
    addShockWave(layer, event.at, event.color, 300, age / 55);
    addSpray(layer, {48, 240, 50, 1.6}, event, event.color, age);
}

/// A cross that rises and shrinks. It is plain, since thousands may show at once.
void addGlint(StrokeLayer& layer, const Event& event, double age)
{
    const double left = std::max(1 - age / lifetimeOf(event.kind), 0.0);
    const Vec2 at = event.at - Vec2{0, age * 0.4};
    for (const Vec2 arm : {Vec2{6 * left, 0}, Vec2{0, 6 * left}})
        layer.add({at - arm, at + arm}, {faded(0xffffd98a, 0.8 * left), 1});
}

void addBeam(StrokeLayer& layer, const Event& event, double age, bool isCalm)
{
    constexpr double fadeTicks = 6;
    constexpr double halfGap = 7;
    if (age >= fadeTicks)
        return;
    const double strength = (1 - age / fadeTicks) * (isCalm ? 0.3 : 1);
    const Vec2 aside = perpendicular(normalized(event.to - event.at)) * halfGap;
    for (const Vec2 shift : {aside, -aside}) {
        const Segment beam{event.at + shift, event.to + shift};
        layer.add(beam, {glowing(0x3c9cff, 0.6 * strength), 7, 7});
        layer.add(beam, {glowing(0xd8f0ff, strength), 1.8});
    }
}

void addEventSparks(StrokeLayer& layer, const Event& event, double age, bool isCalm)
{
    switch (event.kind) {
    case EventKind::Graze:
        return addSpray(layer, {1, 34, 14, 1}, event, 0xffcfe8ff, age);
    case EventKind::Hit:
        if (!isCalm)
            addFlash(layer, event.at, 0xffff3355, 60, age / 12);
        return addSpray(layer, {18, 60, 28, 1.6}, event, 0xffff4466, age);
    case EventKind::Switch:
        return addSpray(layer, {8, 26, 18, 1.3, true}, event, switchPixel, age);
    case EventKind::Checkpoint:
        addSpray(layer, {10, 30, 40, 1.3, true}, event, checkpointPixel, age);
        return addSpray(layer, {20, 60, 40, 1.6, true}, event, checkpointPixel, age);
    case EventKind::Arrival:
        return addArrival(layer, event, age, isCalm);
    case EventKind::Pickup:
    case EventKind::Door:
        return addSpray(layer, {14, 38, 28, 1.5, true}, event, event.color, age);
    case EventKind::EnemyHit:
        return addSpray(layer, {7, 36, 15, 1.3}, event, 0xffffe0a0, age);
    case EventKind::Explosion:
        return addExplosion(layer, event, age, isCalm);
    case EventKind::Bomb:
        return addBomb(layer, event, age, isCalm);
    case EventKind::Cancel:
        return addGlint(layer, event, age);
    case EventKind::Item:
        return addSpray(layer, {2, 20, 12, 0.9}, event, 0xffffe9a8, age);
    case EventKind::Card: // the waves run backwards, and gather on the boss
        for (const double reach : {150, 260})
            addShockWave(layer, event.at, event.color, reach, age < 40 ? 1 - age / 40 : 1);
        return;
    case EventKind::PhaseEnd:
        if (event.size > 0)
            addSpray(layer, {32, 170, 50, 1.6, true}, event, switchPixel, age);
        return addShockWave(layer, event.at, event.color, 420, age / 40);
    case EventKind::Sound:
    case EventKind::OwnShot:
    case EventKind::Shot:
    case EventKind::Beam:
        return;
    }
}

} // namespace

void addSpark(StrokeLayer& layer, const Spark& spark, Vec2 head, Vec2 tail, double ticks)
{
    constexpr double lossPerTick = 0.2231; // -ln 0.8
    const double width = 2 * spark.radius;
    if (distance(head, tail) > spark.radius)
        layer.add({head, tail}, {glowing(spark.color, spark.opacity), width * 0.8, 0, lossPerTick * ticks});
    layer.add({head, head}, {glowing(spark.color, spark.opacity * 0.25), width * 2, width * 2});
    layer.add({head, head}, {glowing(mix(spark.color, whitePixel, 0.15), spark.opacity), width});
}

double timeShown(const World& world, const RenderOptions& options)
{
    return world.clock() - (1 - options.fraction);
}

void addEvents(StrokeLayer& beams, StrokeLayer& sparks, const World& world, const RenderOptions& options)
{
    for (const Event& event : world.events()) {
        const double age = std::max(timeShown(world, options) - event.tick, 0.0);
        if (event.kind == EventKind::Beam)
            addBeam(beams, event, age, options.reducedFlashing);
        else
            addEventSparks(sparks, event, age, options.reducedFlashing);
    }
}

} // namespace gloam
