#include "core/render/renderer.h"

#include "core/barrage/barrage.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/render/actors.h"
#include "core/render/cone_layer.h"
#include "core/render/fire_layer.h"
#include "core/render/firework_painter.h"
#include "core/render/fog_layer.h"
#include "core/render/ground_layer.h"
#include "core/render/light_layer.h"
#include "core/render/raster/row_kernels.h"
#include "core/render/sparks.h"
#include "core/render/wall_layer.h"
#include "core/render/zone_layer.h"
#include "core/sim/world.h"

#include <atomic>

namespace gloam {
namespace {

/// A band with the rows of `band`, whose pixels lie in `frame`.
Band bandLike(const Band& band, Frame& frame)
{
    frame.prepare({band.width, Band::rows});
    Band like = frame.band(0);
    like.top = band.top;
    like.bottom = band.bottom;
    return like;
}

Band copyOf(const Band& band, Frame& frame)
{
    const Band copy = bandLike(band, frame);
    for (int y = band.top; y < band.bottom; ++y)
        std::copy_n(band.row(y), band.width, copy.row(y));
    return copy;
}

} // namespace

/// A frame is made in two steps. Each layer first sorts what it shows into bands; then threads take one band at a time
/// and draw every layer on it, while it stays in their cache.
struct Renderer::State {
    /// What one thread works in.
    struct Scratch {
        // These four are one band high.
        Frame lightMap;
        Frame scenery;
        Frame remembered;
        Frame fogMask;
        Coverage coverage;
        GroundLayer::Rows rows;
        StampWork stamps;
    };

    void sortIntoBands(const World& world, const Camera& camera, const RenderOptions& options);
    void drawScene(const Band& band, Scratch& scratch, const RenderOptions& options) const;
    template <class Draw> const Image& drawBands(Size size, Draw draw);

    Frame frame;
    std::vector<Scratch> scratches;
    Atlas atlas;
    FireworkPainter fireworks;
    FireworkPainter addedFireworks; // apart, as each keeps only what its last frame showed

    // From the bottom up.
    LightLayer lights;
    GroundLayer ground;
    ZoneLayer zones;
    ConeLayer cones;
    WallLayer walls;
    StrokeLayer beams;
    FigureLayer fixtures{atlas}; // locks and tokens
    FireLayer ownFire{atlas, Team::Player};
    FigureLayer items{atlas};
    FigureLayer bodies{atlas};
    StrokeLayer sparks;
    FireLayer hostileFire{atlas, Team::Enemy};
    FigureLayer marks{atlas};
    FogLayer fog;

