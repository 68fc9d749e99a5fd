// The choices about how the canvas shows a level, none of which is part of the level.
#pragma once

#include "core/level/level.h"

namespace gloam {

struct CanvasLook {
    static constexpr int largestGridSize = 1024;

    bool isLit = true;
    bool hasProbe = false; // a light at the pointer
    bool showsGrid = true;
    bool showsMarkers = true;
    bool reducesFlashing = false;
    int gridSize = usualGridSize; // pixels

    friend bool operator==(const CanvasLook&, const CanvasLook&) = default;
};

} // namespace gloam
