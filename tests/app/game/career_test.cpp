#include "core/files/presets.h"
#include "core/files/replay_file.h"
#include "core/sim/player_rules.h"
#include "tests/app/game/game_rig.h"
#include "tests/support/fights.h"

namespace gloam {

using test::GameRig;

class CareerTest : public QObject {
    Q_OBJECT

    /// Each `variant` plays differently.
    static test::Scene walk(int variant)
    {
        test::Scene scene = test::walkToTheExit();
        scene.tokens.last().at.x += variant;
        return scene;
    }

    /// Standing still costs a life now and then.
    static test::Scene walkWithLives(int lives)
    {
        test::Scene scene = walk(lives);
        scene.addEmitter({100, 100}, test::every(200, test::shot(0, 5, Aim::Player)));
        scene.rules.health = 1;
        scene.rules.lives = lives;
        return scene;
    }

    static void win(const GameRig& rig)
    {
        rig.hold(Qt::Key_Right, 140);
        QCOMPARE(rig.screen(), "Victory");
    }

    static std::string continuedLevel(const GameRig& rig)
    {
        rig.choose("Continue");
        return rig.world().level().name;
    }

    static std::optional<int> lives(const GameRig& rig)
    {
        return livesLeft(*rig.world().player(), rig.world().level().rules);
    }

private Q_SLOTS:
    void levelsOpenInTurnAndAGameGoesOnAnotherDayToItsEnding()
    {
        const Pack pack = test::gameOf({walk(1), walk(2), walk(3)});
        GameRig rig(pack);
        QCOMPARE(rig.game().career().openCount(), 1);
        rig.choose("Start");
        win(rig);
        auto total = double(rig.world().player()->score);
        QVERIFY(total > 0);

        rig.reopen(pack);
        rig.choose("Levels");
        QCOMPARE(rig.choices().mid(0, 3), (Strings{"Level 1", "Level 2", "Back"}));
        rig.type({Qt::Key_Escape});
        QCOMPARE(continuedLevel(rig), "Level 2");
        for (const char* onward : {"Next level", "The ending"}) {
            win(rig);
            total += double(rig.world().player()->score);
            rig.choose(onward);
        }
        QCOMPARE(rig.screen(), "The end");
        rig.reopen(pack);
        QCOMPARE(rig.game().career().totals(Difficulty::Normal).best().value_or(Score()).points, total);
        QCOMPARE(rig.litButton(), "Start");
        QCOMPARE(rig.game().career().openCount(), 3);
    }

    void practiceAndANewGameThatIsGivenUpLeaveThePlaythroughAlone()
    {
        const GameRig rig(test::gameOf({walk(1), walk(2), walk(3)}));
        rig.choose("Start");
        win(rig);
        rig.choose("Next level");
        win(rig);
        const Playthrough before = rig.game().career().playthrough();
        rig.choose("Levels");
        rig.click("Level 1");
        rig.click("Practise");
        win(rig);
        rig.choose("Main menu");
        rig.choose("New game");
        rig.wait(5);
        rig.type({Qt::Key_Escape});
        rig.choose("End the game");
        QCOMPARE(rig.game().career().playthrough(), before);
    }

    void livesCarryPastLevelsThatHaveNoNumberOfThem()
    {
        for (const bool carries : {true, false}) {
            Pack pack = test::gameOf({walkWithLives(2), walk(0), walkWithLives(3)});
            pack.game.carriesLives = pack.game.carriesScore = carries;
            const GameRig rig(pack);
            rig.choose("Start");
            rig.wait(60);
            QCOMPARE(lives(rig), 1);
            win(rig);
            rig.choose("Next level");
            QCOMPARE(lives(rig), 0);
            win(rig);
            rig.choose("Next level");
            QCOMPARE(lives(rig), carries ? 1 : 3);
            QCOMPARE(rig.game().career().playthrough().score > 0, carries);
            rig.wait(1200);
            QCOMPARE(rig.screen(), "Game over");
            QCOMPARE(rig.choices().contains("Retry with full lives"), carries);
            rig.choose(carries ? "Retry with full lives" : "Play again");
            QCOMPARE(lives(rig), 3);
        }
    }

    void aLevelThatCannotBeWonIsPassedWhenItEnds()
    {
        const GameRig rig(test::gameOf({test::Scene(), test::underFire(), walk(1)}));
        rig.choose("Start");
        rig.wait(5);
        rig.type({Qt::Key_Escape});
        rig.choose("End the game");
        rig.wait(300);
        rig.choose("Next level");
        QCOMPARE(rig.world().level().name, "Level 3");
    }

