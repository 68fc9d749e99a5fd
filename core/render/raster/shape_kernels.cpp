#include "core/render/raster/shape_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/raster/shape_kernels.cpp"
#include <hwy/foreach_target.h>
// These come after foreach_target.h, which compiles the rest of this file once for each instruction set.
#include "core/render/raster/coverage_lanes.h"
#include "core/render/raster/pixel_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {

/// `image` between its pixels, at places from -1 to 1.
HWY_INLINE Pixels sampled(const Image& image, Floats across, Floats down)
{
    const auto placeIn = [](Floats place, int size) HWY_ATTR {
        const Floats pixel = hn::MulAdd(place, all(float(size) / 2), all(float(size - 1) / 2));
        return hn::Min(hn::Max(pixel, all(0)), all(float(size) - 1.001f));
    };
    const Floats x = placeIn(across, image.width());
    const Floats y = placeIn(down, image.height());
    const Ints index = hn::ConvertTo(intTag, hn::MulAdd(hn::Floor(y), all(float(image.stride())), hn::Floor(x)));
    const Words right = factorOf(hn::Sub(x, hn::Floor(x)));
    const Pixel* upper = image.row(0);
    const Pixel* lower = image.row(1);
    return mixed(mixed(gathered(upper, index), gathered(upper + 1, index), right),
                 mixed(gathered(lower, index), gathered(lower + 1, index), right), factorOf(hn::Sub(y, hn::Floor(y))));
}

/// How much of a pixel is inside the cone. Its place is in radii, along the axis and beside it.
HWY_INLINE Floats coneFraction(const Glow& glow, Floats along, Floats beside, Floats distance)
{
    Floats depth =
        hn::NegMulAdd(hn::Abs(beside), all(float(glow.coneEdge.x)), hn::Mul(along, all(float(glow.coneEdge.y))));
    if (glow.coneEdge.x < 0) // the sides of a wide cone lie behind it, and must not dim its front
        depth = hn::Max(depth, along);
    const Floats blur = hn::MulAdd(distance, all(glow.coneBlur / glow.radius), all(1 / glow.radius));
    return clampedToUnit(hn::Add(hn::Div(depth, blur), all(0.5f)));
}

/// One channel of a light's pixel. Blue comes with stray bits in the alpha, which a light map holds at 255 anyway.
template <int Shift> HWY_INLINE Pixels channel(Floats brightness, float full)
{
    const Floats rounded = hn::Min(hn::MulAdd(brightness, all(full), all(rounder)), all(rounder + 255));
    return hn::ShiftLeft<Shift>(hn::BitCast(pixelTag, rounded));
}

template <int Shift> HWY_INLINE Floats tinted(Floats brightness, Pixels tint)
{
    const Ints part = hn::BitCast(intTag, hn::And(hn::ShiftRight<Shift>(tint), hn::Set(pixelTag, 255)));
    return hn::Mul(hn::Mul(brightness, all(1.0f / 255)), hn::ConvertTo(floatTag, part));
}

HWY_INLINE Floats smoothFalloff(Floats distance)
{
    const Floats rest = hn::Max(hn::Sub(all(1), distance), all(0));
    return hn::Mul(hn::Mul(rest, rest), hn::NegMulAdd(rest, all(2), all(3)));
}

HWY_INLINE Pixels lightOf(const std::array<float, 3>& color, Floats red, Floats green, Floats blue)
{
    return hn::Or3(channel<16>(red, color[0]), channel<8>(green, color[1]), channel<0>(blue, color[2]));
}

/// The light of a flat light, a cone or a picture, where `fractions` of it arrive. The place is in radii from its
/// centre.
HWY_INLINE Pixels shapedLight(const Glow& glow, Floats across, Floats down, Floats distance, Floats fractions)
{
    const Floats cosine = all(float(glow.axis.x));
    const Floats sine = all(float(glow.axis.y));
    const Floats along = hn::MulAdd(across, cosine, hn::Mul(down, sine));
    const Floats beside = hn::NegMulAdd(across, sine, hn::Mul(down, cosine));
    const Floats falloff = glow.isFlat
                               ? clampedToUnit(hn::MulAdd(hn::Sub(all(1), distance), all(glow.radius), all(0.5f)))
                               : smoothFalloff(distance);
    Floats brightness = hn::Mul(falloff, fractions);
    if (glow.isCone())
        brightness = hn::Mul(brightness, coneFraction(glow, along, beside, distance));
    if (glow.image.isNull())
        return lightOf(glow.color, brightness, brightness, brightness);
    const Pixels tint = sampled(glow.image, along, beside);
    return lightOf(glow.color, tinted<16>(brightness, tint), tinted<8>(brightness, tint), tinted<0>(brightness, tint));
}

