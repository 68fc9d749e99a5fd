#include "core/level/indexing.h"
#include "core/render/thumbnail.h"
#include "editor/window/recent_files.h"
#include "tests/app/game/game_rig.h"
#include "tests/support/suite.h"
#include "tests/support/widgets.h"

namespace gloam {

using test::GameRig;

class LevelSelectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aThumbnailKeepsTheBossInThePicture()
    {
        const PlayableLevel warden = openPlayable(":/levels/08-the-warden.json");
        const World world = unfolded(warden.level, warden.walls);
        QVERIFY(world.boss());
        const Box shown = cameraFilling(world.view(), world.boss()->at, {804, 357}).visible();
        QVERIFY(shown.grown(-80).contains(world.boss()->at));
        QVERIFY(world.view().grown(0.01).contains(shown.min) && world.view().grown(0.01).contains(shown.max));
    }

    void aLevelWithFogShowsItsStartAndNotItsWayOut()
    {
        test::Scene scene({1000, 500});
        scene.ambient = {255, 255, 255};
        scene.rules.fog = Fog::Sight;
        scene.addPlayer({50, 50});
        scene.addWall({100, 0}, {100, 100});
        scene.addWall({100, 100}, {0, 100});
        const auto pictureOf = [](const Level& level) {
            return toQt(teaserOf(unfolded(level, indexWalls(level)), {200, 100})).copy();
        };
        const QImage teaser = pictureOf(scene);
        QCOMPARE(teaser.pixel(150, 75), teaser.pixel(10, 10)); // the floor beyond the walls, and within them

        scene.addToken(TokenKind::Exit, {500, 250});
        QCOMPARE(pictureOf(scene), teaser);
    }

    void theLevelSelectRemembersOwnLevelsAndShowsTheirPictures()
    {
        GameRig rig(test::walkToTheExit());
        rig.reopen();
        const Strings extras{":/levels/classic.json", ":/levels/toy-1-shadows.json", ":/levels/toy-2-flashlight.json"};
        QCOMPARE(rig.game().levelPaths(), rig.game().file().levels + extras + Strings{rig.levelPath});
        rig.choose("Levels");
        rig.waitForCard();
        QVERIFY(!rig.game().library().card(rig.levelPath)->picture.isNull());
        rig.click("Walk");
        rig.click("Play");
        QCOMPARE(rig.world().level().name, "Walk");
    }

    void gamesAndFilesWithNoPlayerAreNotListed()
    {
        GameRig rig{test::Scene()};
        rig.reopen();
        const std::string map = rig.folder / "map.json";
        const std::string walk = rig.folder / "walk.json";
        saveLevel(test::Scene(), map);
        saveLevel(test::walkToTheExit(), walk);
        const QScopeGuard forget(clearRecentFiles);
        saveFile(rig.folder / "game.json", gameToJson({.levels = {"walk.json"}}));
        addRecentFile(toQt(rig.folder / "game.json"));
        addRecentFile(toQt(map));
        addRecentFile(toQt(walk));
        rig.choose("Levels");
        QVERIFY(!rig.game().levelPaths().contains(map));
        QTRY_VERIFY_WITH_TIMEOUT(rig.game().library().card(rig.levelPath), test::patience);
        QTRY_COMPARE_WITH_TIMEOUT(rig.game().levelPaths().mid(shippedLevels().size()), Strings{walk}, test::patience);
        QTRY_VERIFY_WITH_TIMEOUT(rig.game().library().card(walk), test::patience);
        rig.wait(1);
        rig.click("Walk");
        QCOMPARE(rig.screen(), "Walk");
    }

    void aRecentLevelThatCannotBePlayedIsListedWithTheReason()
    {
        GameRig rig(test::emptyField());
        rig.reopen();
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
        const Pack none;
        const FileShelf shelf([] {});
        LevelLibrary library(none, &shelf, [&](const LevelCard& card) { made.append(card.title); });
        const Strings paths = shippedLevels();
        library.card(paths[0]);
        library.card(paths[1]);
        library.stop();
        QTRY_VERIFY_WITH_TIMEOUT(library.lacksPlayer(paths[0]).has_value(), test::patience);
        QTRY_VERIFY_WITH_TIMEOUT(library.card(paths[2]), test::patience);
        QCOMPARE(made, Strings{library.card(paths[2])->title});
    }

    void levelsThatDoNotFitAreScrolledTo()
    {
        GameRig rig(test::walkToTheExit());
        for (int copy = 0; copy < 12; ++copy) {
            const std::string path = rig.folder / ("copy " + std::to_string(copy) + ".json");
            QVERIFY(QFile::copy(toQt(rig.levelPath), toQt(path)));
            ScoreBook(rig.dataFolder).addOwnLevel(path);
        }
        rig.reopen();
        rig.game().showLevels();
        for (int row = 0; row < 4; ++row)
            rig.type({Qt::Key_Down});
        const auto screen = rig.game().screen();
        QVERIFY(screen->scroll() > 0);
        const Area lit = screen->buttons().value(*screen->current()).box;
        QVERIFY(rig.game().stage().bounds.contains(lit.box().max));
        rig.type({Qt::Key_Return, Qt::Key_Return});
        QCOMPARE(rig.world().level().name, "Walk");
    }

    void anyFileCanBeOpenedFromTheLevelSelect()
    {
        GameRig rig(test::emptyField());
        rig.reopen();
        const std::string path = rig.folder / "côté cour.json";
        saveLevel(test::walkToTheExit(), path);
        test::Dialogs dialogs;
        dialogs.chooseFile(toQt(path));
        rig.click("Levels");
        rig.click("Open a level…");
        QTRY_COMPARE_WITH_TIMEOUT(rig.screen(), "Walk", test::patience);
        rig.click("Play");
        QCOMPARE(rig.game().scores().ownLevels().first(), path);
    }
};

GLOAM_SUITE(LevelSelectTest)

} // namespace gloam

#include "level_select_test.moc"
