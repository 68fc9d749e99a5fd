#include "tests/app/game/game_rig.h"
#include "tests/support/suite.h"

namespace gloam {

using test::GameRig;

class GameWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLevelThatHasBrokenIsExplained()
    {
        GameRig rig(test::walkToTheExit());
        rig.reopen();
        rig.game().showLevel(rig.levelPath);
        saveFile(rig.levelPath, "{\n  oops");
        rig.choose("Play");
        VERIFY_CONTAINS(rig.notice(), "level.json: line 2");
        rig.type({Qt::Key_Return});
        QCOMPARE(rig.screen(), "Main menu");
    }

    void aGameFileAndAPackOpenUnderTheirTitle()
    {
        GameRig rig(test::walkToTheExit());
        const Pack pack = test::gameOf({test::underFire(), test::emptyField()}, "<b>Packed</b>");
        saveFile(rig.folder / "game.gloam", packToJson(pack));
        saveFile(rig.folder / "game.json", gameToJson({.title = "Loose", .levels = {"level.json"}}));
        rig.reopen(rig.folder / "game.gloam");
        QCOMPARE(rig.window->windowTitle(), "<b>Packed</b>");
        QCOMPARE(rig.game().levelPaths(), pack.game.levels);
        rig.reopen(rig.folder / "game.json");
        QCOMPARE(rig.window->windowTitle(), "Loose");
        rig.choose("Start");
        QCOMPARE(rig.world().level().name, "Walk");
        QVERIFY_THROWS_EXCEPTION(Error, rig.reopen(Pack()));
    }

    void aRunawayPatternEndsTheRunWithItsName()
    {
        test::Scene scene = test::emptyField();
        scene.addEmitter({10, 10}, {}).pattern = "whirl";
        scene.patterns["whirl"].steps = {test::every(0, {.kind = StepKind::Wait, .ticks = Expression::of(0)})};
        const GameRig rig(scene);
        rig.choose("Start");
        rig.wait(2);
        VERIFY_CONTAINS(rig.notice(), "whirl");
    }

    void runningOutOfMemoryInATickOrAPictureEndsOnlyTheScreen()
    {
        struct GreedyScreen : TitleScreen {
            using TitleScreen::TitleScreen;
            void tick() override { throw std::bad_alloc(); }
            int veil() const override { throw std::bad_alloc(); }
        };
        const GameRig rig(test::emptyField());
        rig.game().setScreen(std::make_shared<GreedyScreen>(rig.game()));
        rig.wait(1);
        VERIFY_CONTAINS(rig.notice(), "not enough memory");

        rig.game().setScreen(std::make_shared<GreedyScreen>(rig.game()));
        rig.window->grab();
        QCoreApplication::sendPostedEvents(rig.window.get(), QEvent::MetaCall);
        VERIFY_CONTAINS(rig.notice(), "not enough memory");
    }

    void fullScreenFollowsF11AndIsRemembered()
    {
        GameRig rig(test::emptyField());
        rig.type({Qt::Key_F11});
        QVERIFY(rig.window->isFullScreen());
        rig.reopen();
        QVERIFY(rig.window->isFullScreen());
        rig.type({Qt::Key_F11});
        QVERIFY(!rig.window->isFullScreen() && !rig.settings.current().fullScreen);
    }
};

GLOAM_SUITE(GameWindowTest)

} // namespace gloam

#include "game_window_test.moc"
