// Drawing, beside QPainter. The peer gets its sprites and visibility polygons ready made; Gloam's time includes its
// own.
#include "core/authoring/qt/encoding.h"
#include "core/barrage/barrage.h"
#include "core/level/indexing.h"
#include "core/render/renderer.h"
#include "tests/bench/bench.h"
#include "tests/bench/painted_frame.h"
#include "tests/bench/scenes.h"

namespace gloam::bench {
namespace {

constexpr Size fullHd{1920, 1080};

World startedWorld(Level level)
{
    assignMissingIds(level);
    World world(level, indexWalls(level));
    world.step();
    return world;
}

Figures drawBullets()
{
    Level level{.size = {1920, 1080}};
    addBullets(level, 100'000, 5, 1);
    const World world = startedWorld(level);
    const Camera camera{fullHd};
    Renderer renderer;
    const Pixel ground = renderer.draw(Barrage(), camera).at(0, 0);
    const test::PaintedBullets painted(world.barrage().bullets(), camera);
    QImage theirs(toQt(fullHd), QImage::Format_RGB32);
    const Figures figures{secondsOf([&] { renderer.draw(world.barrage(), camera); }), secondsOf([&] {
                              theirs.fill(ground);
                              painted.paint(theirs);
                          })};
    requireAlike(renderer.draw(world.barrage(), camera), theirs, 2);
    return figures;
}

/// Faint, so that fifty of them on each pixel do not add up to white.
QImage faintSprite()
{
    QImage image(32, 32, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QConicalGradient gradient(16, 16, 0);
    gradient.setStops({{0, QColor(9, 1, 0)}, {0.5, QColor(0, 6, 2)}, {1, QColor(2, 1, 9)}});
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(gradient);
    painter.drawEllipse(image.rect());
    return image;
}

/// Both sides smooth the sprite as they turn it. If `isTurnedAhead` the peer has done that beforehand, in 64 steps.
Figures drawSpriteBullets(bool isTurnedAhead)
{
    const QImage sprite = faintSprite();
    Level level{.size = {1920, 1080}};
    addBullets(level, 100'000, 16, 1);
    level.sprites["spark"] = {.image = encodePicture(sprite), .facing = 0, .additive = true};
    for (Step& step : level.patterns["swarm"].steps[0].steps)
        step.sprite = "spark";
    const World world = startedWorld(level);
    const Bullets& bullets = world.barrage().bullets();
    const Camera camera{fullHd};
    Renderer renderer;
    const Pixel ground = renderer.draw(Barrage(), camera).at(0, 0);

    const auto drawTurned = [&](QPainter& painter, Vec2 at, double degrees) {
        painter.setTransform(QTransform::fromTranslate(at.x, at.y).rotate(degrees));
        painter.drawImage(QPointF(-16, -16), sprite);
    };
    std::vector<QImage> turned;
    for (int turn = 0; turn < 64; ++turn) {
        QImage& image = turned.emplace_back(sprite.size(), sprite.format());
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        drawTurned(painter, {16, 16}, turn * 5.625);
    }
    QImage theirs(toQt(fullHd), QImage::Format_RGB32);
    const auto paint = [&] {
        theirs.fill(ground);
        QPainter painter(&theirs);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setCompositionMode(QPainter::CompositionMode_Plus);
        for (int index = 0; index < bullets.size(); ++index) {
            if (isTurnedAhead) {
                painter.drawImage(toQt(bullets.at(index)).toPoint() - QPoint(16, 16),
                                  turned[std::lround(bullets.facing[index] / 5.625) % 64]);
            } else {
                drawTurned(painter, bullets.at(index), bullets.facing[index]);
            }
        }
    };
    const Figures figures{secondsOf([&] { renderer.draw(world.barrage(), camera, level.sprites); }), secondsOf(paint)};
    requireAlike(renderer.draw(world.barrage(), camera, level.sprites), theirs, 8);
    return figures;
}

Figures drawLights()
{
    Level level = polygonScene(1800);
    level.size = {1900, 1080};
    addLights(level, 64, 400, level.arena());
    const World world = startedWorld(level);
    const Camera camera{fullHd};
    const RenderOptions options{.shading = Shading::LightMap};
    Renderer renderer;
    const test::PaintedLights painted(world);
    QImage theirs(toQt(fullHd), QImage::Format_RGB32);
    const Figures figures{secondsOf([&] { renderer.draw(world, camera, options); }),
                          secondsOf([&] { painted.paint(theirs, camera); })};
    requireAlike(renderer.draw(world, camera, options), theirs, 2);
    return figures;
}

/// Every wall and bullet is in view, and the bullets are 10 px across there. The peer only draws.
Figures wholeFrame()
{
    useAllCores();
    World world = startedWorld(crowdedScene(250'000));
    while (world.tick() < 60)
        world.step();
    const Camera camera{fullHd, {}, 0.5};
    Renderer renderer;
    const double ours = secondsOf([&] {
        world.step();
        renderer.draw(world, camera);
    });
    require(world.bulletCount() == 250'000, "bullets have been lost");

    PaintedFrame theirs(world, camera);
    const double peer = secondsOf([&] { theirs.paint(); });
    requireAlike(renderer.draw(world, camera), theirs.image(), 2);
    return {ours, peer};
}

/// A tick and a picture. All the shapes and lights are in view, in a clearing with a tenth of the maze's walls.
Figures frameWithMovers()
{
    const Camera camera{fullHd, {4000, 4000}};
    Level level = mazeScene(102'000);
    level.walls.removeIf(
        [&](const Wall& wall) { return camera.visible().contains(wall.points.first()) && wall.id % 10 != 0; });
    addMovers(level, 500, camera.visible());
    addLights(level, 32, 400, camera.visible());
    World moving = startedWorld(level);
    for (Polygon& polygon : level.polygons) {
        polygon.points = poseAt(polygon.motion.read(), pivotOf(polygon), moving.tick()).carry(polygon.points);
        polygon.motion = {};
    }
    World still = startedWorld(level);
    Renderer renderer;
    const Image picture = Renderer().draw(still, camera);
    requireAlike(renderer.draw(moving, camera), toQt(picture), 0.05);

    const auto secondsOfFrame = [&](World& world) {
        return secondsOf([&] {
            world.step();
            renderer.draw(world, camera, {.fraction = 0.5});
        });
    };
    return {secondsOfFrame(moving), secondsOfFrame(still)};
}

const bool addedDrawing = addRows({
    {"draw 100k bullets at 1080p", "QPainter::drawImage", 8, drawBullets},
    {"the same with 32 px full-colour sprites, turned and additive", "QPainter::drawImage", 8,
     [] { return drawSpriteBullets(false); }},
    {"the same sprites", "QPainter::drawImage, given them ready turned", 0, [] { return drawSpriteBullets(true); }},
    {"draw 64 shadowed lights at 1080p", "QPainter, antialiased", 10, drawLights},
    {"a whole frame on all cores: 250k bullets, 32 lights, 10k walls", "QPainter", 10, wholeFrame},
    {"a frame with 500 moving shapes among 100k walls under 32 lights", "the same scene standing still", 0.67,
     frameWithMovers},
});

} // namespace
} // namespace gloam::bench
