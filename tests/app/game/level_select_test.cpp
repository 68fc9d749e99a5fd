#include "core/render/thumbnail.h"
#include "editor/window/recent_files.h"
#include "tests/app/game/game_rig.h"
#include "tests/support/suite.h"
#include "tests/support/widgets.h"

#include <filesystem>

namespace gloam {

using test::GameRig;

class LevelSelectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aThumbnailKeepsTheBossInThePicture()
    {
        const PlayableLevel warden = PlayableLevel::open(":/levels/08-the-warden.json");
        const World world = unfolded(warden.level, warden.walls);
        QVERIFY(world.boss());
        const Box shown = cameraFilling(world.view(), world.boss()->at, {804, 357}).visible();
        QVERIFY(shown.grown(-80).contains(world.boss()->at));
        QVERIFY(world.view().grown(0.01).contains(shown.min) && world.view().grown(0.01).contains(shown.max));
    }

    void theLevelSelectRemembersOwnLevelsAndShowsTheirPictures()
    {
        GameRig rig(test::walkToTheExit());
        rig.reopen();
        QCOMPARE(rig.game().levelPaths(), shippedLevels() + Strings{rig.levelPath});
        rig.choose("Levels");
        rig.waitForCard();
        QVERIFY(!rig.game().library().card(rig.levelPath)->picture.isNull());
        rig.type({Qt::Key_Return, Qt::Key_Return});
        QCOMPARE(rig.world().level().name, "Walk");
    }

    void filesWithNoPlayerAreNotListed()
    {
        const GameRig rig{test::Scene()};
        const std::string map = rig.folder / "map.json";
        const std::string walk = rig.folder / "walk.json";
        saveLevel(test::Scene(), map);
        saveLevel(test::walkToTheExit(), walk);
        const QScopeGuard forget(clearRecentFiles);
        addRecentFile(toQt(map));
        addRecentFile(toQt(walk));
        rig.choose("Levels");
        QVERIFY(!rig.game().levelPaths().contains(map));
        QTRY_COMPARE_WITH_TIMEOUT(rig.game().levelPaths(), shippedLevels() + Strings{walk}, test::patience);
        QTRY_VERIFY_WITH_TIMEOUT(rig.game().library().card(walk), test::patience);
        rig.wait(1);
        rig.click("Walk");
        QCOMPARE(rig.screen(), "Walk");
    }

    void aRecentLevelThatCannotBePlayedIsListedWithTheReason()
    {
        const GameRig rig(test::emptyField());
        test::Scene scene = test::walkToTheExit();
        scene.addEmitter({10, 10}, {.speed = {"1 / (rank - rank)"}});
        const std::string failing = rig.folder / "failing.json";
        const std::string broken = rig.folder / "broken.json";
        saveLevel(scene, failing);
        saveFile(broken, "{ oops");
        const QScopeGuard forget(clearRecentFiles);
        for (const std::string& path : {failing, broken}) {
            addRecentFile(toQt(path));
            QTRY_VERIFY_WITH_TIMEOUT(rig.game().library().card(path), test::patience);
            VERIFY_CONTAINS(rig.game().library().card(path)->problem, path);
            QVERIFY(rig.game().levelPaths().contains(path));
        }
    }

    void theLibraryMakesOnlyTheCardsThatAreStillWanted()
    {
        Strings made;
        LevelLibrary library([&](const LevelCard& card) { made.append(card.title); });
        const Strings paths = shippedLevels();
        library.card(paths[0]);
        library.card(paths[1]);
        library.stop();
        QTRY_VERIFY_WITH_TIMEOUT(library.lacksPlayer(paths[0]).has_value(), test::patience);
        QTRY_VERIFY_WITH_TIMEOUT(library.card(paths[2]), test::patience);
        QCOMPARE(made, Strings{library.card(paths[2])->title});
    }

    void ownLevelsThatDoNotFitGoOnAnotherPage()
    {
        GameRig rig(test::walkToTheExit());
        for (int copy = 0; copy < 12; ++copy) {
            const std::string path = rig.folder / ("copy " + std::to_string(copy) + ".json");
            QVERIFY(std::filesystem::copy_file(rig.levelPath, path));
            ScoreBook(rig.dataFolder).setNextLevel(path);
        }
        rig.reopen();
        rig.game().showLevels();
        rig.type(
            {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Right});
        QVERIFY2(rig.litButton().startsWith("Page 2 of"), qPrintable(rig.litButton()));
        rig.type({Qt::Key_Up, Qt::Key_Return, Qt::Key_Return});
        QCOMPARE(rig.world().level().name, "Walk");
    }

    void anyFileCanBeOpenedFromTheLevelSelect()
    {
        const GameRig rig(test::emptyField());
        const std::string path = rig.folder / "côté cour.json";
        saveLevel(test::walkToTheExit(), path);
        test::Dialogs dialogs;
        dialogs.chooseFile(toQt(path));
        rig.click("Levels");
        rig.click("Open a file…");
        QTRY_COMPARE_WITH_TIMEOUT(rig.screen(), "Walk", test::patience);
        rig.click("Play");
        QCOMPARE(rig.game().nextLevel(), path);
    }
};

GLOAM_SUITE(LevelSelectTest)

} // namespace gloam

#include "level_select_test.moc"