    void progressSurvivesTheDesignersChanges()
    {
        const Pack first = test::gameOf({walk(1), walk(2), walk(3)});
        GameRig rig(first);
        rig.choose("Start");
        win(rig);
        rig.choose("Next level");
        win(rig);
        const auto nextAfter = [&](const Strings& files, const Dictionary<Level>& changed) {
            Pack pack = first;
            pack.game.levels = files;
            for (const auto& [file, level] : changed)
                pack.levels[file] = level;
            rig.reopen(pack);
            const int next = rig.game().career().playthrough().levelsPassed;
            return rig.game().career().openCount() > next ? files[next] : "locked";
        };
        QCOMPARE(nextAfter({"1.json", "2.json", "3.json"}, {{"2.json", walk(9)}}), "3.json");
        QCOMPARE(nextAfter({"new.json", "1.json", "2.json", "3.json"}, {{"new.json", walk(9)}}), "3.json");
        QCOMPARE(nextAfter({"1.json", "2.json", "new.json", "3.json"}, {{"new.json", walk(9)}}), "new.json");
        QCOMPARE(nextAfter({"renamed.json", "1.json", "3.json"}, {{"renamed.json", walk(2)}}), "1.json");
        QCOMPARE(nextAfter({"1.json", "3.json"}, {}), "3.json");

        rig.choose("Continue");
        win(rig);
        QCOMPARE(nextAfter({"1.json", "3.json", "new.json"}, {{"new.json", walk(9)}}), "new.json");
    }

    void aLevelThatComesTwiceOpensNothingEarly()
    {
        Pack pack = test::gameOf({walk(1), walk(2), walk(3)});
        pack.game.levels = {"1.json", "2.json", "1.json", "3.json"};
        const GameRig rig(pack);
        rig.choose("Start");
        for (const int open : {2, 3, 4}) {
            win(rig);
            QCOMPARE(rig.game().career().openCount(), open);
            rig.choose("Next level");
        }
        QCOMPARE(rig.world().level().name, "Level 3");
    }

    void finishingAGameLeavesEveryLevelOpen()
    {
        const GameRig rig(test::gameOf({walk(1), walk(1), walk(1)}));
        rig.choose("Start");
        for (const char* onward : {"Next level", "Next level", "The ending"}) {
            win(rig);
            rig.choose(onward);
        }
        QCOMPARE(rig.game().career().openCount(), 3);
    }

    void gamesWithTheSameTitleAndAuthorKeepTheirOwnProgress()
    {
        for (const std::string title : {"", "Test"}) {
            const Pack one = test::gameOf({walk(1), walk(2), walk(3)}, title);
            Pack other = test::gameOf({walk(4), walk(5), walk(6)}, title);
            if (!title.empty())
                other.levels["1.json"].name = other.levels["2.json"].name = "Cellar";
            GameRig rig(one);
            rig.choose("Start");
            win(rig);
            rig.choose("Next level");
            win(rig);
            rig.reopen(other);
            QCOMPARE(rig.game().career().openCount(), 1);
            rig.choose("Start");
            win(rig);
            rig.reopen(one);
            QCOMPARE(continuedLevel(rig), "Level 3");
            rig.reopen(other);
            QCOMPARE(rig.game().career().playthrough().levelsPassed, 1);
        }
    }

    void aGameOfOneLevelGrowsAndChangesWithoutLosingAnything()
    {
        GameRig rig(test::gameOf({walk(1)}));
        rig.choose("Start");
        win(rig);
        rig.reopen(test::gameOf({walk(1), walk(2)}));
        QVERIFY(rig.game().scoresOf(rig.game().career().hashesAt(0)).cleared);
        QCOMPARE(rig.game().career().playthrough().levelsPassed, 1);
        rig.reopen(test::gameOf({walk(3), walk(4)}));
        QCOMPARE(continuedLevel(rig), "Level 2");
    }

    void aGameThatCopiesTheBuiltInOneLeavesItsProgressAlone()
    {
        GameRig rig(walk(1));
        saveFile(rig.folder / "scores.json",
                 R"({"format": "gloam-scores", "version": 1, "next_level": ":/levels/03-take-cover.json"})");
        Pack copy = openGame(shippedGame()).pack;
        copy.levels[copy.game.levels.first()] = walk(2);
        rig.reopen(copy);
        rig.choose("Start");
        win(rig);
        rig.reopen(rig.levelPath);
        rig.reopen();
        QCOMPARE(rig.game().career().playthrough().levelsPassed, 2);
    }

    void aRunThatGoesOnAfterItWasSavedCountsInTheEnd()
    {
        const GameRig rig(test::gameOf({walk(1), walk(2)}));
        rig.choose("Start");
        rig.wait(5);
        rig.game().saveUnattended(); // as when a browser leaves a page, and then comes back to it
        win(rig);
        QCOMPARE(rig.game().career().playthrough().levelsPassed, 1);
        QVERIFY(rig.game().scoresOf(rig.game().career().hashesAt(0)).cleared);
    }

