// A game in a window of its own with empty folders, and a player's ways of working it.
#pragma once

#include "app/desktop/game_window.h"
#include "app/game/title_screens.h"
#include "core/files/level_file.h"
#include "tests/support/files.h"
#include "tests/support/playable.h"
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

/// Its levels are "1.json", "2.json" and so on, and are named "Level 1" and so on.
inline Pack gameOf(const List<Level>& levels, const std::string& title = "Night Shift")
{
    Pack pack{.game = {.title = title}};
    for (Level level : levels) {
        const std::string number = std::to_string(pack.game.levels.size() + 1);
        level.name = "Level " + number;
        pack.game.levels.append(number + ".json");
        pack.levels[number + ".json"] = level;
    }
    return pack;
}

struct GameRig {
    test::Folder folder;
    std::string dataFolder = folder / ".";
    std::string levelPath = folder / "level.json";
    SharedSettings settings{folder / "settings.json"};
    std::shared_ptr<Devices> devices = std::make_shared<Devices>(settings);
    std::unique_ptr<GameWindow> window;
    QSize size{1024, 576};

    explicit GameRig(const Level& level)
    {
        saveLevel(level, levelPath);
        reopen(levelPath);
    }

    explicit GameRig(const Pack& pack) { reopen(pack); }

    /// With no path, it is the shipped game.
    void reopen(const std::string& path = {})
    {
        window.reset();
        window = std::make_unique<GameWindow>(settings, devices, path, dataFolder);
        show();
    }

    void reopen(const Pack& pack)
    {
        window.reset();
        window = std::make_unique<GameWindow>(pack, settings, devices, dataFolder);
        show();
    }

    void show() const
    {
        window->resize(size);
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
        return ScoreBook(dataFolder).table(openPlayable(levelPath).hashes.current, difficulty);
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
    /// The texts of the buttons that can be chosen.
    Strings choices() const
    {
        Strings texts;
        for (const ScreenButton& button : game().screen()->buttons()) {
            if (button.isEnabled())
                texts.append(button.text);
        }
        return texts;
    }
    /// Turns the wheel until the button is in the middle of the view, as far as the page allows.
    QPoint scrollTo(const std::string& text) const
    {
        const List<ScreenButton> buttons = game().screen()->buttons();
        const auto button = std::ranges::find(buttons, text, &ScreenButton::text);
        if (!QTest::qVerify(button != buttons.end(), "there is such a button", text.c_str(), __FILE__, __LINE__))
            return {};
        game().scrollBy(game().stage().toPixel(button->box.centre()).y - game().stage().size.y / 2);
        return positionOnPage(*window, button->box.centre());
    }
    void click(const std::string& text) const { QTest::mouseClick(window.get(), Qt::LeftButton, {}, scrollTo(text)); }

    QTest::QTouchEventSequence touch() const
    {
        static QPointingDevice* const screen = QTest::createTouchDevice();
        return QTest::touchEvent(window->windowHandle(), screen);
    }
    void tapAt(QPoint position) const
    {
        touch().press(0, position).commit(false);
        touch().release(0, position).commit(false);
    }
    void tap(const std::string& text) const { tapAt(scrollTo(text)); }
    /// Until the level select has what it shows of its last level.
    void waitForCard() const { QTRY_VERIFY_WITH_TIMEOUT(game().library().card(game().levelPaths().last()), patience); }
};

} // namespace gloam::test
