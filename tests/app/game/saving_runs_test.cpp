#include "core/files/replay_file.h"
#include "tests/app/game/game_rig.h"
#include "tests/support/suite.h"
#include "tests/support/widgets.h"

#include <QDir>

namespace gloam {

using test::GameRig;

class SavingRunsTest : public QObject {
    Q_OBJECT

    static void playWhereNothingCanBeSaved(const GameRig& rig)
    {
        rig.choose("Start");
        rig.wait(10);
        QVERIFY(QFile::remove(toQt(rig.folder / "scores.json")));
        QVERIFY(QDir().mkdir(toQt(rig.folder / "scores.json")));
    }

private Q_SLOTS:
    void whatCannotBeSavedIsToldWithoutStoppingTheGame()
    {
        GameRig rig(test::emptyField());
        const std::string& warning = rig.game().warning();
        QVERIFY(warning.empty());
        QVERIFY(QDir().mkdir(toQt(rig.folder / "replays")));
        QVERIFY(QDir().mkdir(toQt(rig.game().scores().replayPath(openPlayable(rig.levelPath).hashes.current,
                                                                 Difficulty::Normal, KeptRun::Last))));
        rig.choose("Start");
        rig.wait(10);
        rig.type({Qt::Key_P, Qt::Key_R});
        QCOMPARE(rig.screen(), "Playing");
        QVERIFY(warning.starts_with("The score is saved, but the replay could not be."));

        emit rig.settings.warned("The disk is full.");
        QCOMPARE(warning, "The disk is full.");
    }

    void aRunThatCannotBeSavedHoldsBackTheUsersCloseOnce()
    {
        const GameRig rig(test::emptyField());
        playWhereNothingCanBeSaved(rig);
        rig.game().quit();
        QVERIFY(rig.window->isVisible());
        QVERIFY(rig.notice().starts_with("This run could not be saved."));
        QVERIFY(QDir().rmdir(toQt(rig.folder / "scores.json")));
        rig.game().quit();
        QVERIFY(!rig.window->isVisible());
        QCOMPARE(rig.savedScores().scores.size(), 1);
    }

    void withNobodyThereTheWindowClosesAndTheLossIsLogged()
    {
        const GameRig rig(test::emptyField());
        playWhereNothingCanBeSaved(rig);
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("This run could not be saved.\n.*scores.json"));
        QVERIFY(rig.window->close());
    }

    void aRunIsKeptOnceHoweverItEnds()
    {
        const GameRig rig(test::emptyField());
        rig.type({Qt::Key_Return});
        const std::uint64_t firstSeed = rig.world().options().seed;
        rig.wait(30);
        rig.type({Qt::Key_P, Qt::Key_R});
        QVERIFY(rig.world().options().seed != firstSeed);
        rig.wait(10);
        rig.window->close();
        rig.window->close();
        QCOMPARE(rig.savedScores().scores.size(), 2);

        const auto keptTicks = [&](KeptRun which) {
            Warnings warnings;
            const std::uint64_t level = openPlayable(rig.levelPath).hashes.current;
            return openReplay(rig.game().scores().replayPath(level, Difficulty::Normal, which), warnings).ticks;
        };
        QCOMPARE(keptTicks(KeptRun::Best), 30);
        QCOMPARE(keptTicks(KeptRun::Last), 10);
    }

    void scoresOfVersion1MoveWhenTheCardArrivesOrTheLevelStarts()
    {
        for (const bool isStarted : {false, true}) {
            GameRig rig(test::emptyField());
            const std::string scores = rig.folder / "scores.json";
            const std::string old = readFile(GLOAM_SOURCE_DIR "/tests/frozen/v1/game/scores.json");
            const PlayableLevel playable = openPlayable(":/levels/01-first-light.json");
            saveFile(scores, old);
            rig.window = std::make_unique<GameWindow>(rig.settings, rig.devices, "", rig.dataFolder);
            QVERIFY(!rig.game().scoresOf(playable.hashes).best());
            QCOMPARE(readFile(scores), old);
            if (isStarted)
                rig.game().start(playable);
            else
                QTRY_VERIFY_WITH_TIMEOUT(rig.game().library().card(playable.path), test::patience);
            QCOMPARE(rig.game().scoresOf(playable.hashes).best().value_or(Score()).points, 60);
        }
    }

    void scoresThatAreDamagedDuringAGameAreToldOfAndKept()
    {
        const GameRig rig(test::emptyField());
        rig.choose("Start");
        rig.wait(10);
        rig.type({Qt::Key_P, Qt::Key_R});
        rig.wait(20);
        saveFile(rig.folder / "scores.json", "{ oops");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("scores.json.unread"));
        rig.type({Qt::Key_P, Qt::Key_R});
        const std::string& warning = rig.game().warning();
        VERIFY_CONTAINS(warning, "scores.json.unread");
        QCOMPARE(rig.savedScores().scores.size(), 2);
    }

    void damagedScoresAreExplainedAndTheGameGoesOn()
    {
        GameRig rig(test::walkToTheExit());
        saveFile(rig.folder / "scores.json", "{\"format\": \"gloam-sco");
        rig.reopen(rig.levelPath);
        VERIFY_CONTAINS(rig.notice(), "scores.json.unread");
        rig.type({Qt::Key_Return, Qt::Key_Return});
        rig.hold(Qt::Key_Right, 130);
        QVERIFY(rig.savedScores().cleared);
    }
};

GLOAM_SUITE(SavingRunsTest)

} // namespace gloam

#include "saving_runs_test.moc"
