// The live bullets, with the fields that only the simulation needs.
#pragma once

#include "core/barrage/bullets.h"

#include <span>

namespace gloam::script {

/// Four bytes, as every column is.
struct BulletTag {
    static constexpr std::uint32_t familyMask = (1U << 28) - 1;

    std::uint32_t family : 28 = 0; // see Source::family
    std::uint32_t isAttached : 1 = 0;
    std::uint32_t isLaserHead : 1 = 0;
    std::uint32_t hasSpareBounce : 1 = 0; // so that its steps get to run at the wall that stops it
    std::uint32_t hasGrazed : 1 = 0;

    friend bool operator==(BulletTag, BulletTag) = default;
};

struct BulletPool : Bullets {
    static constexpr int noScript = -1;
    static constexpr int cancelled = -1; // as an expiry

    struct Newborn {
        Vec2 at;
        Vec2 velocity;
        float facing;
        float radius;
        BulletLook look;
        int expiry;
        int bounces;
        int script;
        BulletTag tag;
    };

    std::vector<int> expiry; // it goes on this tick, before it moves
    std::vector<int> script; // its root in the ScriptTable, or noScript
    std::vector<BulletTag> tag;
    // The velocity of an attached bullet, less what its carrier adds. These are empty while none is attached.
    std::vector<float> ownVx;
    std::vector<float> ownVy;

    void add(const Newborn& bullet);
    /// `gone` is not empty, and has no index twice. The others keep their order, so that overlapping sprites never
    /// swap.
    void remove(std::span<const int> gone);
    /// The same whatever the order of the bullets.
    std::uint64_t hash() const;
    std::size_t bytes() const;

    friend bool operator==(const BulletPool&, const BulletPool&) = default;
};

} // namespace gloam::script
