// The game's own window under a heavy load, beside QPainter. The peer only draws the level, into an image.
#include "core/level/indexing.h"
#include "tests/bench/driven_game.h"
#include "tests/bench/painted_frame.h"
#include "tests/bench/scenes.h"
#include "tests/bench/waits.h"

namespace gloam::bench {
namespace {

constexpr int bulletsInWindow = 500'000;
constexpr int lasersInWindow = 200;

/// All of it is in view, and each bullet has a script that makes it curve.
Level heavyLevel()
{
    Level level = crowdedScene(bulletsInWindow);
    for (Step& fire : level.patterns["swarm"].steps[0].steps)
        fire.steps = {{.kind = StepKind::Turn, .angle = {"random(-1, 1)"}, .perTick = true}};
    level.patterns["lasers"] = circlingLasers(lasersInWindow, 64, level.arena().grown(-300));
    level.emitters.append({.pattern = "lasers"});
    level.rules.view = level.size;
    // A hit would tint the picture, so the player has a shelter where no laser comes.
    level.walls.append(Wall{.points = {{1900, 0}, {1900, 40}, {1940, 40}, {1940, 0}}});
    level.tokens.append({.kind = TokenKind::Player, .at = {1920, 20}});
    assignMissingIds(level);
    return level;
}

Figures frameInWindow()
{
    useAllCores();
    DrivenGame driven(1080);
    Game& game = driven.game();
    driven.open();
    const Level level = heavyLevel();
    game.start({":/bench", level, indexWalls(level)});
    // It plays until the goal's banner has gone, and stops just short of a tick. Each frame then shows things where
    // their last tick left them, as the peer does.
    constexpr std::chrono::nanoseconds moment = displayFrame / 1000;
    while (game.screen()->world().tick() < 120)
        game.advance(moment);
    game.advance(displayFrame - 2 * moment);

    // Too few for the game to lower its resolution, as it does when frames stay late. The pictures would differ then.
    const double ours = percentile(timesOf(17, [&](int) { driven.playFrame(); }), 50);
    const World& world = game.screen()->world();
    require(world.bulletCount() > bulletsInWindow * 0.99 && world.barrage().lasers().size() == lasersInWindow,
            "bullets or lasers have been lost");

    const Stage stage = game.stage();
    const QRect picture(toQt(stage.pixels.topLeft()).toPoint(), toQt(stage.camera.size));
    PaintedFrame theirs(world, stage.camera);
    const double peer = secondsOf([&] { theirs.paint(); });
    // At this scale Gloam rounds the size of the bullets, and the peer does not.
    requireAlike(fromQt(driven.window().grab().toImage().copy(picture)), theirs.image(), 5);
    return {ours, peer};
}

const bool addedWindowRow =
    addRows({{"the game's window on all cores: 500k scripted bullets, 200 lasers, 32 lights, 10k walls, the HUD",
              "QPainter", 15, frameInWindow}});

} // namespace
} // namespace gloam::bench
