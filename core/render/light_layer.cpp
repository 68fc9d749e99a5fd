#include "core/render/light_layer.h"

#include "core/barrage/barrage.h"
#include "core/base/angles.h"
#include "core/base/parallel.h"
#include "core/render/actors.h"
#include "core/render/raster/row_kernels.h"
#include "core/render/raster/scaling.h"
#include "core/sim/lights.h"
#include "core/sim/world.h"

namespace gloam {
namespace {

struct PosedLight {
    const Light* light;
    LightPose pose;
};

/// Those of the oldest lasers in sight. Each casts shadows, so there is a limit.
List<Light> laserLightsOf(const World& world, const Camera& camera)
{
    constexpr int most = 512;
    List<Light> lights;
    if (!showsFire(world))
        return lights;
    for (const Laser& laser : world.barrage().lasers()) {
        for (const Light& light : lightsOf(laser)) {
            if (Box::around(light.at, light.radius).touches(camera.visible()))
                lights.append(light);
        }
        if (lights.size() >= most)
            break;
    }
    return lights;
}

std::vector<PosedLight> lightsInSight(const World& world, const List<Light>& laserLights, const Camera& camera,
                                      const RenderOptions& options)
{
    constexpr double smallestRadius = 0.01; // in the image
    const Box sight = camera.visible().intersected(world.level().arena());
    std::vector<PosedLight> posed;
    const auto add = [&](const Light& light, const LightPose& pose) {
        if (pose.intensity > 0 && light.spread > 0 && light.radius * camera.scale > smallestRadius &&
            Box::around(pose.at, light.radius).touches(sight))
            posed.push_back({&light, pose});
    };
    const auto consider = [&](const Light& light) {
        LightPose pose = poseOf(light, world, options.fraction, options.pointer);
        if (options.reducedFlashing && world.isPresent(light))
            pose.intensity = light.intensity * (1 - light.flicker / 2);
        add(light, pose);
    };
    for (const Light& light : world.level().lights) {
        if (!options.hiddenLayers.contains(light.layer))
            consider(light);
    }
    for (const Light& light : laserLights)
        add(light, {light.at, light.direction, light.intensity});
    if (options.probe)
        consider(*options.probe);
    return posed;
}

Glow glowOf(const PosedLight& posed, const Camera& camera)
{
    const Light& light = *posed.light;
    const auto strength = float(posed.pose.intensity);
    return {.at = camera.toImage(posed.pose.at),
            .radius = float(light.radius * camera.scale),
            .color = {strength * float(light.color.red), strength * float(light.color.green),
                      strength * float(light.color.blue)},
            .isFlat = light.falloff == Falloff::Flat,
            .axis = heading(posed.pose.direction),
            .coneEdge = heading(light.spread / 2),
            .coneBlur = float(8 * light.softness * camera.scale)};
}

/// Points spread evenly over the light's source, less those that a wall hides from its centre.
Points sourcePoints(const PosedLight& posed, const Obstacles& obstacles, double scale)
{
    constexpr double goldenAngle = 137.50776405;
    constexpr double mostPoints = 32;
    const double softness = posed.light->softness;
    const int count = int(std::min(6 * softness * scale, mostPoints));
    Points points{posed.pose.at};
    for (int index = 1; index < count; ++index) {
        const Vec2 point = posed.pose.at + heading(goldenAngle * index) * (softness * std::sqrt((index + 0.5) / count));
        if (obstacles.sees(posed.pose.at, point))
            points.append(point);
    }
    return points;
}

/// Outlines what the light reaches. A soft one is the average of many hard ones.
void traceReach(std::vector<OutlineEdge>& edges, const PosedLight& posed, const Obstacles& obstacles,
                const Camera& camera)
{
    const Light& light = *posed.light;
    const Box square = Box::around(posed.pose.at, light.radius + 1 / camera.scale).intersected(obstacles.arena());
    const Box window = camera.toImage(square.intersected(camera.visible()));
    edges.clear();
    if (!light.shadows)
        return addOutline(edges, square.corners(), camera, window);

    // No further than the camera sees: a light with a great radius costs what shows of it.
    const Box sight = camera.visible().united({posed.pose.at, posed.pose.at});
    const double reach = std::min(light.radius + 1 / camera.scale, length(sight.size())) + light.softness;
    const Points eyes = sourcePoints(posed, obstacles, camera.scale);
    for (const Vec2 eye : eyes)
        addOutline(edges, obstacles.visibility(eye, reach), camera, window, 1 / float(eyes.size()));
}

Image lightShapeOf(const Picture& picture)
{
    const auto bounded = [](int side) { return std::clamp(side, 2, 1024); };
    const Image pixels = picture.pixels();
    return pixels.isNull() ? pixels : scaledTo(pixels, {bounded(pixels.width()), bounded(pixels.height())});
}

} // namespace

void LightLayer::begin(const World& world, const Camera& camera, const RenderOptions& options)
{
    m_ambient = world.level().ambient.pixel();
    const List<Light> laserLights = laserLightsOf(world, camera);
    const std::vector<PosedLight> posed = lightsInSight(world, laserLights, camera, options);
    m_isEmpty = posed.empty();
    const Obstacles obstacles = world.obstaclesAt(fractionOfMove(world, options));
    m_traced.resize(std::max(m_traced.size(), posed.size()));
    parallelFor(int(posed.size()),
                [&](int index) { traceReach(m_traced[index].edges, posed[index], obstacles, camera); });

    m_shapes.beginFrame();
    m_bins.reset(camera.size.height);
    for (std::size_t index = 0; index < posed.size(); ++index) {
        TracedLight& traced = m_traced[index];
        traced.glow = glowOf(posed[index], camera);
        const Picture& picture = posed[index].light->image;
        traced.glow.image = m_shapes.get(picture, [&] { return lightShapeOf(picture); });
        m_bins.add(&traced, rowsOf(traced.edges));
    }
}

void LightLayer::draw(const Band& lightMap, Coverage& coverage) const
{
    fillBand(lightMap, m_ambient);
    for (const TracedLight* traced : m_bins.in(lightMap)) {
        coverage.accumulate(traced->edges, lightMap);
        addGlow(lightMap, coverage, traced->glow);
    }
}

} // namespace gloam
