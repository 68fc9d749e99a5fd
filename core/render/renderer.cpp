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
#include "core/render/prop_layer.h"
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
    void prepareSoak(const World& world, const RenderOptions& options);
    void drawScene(const Band& band, Scratch& scratch, const RenderOptions& options) const;
    template <class Draw> const Image& drawBands(Size size, Draw draw);

    Frame frame;
    std::vector<Scratch> scratches;
    Wardrobe wardrobe;
    Atlas atlas;
    FireworkPainter fireworks;
    FireworkPainter addedFireworks; // apart, as each keeps only what its last frame showed

    // From the bottom up.
    LightLayer lights;
    SoakLayer soak;
    LightLayer coarseLights;
    Brush soakedLight; // null if there is none
    GroundLayer ground;
    PropLayer props{wardrobe}; // here, over the walls, and under the marks
    ZoneLayer zones;
    ConeLayer cones;
    WallLayer walls{wardrobe};
    StrokeLayer beams;
    FigureLayer fixtures{atlas}; // locks and tokens
    FireLayer ownFire{atlas, wardrobe, Team::Player};
    FigureLayer items{atlas};
    FigureLayer bodies{atlas};
    StrokeLayer sparks;
    FireLayer hostileFire{atlas, wardrobe, Team::Enemy};
    FigureLayer marks{atlas};
    FogLayer fog;

    // What the fog remembers. It would give away where a thing is now, so all that moves or comes and goes is left out.
    PropLayer fixedProps{wardrobe};
    ZoneLayer fixedZones;
    WallLayer fixedWalls{wardrobe};
    SoakLayer noSoak;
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
    wardrobe.begin(world.level().sprites, world.clock());
    for (FigureLayer* layer : {&fixtures, &items, &bodies, &marks})
        layer->begin(camera);
    beams.begin(camera);
    sparks.begin(camera);

    ground.begin(world.level(), wardrobe, camera, options.shading == Shading::Plan, timeShown(world, options));
    zones.begin(world, wardrobe, camera, options);
    cones.begin(world, camera, options);
    fog.begin(world, camera, options);
    props.begin(world, camera, options);
    soak.begin(world.level(), camera, fog.isOn() || (options.shading == Shading::Lit && !lights.isEmpty()));
    walls.begin(world, camera, options, fixtures, soak);
    prepareSoak(world, options);
    addTokens(fixtures, wardrobe, world, options);
    if (fog.remembers()) {
        RenderOptions fixed = options;
        fixed.onlyFixed = true;
        fixedFixtures.begin(camera);
        fixedProps.begin(world, camera, fixed);
        fixedZones.begin(world, wardrobe, camera, fixed);
        fixedWalls.begin(world, camera, fixed, fixedFixtures, noSoak);
        addTokens(fixedFixtures, wardrobe, world, fixed);
    }
    addActors(bodies, marks, wardrobe, world, options);
    addEvents(beams, sparks, world, options);
    fireworks.add(sparks, fireworksOf(world, options));
    const bool isFireShown = showsFire(world);
    const double fraction = fractionOfMove(world, options);
    hostileFire.begin(isFireShown ? &world.barrage() : nullptr, camera, fraction);
    ownFire.begin(isFireShown ? world.shots() : nullptr, camera, fraction);
    if (isFireShown)
        addItems(items, world, fraction);
}

void Renderer::State::prepareSoak(const World& world, const RenderOptions& options)
{
    soakedLight = {};
    if (soak.isEmpty())
        return;
    Coverage coverage;
    if (fog.isOn())
        fog.soakInto(soak, coverage);
    if (options.shading == Shading::Lit && !lights.isEmpty()) {
        const Camera& coarse = soak.coarseCamera();
        coarseLights.begin(world, coarse, options);
        const Image light = imageByBands(coarse.size, [&](const Band& band) { coarseLights.draw(band, coverage); });
        soakedLight = soak.spread(light, coarse);
    }
}

void Renderer::State::drawScene(const Band& band, Scratch& scratch, const RenderOptions& options) const
{
    const Band light = bandLike(band, scratch.lightMap);
    const Band* lightMap = options.shading == Shading::Lit ? &light : nullptr;
    if (lightMap)
        lights.draw(light, scratch.coverage);
    if (!soakedLight.texels.isNull())
        soak.draw(light, soakedLight, scratch.coverage);

    ground.draw(band, lightMap, scratch.rows, scratch.coverage);
    ground.drawSurround(band, options.surround.pixel());
    std::optional<Band> remembered;
    if (fog.isOn())
        remembered = copyOf(band, scratch.remembered);
    props.draw(Depth::Floor, band, lightMap);
    zones.draw(band, lightMap, scratch.coverage);
    std::optional<Band> scenery;
    if (fog.isOn())
        scenery = copyOf(band, scratch.scenery);

    cones.draw(band, scratch.coverage);
    walls.draw(band, lightMap, scratch.coverage);
    props.draw(Depth::Walls, band, lightMap);
    beams.draw(band);
    fixtures.draw(band, scratch.stamps, scratch.coverage);
    ownFire.draw(band, scratch.stamps, scratch.coverage);
    items.draw(band, scratch.stamps, scratch.coverage);
    bodies.draw(band, scratch.stamps, scratch.coverage);
    sparks.draw(band);
    hostileFire.draw(band, scratch.stamps, scratch.coverage);
    props.draw(Depth::Overhead, band, lightMap);
    marks.draw(band, scratch.stamps, scratch.coverage);

    if (scenery && remembered) {
        walls.draw(*scenery, lightMap, scratch.coverage);
        props.draw(Depth::Walls, *scenery, lightMap);
        fixtures.draw(*scenery, scratch.stamps, scratch.coverage);
        props.draw(Depth::Overhead, *scenery, lightMap);
        if (fog.remembers()) {
            fixedProps.draw(Depth::Floor, *remembered, lightMap);
            fixedZones.draw(*remembered, lightMap, scratch.coverage);
            fixedWalls.draw(*remembered, lightMap, scratch.coverage);
            fixedProps.draw(Depth::Walls, *remembered, lightMap);
            fixedFixtures.draw(*remembered, scratch.stamps, scratch.coverage);
            fixedProps.draw(Depth::Overhead, *remembered, lightMap);
        }
        fog.draw(band, *scenery, *remembered, bandLike(band, scratch.fogMask), soak, scratch.coverage);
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

const Image& Renderer::draw(const Barrage& barrage, const Camera& camera, const Sprites& sprites)
{
    constexpr Pixel darkGround = 0xff10121a;
    State& state = *m_state;
    state.atlas.trim();
    state.wardrobe.begin(sprites, barrage.tick());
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