    // What the fog remembers. It would give away where a thing is now, so all that moves or comes and goes is left out.
    ZoneLayer fixedZones;
    WallLayer fixedWalls;
    FigureLayer fixedFixtures{atlas};
};

template <class Draw> const Image& Renderer::State::drawBands(Size size, Draw draw)
{
    frame.prepare(size);
    const int count = size.isEmpty() ? 0 : bandCount(size.height);
    scratches.resize(std::max(threadCount(), 1));
    std::atomic<int> next = 0;
    parallelFor(std::min(int(scratches.size()), count), [&](int scratch) {
        for (int index = next++; index < count; index = next++)
            draw(frame.band(index), scratches[scratch]);
    });
    return frame.image();
}

void Renderer::State::sortIntoBands(const World& world, const Camera& camera, const RenderOptions& options)
{
    atlas.trim();
    for (FigureLayer* layer : {&fixtures, &items, &bodies, &marks})
        layer->begin(camera);
    beams.begin(camera);
    sparks.begin(camera);

    ground.begin(world.level(), camera, options.shading == Shading::Plan, timeShown(world, options));
    zones.begin(world, camera, options);
    cones.begin(world, camera, options);
    fog.begin(world, camera, options);
    walls.begin(world, camera, options, fixtures);
    addTokens(fixtures, world, options);
    if (fog.remembers()) {
        RenderOptions fixed = options;
        fixed.onlyFixed = true;
        fixedFixtures.begin(camera);
        fixedZones.begin(world, camera, fixed);
        fixedWalls.begin(world, camera, fixed, fixedFixtures);
        addTokens(fixedFixtures, world, fixed);
    }
    addActors(bodies, marks, world, options);
    addEvents(beams, sparks, world, options);
    fireworks.add(sparks, fireworksOf(world, options));
    const bool isFireShown = showsFire(world);
    const double fraction = fractionOfMove(world, options);
    hostileFire.begin(isFireShown ? &world.barrage() : nullptr, camera, fraction);
    ownFire.begin(isFireShown ? world.shots() : nullptr, camera, fraction);
    if (isFireShown)
        addItems(items, world, fraction);
}

void Renderer::State::drawScene(const Band& band, Scratch& scratch, const RenderOptions& options) const
{
    const Band light = bandLike(band, scratch.lightMap);
    const Band* lightMap = options.shading == Shading::Lit ? &light : nullptr;
    if (lightMap)
        lights.draw(light, scratch.coverage);

    ground.draw(band, lightMap, scratch.rows);
    ground.drawSurround(band, options.surround.pixel());
    std::optional<Band> remembered;
    if (fog.isOn())
        remembered = copyOf(band, scratch.remembered);
    zones.draw(band, lightMap, scratch.coverage);
    std::optional<Band> scenery;
    if (fog.isOn())
        scenery = copyOf(band, scratch.scenery);

    cones.draw(band, scratch.coverage);
    walls.draw(band, lightMap, scratch.coverage);
    beams.draw(band);
    fixtures.draw(band, scratch.stamps, scratch.coverage);
    ownFire.draw(band, scratch.stamps, scratch.coverage);
    items.draw(band, scratch.stamps, scratch.coverage);
    bodies.draw(band, scratch.stamps, scratch.coverage);
    sparks.draw(band);
    hostileFire.draw(band, scratch.stamps, scratch.coverage);
    marks.draw(band, scratch.stamps, scratch.coverage);

    if (scenery && remembered) {
        walls.draw(*scenery, lightMap, scratch.coverage);
        fixtures.draw(*scenery, scratch.stamps, scratch.coverage);
        if (fog.remembers()) {
            fixedZones.draw(*remembered, lightMap, scratch.coverage);
            fixedWalls.draw(*remembered, lightMap, scratch.coverage);
            fixedFixtures.draw(*remembered, scratch.stamps, scratch.coverage);
        }
        fog.draw(band, *scenery, *remembered, bandLike(band, scratch.fogMask), scratch.coverage);
        ground.drawSurround(band, options.surround.pixel());
    }
}

Renderer::Renderer() : m_state(std::make_unique<State>()) {}
Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

const Image& Renderer::draw(const World& world, const Camera& camera, const RenderOptions& options)
{
    State& state = *m_state;
    if (options.shading == Shading::Lit || options.shading == Shading::LightMap)
        state.lights.begin(world, camera, options);
    if (options.shading == Shading::LightMap) {
        return state.drawBands(
            camera.size, [&](const Band& band, State::Scratch& scratch) { state.lights.draw(band, scratch.coverage); });
    }
    state.sortIntoBands(world, camera, options);
    return state.drawBands(camera.size,
                           [&](const Band& band, State::Scratch& scratch) { state.drawScene(band, scratch, options); });
}

const Image& Renderer::draw(const Barrage& barrage, const Camera& camera)
{
    constexpr Pixel darkGround = 0xff10121a;
    State& state = *m_state;
    state.atlas.trim();
    state.hostileFire.begin(&barrage, camera, 1);
    return state.drawBands(camera.size, [&](const Band& band, State::Scratch& scratch) {
        fillBand(band, darkGround);
        state.hostileFire.draw(band, scratch.stamps, scratch.coverage);
    });
}

void Renderer::addFireworks(Image& image, std::span<const Firework> fireworks, const Camera& camera)
{
    State& state = *m_state;
    state.sparks.begin(camera);
    state.addedFireworks.add(state.sparks, fireworks);
    // The kernels need margins, which `image` does not have, so each band goes through the frame.
    const Size size{std::min(camera.size.width, image.width()), std::min(camera.size.height, image.height())};
    state.drawBands(size, [&](const Band& band, State::Scratch&) {
        for (int y = band.top; y < band.bottom; ++y)
            std::copy_n(image.row(y), band.width, band.row(y));
        state.sparks.draw(band);
        for (int y = band.top; y < band.bottom; ++y)
            std::copy_n(band.row(y), band.width, image.row(y));
    });
}

Camera arenaCamera(Vec2 size, double scale)
{
    const double width = std::max(std::round(size.x * scale), 1.0);
    const double height = std::max(std::round(size.y * scale), 1.0);
    if (std::max(width, height) > limits::imageSide || width * height > limits::imagePixels) {
        throw Error(
            translate("Renderer", "The image would be %1 × %2 pixels, and the limit is %3 a "
                                  "side and %4 megapixels. Draw it smaller with gloam render --scale.")
                .arg(std::llround(width), std::llround(height), limits::imageSide, limits::imagePixels / 1'000'000));
    }
    return {{int(width), int(height)}, {0, 0}, scale};
}

Image drawArena(const World& world, double scale, Shading shading)
{
    return Renderer().draw(world, arenaCamera(world.level().size, scale), {.shading = shading});
}

} // namespace gloam
