// Traces a picture of a maze or a floor plan into solids. docs/other-tools.md describes it for users.
#pragma once

#include "core/authoring/exchange/picture/ink.h"
#include "core/base/error.h"
#include "core/level/level.h"

namespace gloam {

/// What is left empty is worked out from the picture. Lengths are in its pixels.
struct TraceOptions {
    static constexpr double mostSimplification = 50;
    static constexpr double largestSpeck = 200;
    static constexpr double leastScale = 0.01;
    static constexpr double mostScale = 1000;

    std::optional<InkTone> ink;
    std::optional<int> threshold;         // the lowest grey that counts as light, from 1 to 255
    std::optional<double> simplification; // how far an outline may stray
    std::optional<double> speck;          // spots and pinholes smaller than a square of this side are left out
    std::optional<double> scale;          // pixels of the level to one of the picture
    bool showsPicture = false;            // as the backdrop, in place of the solids

    friend bool operator==(const TraceOptions&, const TraceOptions&) = default;
};

struct TracedPicture {
    Level level;          // polygons and a player, without ids
    TraceOptions options; // as they were used, with none empty
    Warnings warnings;
};

/// The arena is the whole picture. Throws an Error if the picture is damaged, or would be all solid or all open.
TracedPicture tracePicture(const Picture& picture, const TraceOptions& options = {});

} // namespace gloam
