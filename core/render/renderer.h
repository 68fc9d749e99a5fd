// Draws a World as a camera sees it. The editor, the game and the command line all show this picture.
#pragma once

#include "core/level/light.h"
#include "core/level/sprite.h"
#include "core/render/firework.h"
#include "core/render/raster/camera.h"

#include <memory>
#include <optional>
#include <span>

namespace gloam {

class Barrage;
class World;

enum class Shading {
    Lit,
    Unlit,   // everything at full brightness, with no lights or shadows
    Plan,    // the same, but a light floor is dimmed so that walls stand out on it
    LightMap // the ambient plus the lights, and nothing else
};

struct RenderOptions {
    Shading shading = Shading::Lit;
    List<Id> hiddenLayers;
    /// Where the mouse is in the level, for the lights that follow it. With none they stay where they were placed.
    std::optional<Vec2> pointer;
    /// A light that is no part of the level, such as the editor's probe.
    std::optional<Light> probe;
    /// How far moving things have come from the previous tick (0) to the World's own (1).
    double fraction = 1;
    /// Steadies flickering lights, and leaves out flashes and blinking.
    bool reducedFlashing = false;
    /// Hides what the level's fog keeps from the player.
    bool showsFog = false;
    /// Leaves out the objects that move, or come and go.
    bool onlyFixed = false;
    /// What lies outside the arena.
    Color surround{0x0b, 0x0c, 0x12};
};

/// Keeps sprites, scaled pictures and working memory between frames, so a view should keep its own. One serves any
/// number of levels, on one thread at a time. Images are opaque and of the camera's size.
class Renderer {
public:
    Renderer();
    Renderer(Renderer&&) noexcept;
    Renderer& operator=(Renderer&&) noexcept;
    ~Renderer();

    /// The next frame reuses the image's memory, unless a copy of it is still held.
    const Image& draw(const World& world, const Camera& camera, const RenderOptions& options = {});

    /// Only the bullets and lasers, on a dark ground. They can wear `sprites`.
    const Image& draw(const Barrage& barrage, const Camera& camera, const Sprites& sprites = {});

    /// Adds the glow of `fireworks` to `image`, which is of the camera's size.
    void addFireworks(Image& image, std::span<const Firework> fireworks, const Camera& camera);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// Shows a whole arena of `size`, at least one pixel each way. Throws an Error if that is over the limits on images.
Camera arenaCamera(Vec2 size, double scale = 1);

/// One picture of the whole arena. Throws as arenaCamera() does.
Image drawArena(const World& world, double scale = 1, Shading shading = Shading::Lit);

} // namespace gloam
