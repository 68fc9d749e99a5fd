#include "core/sim/lights.h"

#include "core/barrage/barrage.h"
#include "core/base/angles.h"
#include "core/base/random.h"
#include "core/sim/world.h"

#include <array>

namespace gloam {
namespace {

using LightChannels = std::array<double, 3>;

LightChannels channelsOf(Color color)
{
    return {color.red / 255.0, color.green / 255.0, color.blue / 255.0};
}

double smoothstep(double fraction)
{
    return fraction * fraction * (3 - 2 * fraction);
}

/// Wanders smoothly between 0 and 1, differently for each light.
double flickerNoise(Id light, double time)
{
    constexpr double ticksPerFlicker = 5;
    const double place = time / ticksPerFlicker;
    const double knot = std::floor(place);
    const auto valueAt = [&](double at) { return Random(light, std::uint64_t(at)).unit(); };
    return valueAt(knot) + (valueAt(knot + 1) - valueAt(knot)) * smoothstep(place - knot);
}

double sweepAngle(const Light& light, double fractionOfPeriod)
{
    return light.sweep >= 180 ? 360 * fractionOfPeriod : light.sweep * heading(360 * fractionOfPeriod).y;
}

double carriedDirection(const Light& torch, const Player& player)
{
    return torch.aim == TorchAim::Pointer && player.aim ? *player.aim : player.facing;
}

/// What a bitmap light lets through at `offset` from its centre.
LightChannels imageTint(const Light& light, const LightPose& pose, Vec2 offset)
{
    const Image image = light.image.pixels();
    if (image.isNull())
        return {1, 1, 1};
    const Vec2 fraction = rotated(offset, -pose.direction) / (2 * light.radius) + Vec2{0.5, 0.5};
    return channelsOf(Color::of(image.at(std::clamp(int(fraction.x * image.width()), 0, image.width() - 1),
                                         std::clamp(int(fraction.y * image.height()), 0, image.height() - 1))));
}

LightChannels lightFrom(const Light& light, const World& world, Vec2 point)
{
    const LightPose pose = poseOf(light, world);
    const Vec2 offset = point - pose.at;
    const double reach = length(offset);
    if (reach >= light.radius)
        return {};
    if (reach > 0 && std::abs(wrapDegrees(angleOf(offset) - pose.direction + 180) - 180) > light.spread / 2)
        return {};
    if (light.shadows && !world.obstacles().sees(pose.at, point))
        return {};

    const double falloff = falloffOf(light, reach / light.radius);
    const LightChannels tint = imageTint(light, pose, offset);
    LightChannels channels = channelsOf(light.color);
    for (std::size_t k = 0; k < channels.size(); ++k)
        channels[k] *= tint[k] * pose.intensity * falloff;
    return channels;
}

} // namespace

LightPose poseOf(const Light& light, const World& world, double fraction, std::optional<Vec2> pointer)
{
    const double time = std::max(0.0, world.clock() - 1 + fraction);
    const double ownTime = light.motion->movesWhen.isSet() ? world.clockOf(light, fraction) : time;
    const double periods = ownTime / light.motion->period + light.motion->phase;
    const double fractionOfPeriod = periods - std::floor(periods);

    LightPose pose{light.at, light.direction, world.isPresent(light) ? light.intensity : 0};
    const Player* player = world.player();
    if (light.follow == Follow::Player && player) {
        pose.at = lerp(player->previous, player->at, fraction);
        const bool looksAtPointer = light.aim == TorchAim::Pointer && pointer && world.isStandIn();
        pose.direction = looksAtPointer ? angleOf(*pointer - pose.at) : carriedDirection(light, *player);
    } else if (light.follow == Follow::Pointer && pointer) {
        pose.at = *pointer;
    } else if (light.motion->isMoving()) {
        const Pose carried = poseAt(light.motion.read(), pivotOf(light), ownTime);
        pose.at = carried.carry(light.at);
        pose.direction += carried.angle;
    }
    if (light.sweep > 0)
        pose.direction += sweepAngle(light, fractionOfPeriod);
    if (light.flicker > 0)
        pose.intensity *= 1 - light.flicker * flickerNoise(light.id, time);
    return pose;
}

double falloffOf(const Light& light, double fraction)
{
    return light.falloff == Falloff::Flat ? 1 : 1 - smoothstep(fraction);
}

List<Light> lightsOf(const Laser& laser)
{
    if (laser.glow == 0 || laser.look.isWarning)
        return {};
    const double whole = lengthOf(laser.line);
    // A radius apart, smooth lights add up to an even band.
    constexpr double most = 24;
    const int count = int(std::clamp(std::ceil(whole / laser.glow), 1.0, most));
    Hsv color = Color{laser.look.red, laser.look.green, laser.look.blue}.hsv();
    color.value = 255;
    List<Light> lights;
    for (int k = 0; k < count; ++k) {
        const double along = whole * (k + 0.5) / count;
        for (const Vec2 at : partOf(laser.line, along, along).mid(0, 1))
            lights.append({.at = at, .radius = laser.glow, .color = Color::of(color)});
    }
    return lights;
}

double brightnessAt(const World& world, Vec2 point, Torches torches)
{
    const Vec2 underTorch = torches == Torches::AreBrought && world.player() ? world.player()->at : point;
    LightChannels sum = channelsOf(world.level().ambient);
    for (const Light& light : world.level().lights) {
        const Vec2 place = light.follow == Follow::Player ? underTorch : point;
        if (light.follow != Follow::Pointer)
            std::ranges::transform(sum, lightFrom(light, world, place), sum.begin(), std::plus());
    }
    for (const Barrage* barrage : {&world.barrage(), world.shots()}) {
        for (const Laser& laser : barrage ? barrage->lasers() : std::span<const Laser>()) {
            for (Light light : lightsOf(laser)) {
                light.color = {255, 255, 255}; // a laser's colour never changes play
                std::ranges::transform(sum, lightFrom(light, world, point), sum.begin(), std::plus());
            }
        }
    }
    return std::min(1.0, std::ranges::max(sum));
}

double torchDirection(const Level& level, const Player& player)
{
    const auto torch = std::ranges::find(level.lights, Follow::Player, &Light::follow);
    return torch == level.lights.end() ? player.facing : carriedDirection(*torch, player);
}

bool usesAim(const Level& level)
{
    return std::ranges::any_of(level.lights, [](const Light& light) {
        return light.follow == Follow::Player && light.aim == TorchAim::Pointer;
    });
}

} // namespace gloam
