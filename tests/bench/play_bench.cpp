// Whole frames of the game, from the tick to the window's pixels, beside the time that a display allows for one.
#include "app/play/devices.h"
#include "app/play/game.h"
#include "app/settings/settings.h"
#include "core/formats/level_file.h"
#include "core/level/indexing.h"
#include "tests/bench/bench.h"
#include "tests/bench/scenes.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QTemporaryDir>

namespace gloam::bench {
namespace {

constexpr std::chrono::nanoseconds displayFrame(std::nano::den / ticksPerSecond + 1);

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
    level.backdrop = Picture(jpeg.data());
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

/// The 99th percentile of five seconds of frames, with the player running in circles.
Figures framesOf(QSize size, const std::function<void(Game&)>& showScreen)
{
    useAllCores();
    const QTemporaryDir folder;
    SettingsStore settings(folder.filePath("settings.json"));
    settings.change([](Settings& quiet) { quiet.volume = 0; });
    Game game(settings, std::make_shared<Devices>(settings), {}, folder.path());
    game.resize(size);
    showScreen(game);
    game.open();
    for (const QString& path : game.levelPaths()) {
        do
            QCoreApplication::processEvents();
        while (!game.library().card(path));
    }
    const auto playFrame = [&](int frame) {
        constexpr std::array keys{Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_Up};
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(type, keys[frame / 40 % keys.size()], Qt::NoModifier);
            if (game.gameScreen()->world().player())
                QCoreApplication::sendEvent(&game, &event);
        }
        game.advance(displayFrame);
        game.repaint();
    };
    for (int frame = 0; frame < 180; ++frame) // until the fireworks or enemies are there, and the detail is chosen
        playFrame(frame);
    return {percentile99Of(300, playFrame), std::chrono::duration<double>(displayFrame).count()};
}

std::function<void(Game&)> playing(Level (*make)())
{
    return [make](Game& game) {
        const Level level = make();
        game.start({":/bench", level, indexWalls(level)});
    };
}

std::vector<Row> gameRows()
{
    const std::vector<std::pair<QString, std::function<void(Game&)>>> screens{
        {"the main menu", &Game::showTitle},
        {"the level select", [](Game& game) { game.showLevels(); }},
        {"the classic level", playing(classicLevel)},
        {"a 20-megapixel backdrop", playing(paintedDungeon)},
    };
    std::vector<Row> all;
    for (const auto& [name, size] : {std::pair("1080p", QSize(1920, 1080)), {"4K", QSize(3840, 2160)}}) {
        for (const auto& [screen, show] : screens) {
            all.push_back({QString("game frame, %1, %2; 99th percentile").arg(name, screen), "a frame at 60 Hz", 1,
                           [size, show] { return framesOf(size, show); }});
        }
    }
    return all;
}

const bool addedGameRows = addRows(gameRows());

} // namespace
} // namespace gloam::bench
