// Whole frames of the game, from the tick to the window's pixels.
#include "core/authoring/exchange/open_level.h"
#include "core/authoring/qt/conversions.h"
#include "core/level/indexing.h"
#include "tests/bench/driven_game.h"
#include "tests/bench/scenes.h"
#include "tests/bench/waits.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>

namespace gloam::bench {
namespace {

/// A lit maze of 5,600 × 3,600 pixels with a picture of that size for its floor, and a camera that has to follow.
Level paintedDungeon()
{
    QImage floor(5600, 3600, QImage::Format_RGB32);
    QLinearGradient stripes(0, 0, 70, 30);
    stripes.setSpread(QGradient::ReflectSpread);
    stripes.setStops({{0, Qt::darkGray}, {1, Qt::white}});
    QPainter(&floor).fillRect(floor.rect(), stripes);
    QBuffer jpeg;
    floor.save(&jpeg, "jpeg");

    Level level = soupScene(600, {5600, 3600}, 120);
    level.backdrop = Picture(jpeg.data().toStdString());
    level.tokens.append({.at = {2800, 1800}});
    for (int y = 300; y < 3600; y += 600) {
        for (int x = 350; x < 5600; x += 700)
            level.lights.append({.at = {double(x), double(y)}, .radius = 500});
    }
    assignMissingIds(level);
    return level;
}

Level classicLevel()
{
    Level level = openLevel(":/levels/classic.json").level;
    level.rules.damage = 0;
    return level;
}

/// With the player running in circles.
Times framesOf(int lines, const std::function<void(Game&)>& showScreen)
{
    DrivenGame driven(lines);
    Game& game = driven.game();
    showScreen(game);
    driven.open();
    for (const std::string& path : game.levelPaths()) {
        do
            QCoreApplication::processEvents();
        while (!game.library().card(path));
    }
    const auto playFrame = [&](int frame) {
        constexpr std::array keys{Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_Up};
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(type, keys[frame / 40 % keys.size()], Qt::NoModifier);
            if (game.screen()->world().player())
                QCoreApplication::sendEvent(&driven.window(), &event);
        }
        driven.playFrame();
    };
    for (int frame = 0; frame < 140; ++frame) // until the fireworks or enemies are there
        game.advance(displayFrame);
    timesOf(40, playFrame); // until the detail is chosen
    return timesOf(120, playFrame);
}

std::function<void(Game&)> playing(Level (*make)())
{
    return [make](Game& game) {
        const Level level = make();
        game.start({":/bench", level, indexWalls(level)});
    };
}

Wait gameWait(const QString& screen, const std::function<void(Game&)>& show)
{
    return {"game frame: " + screen, {1080, 2160, "lines"}, [show](int lines) { return framesOf(lines, show); }};
}

const bool addedGameWaits = addWaits({
    gameWait("the main menu", &Game::showTitle),
    gameWait("the level select", [](Game& game) { game.showLevels(); }),
    gameWait("the classic level", playing(classicLevel)),
    gameWait("a 20-megapixel backdrop", playing(paintedDungeon)),
});

} // namespace
} // namespace gloam::bench