/// Adds `shader(across, down, distance, fractions)` to each covered pixel. The place is in radii from the light.
template <class Shader>
HWY_INLINE void addShaded(const Band lightMap, Coverage& coverage, const Glow& glow, Shader shader)
{
    const float perPixel = 1 / glow.radius;
    const auto left = float((0.5 - glow.at.x) * perPixel);
    const auto top = float((0.5 - glow.at.y) * perPixel);
    const Floats firstAcross = hn::MulAdd(countingFrom(0), all(perPixel), all(left));
    forEachCovered(lightMap, coverage, [&](int y) HWY_ATTR {
        const float down = top + float(y) * perPixel;
        return [&, down, downSquared = down * down, row = lightMap.row(y)](int x, Floats fractions) HWY_ATTR {
            const Floats across = hn::MulAdd(all(float(x)), all(perPixel), firstAcross);
            const Floats distance = hn::Sqrt(hn::MulAdd(across, across, all(downSquared)));
            hn::StoreU(added(hn::LoadU(pixelTag, row + x), shader(across, all(down), distance, fractions)), pixelTag,
                       row + x);
        };
    });
}

HWY_FLATTEN void addGlow(const Band& lightMap, Coverage& coverage, const Glow& glow)
{
    if (glow.isFlat || glow.isCone() || !glow.image.isNull()) {
        addShaded(lightMap, coverage, glow,
                  [&](Floats across, Floats down, Floats distance, Floats fractions)
                      HWY_ATTR { return shapedLight(glow, across, down, distance, fractions); });
    } else {
        addShaded(lightMap, coverage, glow,
                  [color = glow.color](Floats, Floats, Floats distance, Floats fractions) HWY_ATTR {
                      const Floats brightness = hn::Mul(smoothFalloff(distance), fractions);
                      return lightOf(color, brightness, brightness, brightness);
                  });
    }
}

/// Walls stand up from the floor and face the light, so they catch twice as much of it.
HWY_INLINE Pixels shaded(Pixel color, const Band* lightMap, int x, int y)
{
    constexpr Pixel leastLight = 0xff181818;
    if (!lightMap)
        return hn::Set(pixelTag, color);
    const Pixels light = hn::LoadU(pixelTag, lightMap->row(y) + x);
    return multiplied(hn::Set(pixelTag, color), added(added(light, light), hn::Set(pixelTag, leastLight)));
}

/// A lighter colour of the same hue for a dark one, and the lighter the darker that is. Both are premultiplied.
HWY_INLINE Pixel lifted(Pixel color)
{
    constexpr double dark = 0.6; // lighter colours stay as they are
    const auto [red, green, blue] = Color::of(color);
    const double value = std::max<int>({red, green, blue, 1}) / double(std::max(alphaOf(color), 1));
    const double gain = std::max(std::min(dark * dark / (value * value), 1 / value), 1.0);
    return pixelOf(int(red * gain), int(green * gain), int(blue * gain), alphaOf(color));
}

/// No light but the ambient reaches the top of a solid, and under that a dark one would sink into the floor. So it is
/// lit as a lighter colour, but shows no lighter than its own.
HWY_FLATTEN void fillCovered(const Band& band, const Band* lightMap, Coverage& coverage, Pixel color)
{
    const Pixel paler = lifted(color);
    forEachCovered(band, coverage, [&](int y) HWY_ATTR {
        return [&, y](int x, Floats fractions) HWY_ATTR {
            const Pixels top = darker(shaded(paler, lightMap, x, y), hn::Set(pixelTag, color));
            blendInto(band.row(y) + x, scaled(top, factorOf(fractions)));
        };
    });
}

/// Each stop is mixed in over the stretch that leads to it, so past it nothing is left of the earlier ones.
HWY_INLINE Pixels gradientAt(std::span<const Paint::Stop> stops, Floats place)
{
    std::size_t index = 0;
    while (index + 1 < stops.size() && hn::AllTrue(floatTag, hn::Ge(place, all(stops[index + 1].at))))
        ++index;
    Pixels color = hn::Set(pixelTag, stops[index].color);
    for (; index + 1 < stops.size() && !hn::AllTrue(floatTag, hn::Le(place, all(stops[index].at))); ++index) {
        const auto [start, end] = std::pair(stops[index], stops[index + 1]);
        const Floats fraction = hn::Mul(hn::Sub(place, all(start.at)), all(1 / (end.at - start.at)));
        color = mixed(color, hn::Set(pixelTag, end.color), factorOf(clampedToUnit(fraction)));
    }
    return color;
}

