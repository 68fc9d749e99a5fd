// Mixing colours.
#pragma once

#include "core/base/color.h"

namespace gloam {

constexpr Pixel clearPixel = 0;
constexpr Pixel blackPixel = 0xff000000;
constexpr Pixel whitePixel = 0xffffffff;

// What each kind of thing keeps to, in its own look and in its sparks.
constexpr Pixel alarmPixel = 0xffff4646; // what hurts, or has seen the player
constexpr Pixel switchPixel = 0xffffc44d;
constexpr Pixel checkpointPixel = 0xff5fe39a;
constexpr Pixel teleportPixel = 0xffb78cff;

/// Channel by channel, alpha included.
constexpr Pixel mix(Pixel from, Pixel to, double fraction)
{
    const auto channel = [&](int shift) {
        const double start = int(from >> shift & 255);
        const double end = int(to >> shift & 255);
        return int(start + (end - start) * fraction + 0.5); // NOLINT(bugprone-incorrect-roundings): never negative
    };
    return pixelOf(channel(16), channel(8), channel(0), channel(24));
}

/// A premultiplied colour at `opacity`, from 0 to 1, of its strength.
constexpr Pixel faded(Pixel color, double opacity)
{
    const auto factor = Pixel(int(opacity * 256));
    return ((color & 0xff00ff) * factor >> 8 & 0xff00ff) | ((color >> 8 & 0xff00ff) * factor & 0xff00ff00);
}

/// The premultiplied colour that adds `color` to whatever lies under it.
constexpr Pixel glowing(Pixel color, double opacity)
{
    return faded(color & 0xffffff, opacity);
}

} // namespace gloam
