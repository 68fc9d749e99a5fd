// Sparks, and the effects of events that are made of them. Each is a function of its event and age.
#pragma once

#include "core/render/renderer.h"
#include "core/render/stroke_layer.h"

namespace gloam {

/// A trail loses a fifth of its brightness each tick, so little is left of it after this many.
constexpr double trailTicks = 12;

struct Spark {
    Pixel color = 0;
    double radius = 2;
    double opacity = 1;
};

/// Draws a spark at `head`, with a trail back to `tail`, where it was `ticks` ago.
void addSpark(StrokeLayer& layer, const Spark& spark, Vec2 head, Vec2 tail, double ticks);

/// Draws a spark of this `age`, with its trail. `placeAt` gives its place at any age.
template <class PlaceAt> void addSpark(StrokeLayer& layer, const Spark& spark, double age, PlaceAt placeAt)
{
    const double ticks = std::min(age, trailTicks);
    addSpark(layer, spark, placeAt(age), placeAt(age - ticks), ticks);
}

/// The moment that a frame shows, on World::clock().
double timeShown(const World& world, const RenderOptions& options);

/// The automatic beam goes to `beams`, which lies under the craft, and all else to `sparks`.
void addEvents(StrokeLayer& beams, StrokeLayer& sparks, const World& world, const RenderOptions& options);

} // namespace gloam