HWY_FLATTEN void paintCovered(const Band& band, Coverage& coverage, const Paint& paint)
{
    if (paint.stops.size() == 1)
        return HWY_NAMESPACE::fillCovered(band, nullptr, coverage, paint.stops[0].color);
    const Vec2 run = paint.to - paint.from;
    const Vec2 slope = run / dot(run, run);
    const Floats perRadius = all(float(1 / length(run)));
    const Floats firstAcross = countingFrom(float(0.5 - paint.from.x));
    forEachCovered(band, coverage, [&](int y) HWY_ATTR {
        return [&, down = float(y + 0.5 - paint.from.y), row = band.row(y)](int x, Floats fractions) HWY_ATTR {
            const Floats across = hn::Add(firstAcross, all(float(x)));
            const Floats place = paint.isRadial
                                     ? hn::Mul(hn::Sqrt(hn::MulAdd(across, across, all(down * down))), perRadius)
                                     : hn::MulAdd(across, all(float(slope.x)), all(down * float(slope.y)));
            blendInto(row + x, scaled(gradientAt(paint.stops, place), factorOf(fractions)));
        };
    });
}

/// exp(-x) for x from 0 to 16, to within 0.02.
HWY_INLINE Floats decayed(Floats x)
{
    Floats power = hn::NegMulAdd(x, all(1.0f / 16), all(1));
    for (int squarings = 0; squarings < 4; ++squarings)
        power = hn::Mul(power, power);
    return power;
}

/// Calls `visit(x, y, across, down, along, squaredDistance)` for each vector of pixels near the stroke. `across` and
/// `down` are from its start, and `along` is where its nearest point lies, from 0 to 1.
template <class Visit> HWY_INLINE void forEachNear(const Band& band, const Stroke& stroke, Visit visit)
{
    const float perLength = 1 / std::max(stroke.dx * stroke.dx + stroke.dy * stroke.dy, 1e-6f);
    const float left = stroke.x + std::min(stroke.dx, 0.0f) - stroke.reach;
    const float right = stroke.x + std::max(stroke.dx, 0.0f) + stroke.reach;
    const auto top = int(std::max(stroke.y + std::min(stroke.dy, 0.0f) - stroke.reach + 0.5f, float(band.top)));
    const auto bottom = int(std::min(stroke.y + std::max(stroke.dy, 0.0f) + stroke.reach + 0.5f, float(band.bottom)));

    // A slanting stroke touches only a part of each row of its box.
    const bool isSlanting = right - left > Band::margin && std::abs(stroke.dy) > 1;
    const float slope = isSlanting ? stroke.dx / stroke.dy : 0;
    const float halfRun = isSlanting ? stroke.reach * std::sqrt(1 + slope * slope) : right - left;
    // These and `middle` have half a pixel added, so that truncating rounds them.
    const float minX = std::max(left, 0.0f) + 0.5f;
    const float maxX = std::min(right, float(band.width)) + 0.5f;
    const Floats firstAcross = countingFrom(0.5f - stroke.x);

    for (int y = top; y < bottom; ++y) {
        const float down = float(y) + 0.5f - stroke.y;
        const float middle = stroke.x + down * slope + 0.5f;
        const auto end = int(std::min(maxX, middle + halfRun));
        for (auto x = int(std::max(minX, middle - halfRun)); x < end; x += laneCount()) {
            const Floats across = hn::Add(firstAcross, all(float(x)));
            const Floats along =
                clampedToUnit(hn::MulAdd(across, all(stroke.dx * perLength), all(down * stroke.dy * perLength)));
            const Floats offX = hn::NegMulAdd(along, all(stroke.dx), across);
            const Floats offY = hn::NegMulAdd(along, all(stroke.dy), all(down));
            visit(x, y, across, down, along, hn::MulAdd(offX, offX, hn::Mul(offY, offY)));
        }
    }
}

HWY_INLINE void drawStroke(const Band band, const Band* lightMap, const Stroke stroke)
{
    const float perFeather = 1 / stroke.feather;
    forEachNear(band, stroke, [&](int x, int y, Floats, float, Floats along, Floats squaredDistance) HWY_ATTR {
        const Floats distance = hn::Sqrt(squaredDistance);
        Floats fractions = clampedToUnit(hn::NegMulAdd(distance, all(perFeather), all(stroke.reach * perFeather)));
        if (stroke.decay > 0)
            fractions = hn::Mul(fractions, decayed(hn::Mul(along, all(stroke.decay))));
        blendInto(band.row(y) + x, scaled(shaded(stroke.color, lightMap, x, y), factorOf(fractions)));
    });
}

