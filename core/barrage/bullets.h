// The live bullets, as one array for each field, oldest first.
#pragma once

#include "core/barrage/hazard.h"
#include "core/pattern/bullet_style.h"

#include <cstdint>
#include <vector>

namespace gloam {

/// Four bytes, so that a look and a radius make a cheap key for a sprite.
struct BulletLook {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    BulletStyle style : 5 = BulletStyle::Orb;
    bool isWarning : 1 = false;  // it has not started yet, and neither hits nor grazes
    bool isHarmless : 1 = false; // it never does
    bool isUnseen : 1 = false;

    // There is no room for the number of a sprite, so it takes the three lowest bits of each part of the colour.

    /// In Barrage::sprites(), or -1.
    int sprite() const { return style == BulletStyle::Sprite ? (red & 7) << 6 | (green & 7) << 3 | (blue & 7) : -1; }
    /// After the colour has been set. -1 changes nothing.
    void wear(int sprite)
    {
        if (sprite < 0)
            return;
        style = BulletStyle::Sprite;
        red = std::uint8_t((red & ~7) | sprite >> 6);
        green = std::uint8_t((green & ~7) | (sprite >> 3 & 7));
        blue = std::uint8_t((blue & ~7) | (sprite & 7));
    }

    friend bool operator==(BulletLook, BulletLook) = default;
};

struct Bullets {
    static constexpr int passesWalls = -1;

    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> vx; // pixels a tick, as in the tick just ended
    std::vector<float> vy;
    std::vector<float> facing; // degrees, from 0 to 360; a bullet that holds still has one too
    std::vector<float> radius;
    std::vector<BulletLook> look;
    std::vector<int> bounces; // how many it has left, or passesWalls

    int size() const { return int(x.size()); }
    Vec2 at(int index) const { return {x[index], y[index]}; }
    Vec2 velocity(int index) const { return {vx[index], vy[index]}; }
    /// Of those that are not harmless.
    Points places() const
    {
        Points all;
        for (int index = 0; index < size(); ++index) {
            if (!look[index].isHarmless)
                all.append(at(index));
        }
        return all;
    }
    int hostileCount() const
    {
        return int(std::ranges::count_if(look, [](BulletLook each) { return !each.isHarmless; }));
    }
    /// Where it was when the last tick began, unless it bounced since.
    Vec2 before(int index) const { return at(index) - velocity(index); }
    Hazard hazard(int index) const
    {
        return {.way = {before(index), at(index)},
                .velocity = velocity(index),
                .radius = radius[index],
                .passesWalls = bounces[index] == passesWalls,
                .isWarning = look[index].isWarning};
    }

    friend bool operator==(const Bullets&, const Bullets&) = default;
};

} // namespace gloam
