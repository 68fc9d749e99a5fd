// A laser: a line with a width, which a hit does not remove. Its head is a bullet, so it is fired and steered as one.
#pragma once

#include "core/barrage/bullets.h"
#include "core/pattern/pattern.h"

namespace gloam {

struct Laser {
    static constexpr int noHead = -1;

    /// Where a straight one leaves from, and which way.
    struct Muzzle {
        Vec2 at;
        double angle = 0;

        friend bool operator==(const Muzzle&, const Muzzle&) = default;
    };

    LaserKind kind = LaserKind::Straight;
    Points line;       // its centre: a straight one's from its firer on, and any other's from its tail to its head
    double radius = 0; // half the width that hits now; it is less while the laser grows or fades
    BulletLook look;   // with its colour, and whether it is a warning or harmless
    double glow = 0;   // how far round it it casts light

    // The rest is the simulation's own.
    int head = noHead; // a bullet. Once a wall has stopped that, the rest of the laser flows after it
    std::uint32_t family = 0;
    double fullRadius = 0;
    double length = 0;
    double lineLength = 0; // of one that flies
    double speed = 0;      // likewise
    int bounces = 0;       // as in Bullets
    int armedAt = 0;       // the tick on which its warning ends
    int expiry = 0;        // it goes on this tick
    int nextStrike = 0;    // the first tick on which one of the player's can strike again
    int ramp = 1;          // ticks that it takes to grow, and to fade
    Muzzle muzzle;
    Muzzle muzzleBefore; // a tick ago

    /// Visits it as capsules that stand where it is now, each with the velocity of that part. The rules do not use
    /// them, since they leave out how it came there.
    void forEachHazard(const std::function<void(const Hazard&)>& visit) const;

    friend bool operator==(const Laser&, const Laser&) = default;
};

double lengthOf(const Points& line);
/// The part of `line` between two distances along it.
Points partOf(const Points& line, double from, double to);

} // namespace gloam
