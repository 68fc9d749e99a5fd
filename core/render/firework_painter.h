// Turns fireworks into sparks.
#pragma once

#include "core/render/raster/frame_cache.h"
#include "core/render/renderer.h"
#include "core/render/stroke_layer.h"

namespace gloam {

/// The fireworks that the launchers of a World's level have in the air, the latest of each launcher first.
std::vector<Firework> fireworksOf(const World& world, const RenderOptions& options);

class FireworkPainter {
public:
    /// Past a limit on the sparks of one call, the later fireworks are left out.
    void add(StrokeLayer& layer, std::span<const Firework> fireworks);

private:
    /// A sampled pixel of a picture.
    struct Dot {
        Vec2 offset; // from the picture's centre
        Pixel color;
    };
    using Dots = List<Dot>;

    struct Burst {
        Vec2 at;
        std::uint64_t seed;
        int generation; // from 0
        double age;
    };

    void addBurst(StrokeLayer& layer, const Launcher& launcher, const Burst& burst);
    void addPicture(StrokeLayer& layer, const Firework& firework, Vec2 at);
    static Dots dotsOf(const Launcher& launcher);

    FrameCache<std::pair<Picture, std::string>, Dots> m_dots; // by a launcher's image and text
    std::ptrdiff_t m_sparksLeft = 0;
};

} // namespace gloam
