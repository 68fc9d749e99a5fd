// Vector code that draws lights, solids, art and lines with smooth edges. All lengths are in image pixels.
#pragma once

#include "core/geometry/shapes/segment.h"
#include "core/render/art/drawing.h"
#include "core/render/raster/coverage.h"

namespace gloam {

/// How a light shines on what it reaches.
struct Glow {
    Vec2 at;
    float radius = 1;
    std::array<float, 3> color{}; // red, green and blue at the centre; past 255 it stays at full for a while
    bool isFlat = false;
    Vec2 axis{1, 0};      // of unit length
    Vec2 coneEdge{-1, 0}; // the direction of one side of the cone, were the axis to point right
    float coneBlur = 0;   // how wide the cone's sides are at full radius
    Image image;          // at least 2 × 2; or null

    bool isCone() const { return coneEdge.x > -1; }
};

/// A line with round ends.
struct Stroke {
    float x = 0; // of its start
    float y = 0;
    float dx = 0; // from its start to its end
    float dy = 0;
    float reach = 0;   // how far from the line its opacity gets to 0
    float feather = 1; // the width over which it does so
    float decay = 0;   // opacity is exp(-decay) times as much at its end as at its start
    Pixel color = 0;   // premultiplied; with no alpha it glows

    /// Sets its place and its reach. Returns false if it would not show in `image`.
    [[gnu::always_inline]] bool lay(Segment line, double radius, const Box& image)
    {
        constexpr double longestFloat = 4096; // floats place a longer line too roughly, so it is cut to the image
        const Box bounds = line.box().grown(radius);
        if (!bounds.touches(image))
            return false;
        if (bounds.size().x + bounds.size().y > longestFloat) {
            const std::optional<Segment> part = clipped(line, image.grown(radius));
            if (!part)
                return false;
            line = *part;
        }
        x = float(line.a.x);
        y = float(line.a.y);
        dx = float(line.b.x - line.a.x);
        dy = float(line.b.y - line.a.y);
        reach = float(radius);
        return true;
    }
};

/// One leg of a laser: a white core in a coloured glow, whose fringe is darker so that it shows on a light floor.
struct Ribbon {
    Stroke line; // with an opaque colour, and the greater of the two reaches
    float startReach = 1;
    float endReach = 1;
    // Square to the cuts at which it meets its neighbours, and pointing along the laser. At zero that end is round.
    std::array<float, 2> startMitre{};
    std::array<float, 2> endMitre{};
    float opacity = 1;
    bool hasCore = true;
};

/// Adds a light to a light map, where `coverage` says that it reaches.
void addGlow(const Band& lightMap, Coverage& coverage, const Glow& glow);

/// Lays `paint` over the band, where `coverage` says.
void paintCovered(const Band& band, Coverage& coverage, const Paint& paint);

// These two show their colour as `lightMap` lights it, but never quite in the dark. Null is full light.
void fillCovered(const Band& band, const Band* lightMap, Coverage& coverage, Pixel color);
void drawStrokes(const Band& band, const Band* lightMap, std::span<const Stroke> strokes);

void drawRibbons(const Band& band, std::span<const Ribbon> ribbons);

} // namespace gloam
