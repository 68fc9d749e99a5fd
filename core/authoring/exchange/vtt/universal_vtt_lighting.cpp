#include "core/authoring/exchange/vtt/universal_vtt_lighting.h"

#include "core/base/angles.h"
#include "core/level/indexing.h"
#include "core/schema/validate.h"
#include "core/sim/lights.h"

namespace gloam {
namespace {

bool shinesOn(const Light& light, const Box& arena)
{
    return light.intensity > 0 && light.radius > 0 && light.color != Color() &&
           arena.grown(light.shadows ? 0 : light.radius).contains(light.at);
}

/// How many lights' worth falls on `place`. Of very many lights it asks a sample.
double crowdingAt(Vec2 place, const List<Light>& lights, const WallIndex& walls)
{
    constexpr std::ptrdiff_t mostPairs = 250'000;
    const std::ptrdiff_t stride = 1 + lights.size() * lights.size() / mostPairs;
    double crowding = 0;
    for (std::ptrdiff_t index = 0; index < lights.size(); index += stride) {
        const Light& light = lights[index];
        const double away = distance(light.at, place);
        if (away < light.radius && light.intensity > 0 && (!light.shadows || walls.sees(light.at, place)))
            crowding += falloffOf(light, away / light.radius) * double(stride);
    }
    return crowding;
}

/// The most in the heart of a light's pool. Two pools are brightest between their centres.
double crowdingRound(const Light& light, const List<Light>& lights, const WallIndex& walls)
{
    double most = std::max(1.0, crowdingAt(light.at, lights, walls));
    for (int angle = 0; angle < 360; angle += 60) {
        const Vec2 place = light.at + heading(angle) * (light.radius / 3);
        if (walls.sees(light.at, place))
            most = std::max(most, crowdingAt(place, lights, walls));
    }
    return most;
}

/// Light adds up and stops at full, which is a flat white. So the lights share what the ambient leaves, by Reinhard's
/// tone curve, which keeps them in order.
void softenLights(Level& level, double strongest)
{
    Level checked = level;
    validate(ConstRecord::of(checked));
    assignMissingIds(checked);
    const WallIndex walls = indexWalls(checked);
    const auto toned = [](double intensity) { return intensity / (1 + intensity); };
    const double headroom = std::max(0.3, 1 - level.ambient.hsv().value / 255.0);
    for (Light& light : level.lights) {
        const double share = toned(light.intensity) / toned(strongest) / crowdingRound(light, checked.lights, walls);
        light.intensity = std::ceil(100 * headroom * share) / 100;
    }
}

} // namespace

void adaptVttLighting(Level& level, bool isBaked, Warnings& warnings)
{
    double strongest = 0;
    for (const Light& light : std::as_const(level.lights))
        strongest = std::max(strongest, shinesOn(light, level.arena()) ? light.intensity : 0);
    if (strongest == 0) {
        if (isBaked)
            level.ambient = Color::of(0xffffff);
        return;
    }
    const bool isStrong = strongest > 1;
    constexpr int nearlyFull = 0xe0;
    if (std::min({level.ambient.red, level.ambient.green, level.ambient.blue}) >= nearlyFull) {
        level.ambient = Color::of(isStrong ? 0x505054 : 0x686878);
        warnings.append(
            translate("VttImporter", "the map's ambient light is white, which would hide every light; it is now %1")
                .arg(level.ambient.name()));
    }
    if (isStrong) {
        softenLights(level, strongest);
        warnings.append(
            translate("VttImporter", "lights of intensity up to %1 would wash the map out, so all were turned down")
                .arg(strongest));
    }
}

} // namespace gloam
