// The live bullets, with the fields that only the simulation needs.
#pragma once

#include "core/barrage/bullets.h"

#include <span>

namespace gloam::script {

struct BulletPool : Bullets {
    static constexpr int noScript = -1;

    struct Newborn {
        Vec2 at;
        Vec2 velocity;
        float facing;
        float radius;
        BulletLook look;
        int expiry;
        int bounces;
        int script;
    };

    std::vector<int> expiry; // it goes on this tick, before it moves
    std::vector<int> script; // its root in the ScriptTable, or noScript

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