    void aRunWithCarriedLivesReplaysToTheSameHash()
    {
        const Pack pack = test::gameOf({walkWithLives(2), walkWithLives(5)});
        const GameRig rig(pack);
        rig.choose("Start");
        rig.wait(60);
        win(rig);
        rig.choose("Next level");
        rig.wait(1200);
        QCOMPARE(rig.world().player()->deaths, 2);

        Warnings warnings;
        const PlayableLevel level = PlayableLevel::of(pack.levels.value("2.json"), {});
        Playback playback(level.level, level.walls,
                          openReplay(rig.game().replayPath(level.hashes, KeptRun::Last), warnings));
        while (playback.world().clock() < rig.world().clock())
            playback.step();
        QCOMPARE(playback.world().outcome(), Outcome::Lost);
        QCOMPARE(playback.world().hash(), rig.world().hash());
    }

    void twoGamesWithTheSameLevelsShareOnlyScores()
    {
        const List<Level> levels{walk(1), walk(2)};
        GameRig rig(test::gameOf(levels, "One"));
        rig.choose("Start");
        win(rig);
        rig.reopen(test::gameOf(levels, "Other"));
        QCOMPARE(rig.game().career().openCount(), 1);
        QCOMPARE(rig.litButton(), "Start");
        QVERIFY(rig.game().scoresOf(rig.game().career().hashesAt(0)).best());
        rig.reopen(test::gameOf(levels, "One"));
        QCOMPARE(continuedLevel(rig), "Level 2");
    }

    void aGameOfOneLevelHasNoLevelSelectAndEndsOnlyIfItHasAnEnding()
    {
        Pack pack = test::gameOf({walk(1)});
        GameRig rig(pack);
        QVERIFY(!rig.choices().contains("Levels"));
        rig.choose("Start");
        win(rig);
        QCOMPARE(rig.choices(), (Strings{"Play again", "Watch the replay", "Save the replay…", "Main menu"}));
        pack.game.ending = "Thanks";
        rig.reopen(pack);
        rig.choose("Start");
        win(rig);
        rig.choose("The ending");
        QCOMPARE(rig.screen(), "The end");
    }

    void aSpellCardCanBePractisedOnceItHasBegunAndSetsNoScore()
    {
        const auto card = [](const char* name) { return Phase{.name = name, .time = {"120"}, .survive = true}; };
        const GameRig rig{Level(test::Fight({card("Frost"), card("Thaw")}))};
        rig.choose("Start");
        rig.wait(30);
        rig.type({Qt::Key_Escape});
        rig.choose("End the game");
        rig.choose("Main menu");
        rig.choose("Scores and replays");
        rig.waitForCard();
        QVERIFY(!rig.choices().contains("Thaw"));
        rig.click("Frost");
        rig.wait(260);
        QCOMPARE(rig.screen(), "Victory");
        QCOMPARE(rig.savedScores().scores.size(), 1);
        QVERIFY(!rig.game().career().isCleared(0));
    }

    void aHintIsOfferedFromPauseAndAfterALossWhileItFitsTheLevel()
    {
        Pack pack = test::gameOf({walk(1)});
        const PlayableLevel level = PlayableLevel::of(pack.levels.value("1.json"), {});
        Recorder solver(level.level, level.walls, {.difficulty = Difficulty::Easy});
        while (solver.world().outcome() == Outcome::Playing)
            solver.step({Control::Right});
        pack.wins["1.json"] = {solver.replay()};
        GameRig rig(pack);
        rig.choose("Start");
        rig.wait(5);
        rig.type({Qt::Key_Escape});
        rig.choose("Watch a hint");
        QCOMPARE(rig.screen(), "Hint");
        const QPoint onTag = test::positionOnPage(*rig.window, rig.game().stage().picture().topLeft() + Vec2{18, 34});
        QCOMPARE(rig.window->grab().toImage().pixelColor(onTag), toQt(palette::accent));
        while (rig.game().screen()->isMoving())
            rig.wait(1);
        QCOMPARE(rig.world().outcome(), Outcome::Won);
        rig.type({Qt::Key_Escape});
        QCOMPARE(rig.world().tick(), 5);
        rig.choose("End the game");
        QVERIFY(rig.choices().contains("Watch a hint"));
        QVERIFY(!rig.game().career().isCleared(0));

        pack.levels["1.json"] = walk(2);
        rig.reopen(pack);
        rig.type({Qt::Key_Return, Qt::Key_Escape});
        QCOMPARE(rig.choices(), (Strings{"Resume", "Restart", "Settings", "End the game"}));
    }

    void theShippedGameGoesOnFromWhereVersion1LeftIt()
    {
        GameRig rig(walk(1));
        saveFile(rig.folder / "scores.json",
                 R"({"format": "gloam-scores", "version": 1, "next_level": ":/levels/03-take-cover.json"})");
        rig.reopen();
        QCOMPARE(rig.game().career().openCount(), 3);
        QCOMPARE(continuedLevel(rig), openPlayable(":/levels/03-take-cover.json").level.name);

        rig.window.reset();
        saveFile(rig.folder / "scores.json", readFile(GLOAM_SOURCE_DIR "/tests/frozen/v1/game/scores.json"));
        rig.reopen();
        QCOMPARE(rig.game().career().openCount(), rig.game().career().levelCount()); // each has been played
    }
};

GLOAM_SUITE(CareerTest)

} // namespace gloam

#include "career_test.moc"
