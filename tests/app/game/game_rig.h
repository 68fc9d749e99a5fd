// A game in a window of its own with empty folders, and a player's ways of working it.
#pragma once

#include "app/desktop/game_window.h"
#include "app/game/title_screens.h"
#include "core/files/level_file.h"
#include "tests/support/files.h"
#include "tests/support/playing.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/widgets.h"

namespace gloam::test {

/// The exit is 200 pixels to the right of the player.
inline Scene walkToTheExit()
{
    Scene scene;
    scene.name = "Walk";
    scene.addPlayer({100, 200});
    scene.addToken(TokenKind::Exit, {300, 200});
    return scene;
}

/// Standing still loses within three seconds.
inline Scene underFire()
{
    Scene scene;
    scene.addPlayer({200, 300});
    scene.addEmitter({200, 100}, every(20, shot(0, 5, Aim::Player)));
    scene.rules.mercy = 0;
    return scene;
}

inline Scene emptyField()
{
    Scene scene({4000, 4000});
    scene.rules.view = {400, 400};
    scene.addPlayer({2000, 2000});
    return scene;
}

struct GameRig {
    test::Folder folder;
    std::string dataFolder = folder / ".";
    std::string levelPath = folder / "level.json";
    SharedSettings settings{folder / "settings.json"};
    std::shared_ptr<Devices> devices = std::make_shared<Devices>(settings);
    std::unique_ptr<GameWindow> window;

    explicit GameRig(const Level& level)
    {
        saveLevel(level, levelPath);
        reopen(levelPath);
    }

    void reopen(const std::string& path = {})
    {
        window.reset();
        window = std::make_unique<GameWindow>(settings, devices, path, dataFolder);
        window->resize(window->minimumSize());
        window->open();
        QVERIFY(QTest::qWaitForWindowActive(window.get(), patience));
    }

    Game& game() const { return window->loop(); }
    QString screen() const { return window->accessibleName(); }
    QString litButton() const { return window->accessibleDescription(); }
    /// Empty unless the screen is one that says what went wrong.
    std::string notice() const
    {
        const auto shown = std::dynamic_pointer_cast<NoticeScreen>(game().screen());
        return shown ? shown->message() : "";
    }
    const World& world() const { return game().screen()->world(); }
    Vec2 playerAt() const { return world().player()->at; }
    ScoreTable savedScores(Difficulty difficulty = Difficulty::Normal) const
    {
        return ScoreBook(dataFolder).table(PlayableLevel::open(levelPath).hashes.current, difficulty);
    }

    void wait(int ticks) const { playTicks(*window, ticks); }
    void type(std::initializer_list<Qt::Key> keys) const
    {
        for (const Qt::Key key : keys)
            QTest::keyClick(window.get(), key);
    }
    void hold(Qt::Key key, int ticks) const { holdKey(*window, key, ticks); }

    /// Goes down the menu to the button and presses Enter.
    void choose(const QString& text) const
    {
        for (int tries = 0; tries < 8 && litButton() != text; ++tries)
            type({Qt::Key_Down});
        QCOMPARE(litButton(), text);
        type({Qt::Key_Return});
    }
    void click(const std::string& text) const { clickButton(*window, text); }
    /// Until the level select has what it shows of the level.
    void waitForCard() const { QTRY_VERIFY_WITH_TIMEOUT(game().library().card(levelPath), patience); }
};

} // namespace gloam::test