HWY_FLATTEN void drawStrokes(const Band& band, const Band* lightMap, std::span<const Stroke> strokes)
{
    const Band light = lightMap ? *lightMap : Band(); // a copy, which stores to pixels cannot alias
    for (const Stroke& stroke : strokes)
        drawStroke(band, lightMap ? &light : nullptr, stroke);
}

/// The mitres give each pixel to one leg, so that joints are not blended twice. The profile is a function of the
/// squared distance from the centre line, in reaches.
HWY_INLINE void drawRibbon(const Band band, const Ribbon ribbon)
{
    const Pixels color = hn::Set(pixelTag, ribbon.line.color);
    const float endCut = ribbon.line.dx * ribbon.endMitre[0] + ribbon.line.dy * ribbon.endMitre[1];
    const float core = ribbon.hasCore ? 1.15f : 0;
    const auto blend = [&](int x, int y, Floats across, float down, Floats along, Floats squaredDistance) HWY_ATTR {
        const Floats pastStart = hn::MulAdd(across, all(ribbon.startMitre[0]), all(down * ribbon.startMitre[1]));
        const Floats pastEnd = hn::MulAdd(across, all(ribbon.endMitre[0]), all(down * ribbon.endMitre[1] - endCut));
        constexpr float overlap = 1e-3f; // so that rounding leaves no pixel to neither leg
        const auto isOwn = hn::Le(hn::Max(hn::Neg(pastStart), pastEnd), all(overlap));
        const Floats reach = hn::MulAdd(along, all(ribbon.endReach - ribbon.startReach), all(ribbon.startReach));
        const Floats out = hn::Mul(squaredDistance, hn::ApproximateReciprocal(hn::Mul(reach, reach)));

        const Floats fringe = clampedToUnit(hn::NegMulAdd(out, all(1.45f), all(1.45f)));
        const Floats opacity = hn::IfThenElseZero(isOwn, hn::Mul(hn::Mul(fringe, fringe), all(ribbon.opacity)));
        const Floats shade = hn::Min(hn::Max(hn::NegMulAdd(out, all(1.55f), all(1.3f)), all(0.58f)), all(1));
        const Floats white = clampedToUnit(hn::NegMulAdd(out, all(8.5f), all(core)));
        const Pixels source =
            hn::Or(added(scaled(color, factorOf(shade)),
                         picked<0, 0, 0, 0>(hn::BitCast(pixelTag, hn::MulAdd(white, all(255), all(rounder))))),
                   hn::Set(pixelTag, 0xff000000));
        Pixel* const ground = band.row(y) + x;
        hn::StoreU(mixed(hn::LoadU(pixelTag, ground), source, factorOf(opacity)), pixelTag, ground);
    };
    forEachNear(band, ribbon.line, blend);
}

HWY_FLATTEN void drawRibbons(const Band& band, std::span<const Ribbon> ribbons)
{
    for (const Ribbon& ribbon : ribbons)
        drawRibbon(band, ribbon);
}

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gloam {

HWY_EXPORT(addGlow);
HWY_EXPORT(paintCovered);
HWY_EXPORT(fillCovered);
HWY_EXPORT(drawStrokes);
HWY_EXPORT(drawRibbons);

void addGlow(const Band& lightMap, Coverage& coverage, const Glow& glow)
{
    HWY_DYNAMIC_DISPATCH(addGlow)(lightMap, coverage, glow);
}

void paintCovered(const Band& band, Coverage& coverage, const Paint& paint)
{
    HWY_DYNAMIC_DISPATCH(paintCovered)(band, coverage, paint);
}

void fillCovered(const Band& band, const Band* lightMap, Coverage& coverage, Pixel color)
{
    HWY_DYNAMIC_DISPATCH(fillCovered)(band, lightMap, coverage, color);
}

void drawStrokes(const Band& band, const Band* lightMap, std::span<const Stroke> strokes)
{
    HWY_DYNAMIC_DISPATCH(drawStrokes)(band, lightMap, strokes);
}

void drawRibbons(const Band& band, std::span<const Ribbon> ribbons)
{
    HWY_DYNAMIC_DISPATCH(drawRibbons)(band, ribbons);
}

} // namespace gloam
#endif
