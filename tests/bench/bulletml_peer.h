// Runs a BulletML file with libbulletml, as a game built on it would.
#pragma once

#include "core/base/vec2.h"

#include <QString>

#include <memory>

namespace gloam::bench {

/// Fires from (0, 0), at rank 0.5. It has what the benchmarks' files need: no vanishing and no acceleration.
class BulletMlPeer {
public:
    BulletMlPeer(const QString& path, Vec2 player);
    ~BulletMlPeer();

    void step();
    /// Oldest first.
    Points places() const;

private:
    class Body;
    struct Game;
    std::unique_ptr<Game> m_game;
};

} // namespace gloam::bench
