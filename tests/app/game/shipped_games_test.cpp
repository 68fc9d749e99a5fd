// The rules that hold for every game that comes with Gloam. docs/campaign.md says how to renew their wins.
#include "app/game/advice.h"
#include "core/authoring/checks/problems.h"
#include "core/authoring/publish/page_texts.h"
#include "core/authoring/publish/shipped_games.h"
#include "core/base/files.h"
#include "core/files/presets.h"
#include "core/files/replay_file.h"
#include "core/level/indexing.h"
#include "tests/app/game/game_rig.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace gloam {

class ShippedGamesTest : public QObject {
    Q_OBJECT

    static void addRowForEachGame()
    {
        QTest::addColumn<std::string>("path");
        for (const std::string& path : shippedGames())
            QTest::newRow(baseNameOf(path).c_str()) << path;
    }

    /// A pack holds its own. Those of levels in files of their own are in tests/replays.
    static Replay storedWin(const OpenedGame& opened, const std::string& file, Difficulty difficulty)
    {
        if (opened.source == GameSource::Pack) {
            const List<Replay> wins = opened.pack.wins.value(file);
            const Replay* win =
                std::ranges::find(wins, difficulty, [](const Replay& each) { return each.options.difficulty; });
            return win == wins.end() ? Replay() : *win;
        }
        Warnings warnings;
        Replay win = openReplay(
            Message{GLOAM_SOURCE_DIR "/tests/replays/%1.%2.json"}.arg(baseNameOf(file), choiceOf(difficulty).keyword),
            warnings);
        win.options.rulesVersion = RunOptions::currentRules;
        return win;
    }

    /// Presses the keys of `win`, each on its tick, and waits for the result.
    static void playWithKeys(const test::GameRig& rig, const Replay& win)
    {
        constexpr std::array<std::pair<Control, Qt::Key>, 6> keys{{{Control::Up, Qt::Key_Up},
                                                                   {Control::Down, Qt::Key_Down},
                                                                   {Control::Left, Qt::Key_Left},
                                                                   {Control::Right, Qt::Key_Right},
                                                                   {Control::Focus, Qt::Key_Shift},
                                                                   {Control::Fire, Qt::Key_Z}}};
        Controls held;
        while (rig.screen() == "Playing") {
            const Controls wanted =
                rig.world().outcome() == Outcome::Playing ? win.inputAt(rig.world().tick()).held : Controls();
            for (const auto& [control, key] : keys) {
                if (wanted.has(control) != held.has(control))
                    QTest::keyEvent(wanted.has(control) ? QTest::Press : QTest::Release, rig.window.get(), key);
            }
            held = wanted;
            QVERIFY(rig.world().tick() <= win.ticks);
            rig.wait(1);
        }
    }

    /// From the main menu.
    static void switchTo(const test::GameRig& rig, const std::string& path)
    {
        const std::string title = titleOfShippedGame(path);
        rig.click("More games");
        QTRY_VERIFY_WITH_TIMEOUT(rig.choices().contains(title), test::patience);
        rig.click(title);
        QTRY_COMPARE_WITH_TIMEOUT(rig.window->windowTitle(), toQt(title), test::patience);
        QCOMPARE(rig.screen(), "Main menu");
    }

private Q_SLOTS:
    void itIsWholeAndStoredAsItWouldBeSaved_data() { addRowForEachGame(); }
    void itIsWholeAndStoredAsItWouldBeSaved()
    {
        QFETCH(std::string, path);
        const auto [pack, source, warnings] = openGame(path);
        QCOMPARE(warnings, Warnings());
        QVERIFY(pack.game.isTranslated);
        QVERIFY(!(Strings{pack.game.title, pack.game.tagline, pack.game.titleScene, pack.game.ending}.contains("")));
        QVERIFY(readFile(path) == (source == GameSource::Pack ? packToJson(pack) : gameToJson(pack.game)));
        for (const std::string& file : pack.game.levels) {
            const Level level = pack.levels.value(file);
            QVERIFY(!level.name.empty() && !level.description.empty());
            QCOMPARE(findProblems(level, indexWalls(level)).problems.value(0).message, std::string());
        }
    }

    void eachLevelHasAWinWithoutAHitOnEachDifficulty_data() { addRowForEachGame(); }
    void eachLevelHasAWinWithoutAHitOnEachDifficulty()
    {
        QFETCH(std::string, path);
        const OpenedGame opened = openGame(path);
        for (const std::string& file : opened.pack.game.levels) {
            const Level level = opened.pack.levels.value(file);
            for (const Difficulty difficulty : difficulties) {
                const Replay win = storedWin(opened, file, difficulty);
                Playback playback(level, indexWalls(level), win);
                playback.runTo(win.ticks.value_or(0));
                QVERIFY2(playback.world().outcome() == Outcome::Won, file.c_str());
                QCOMPARE(playback.world().player()->hits, 0);
            }
        }
    }

    void keysLeadThroughItToItsEnding_data() { addRowForEachGame(); }
    void keysLeadThroughItToItsEnding()
    {
        QFETCH(std::string, path);
        const OpenedGame opened = openGame(path);
        test::GameRig rig(test::walkToTheExit());
        rig.settings.change([](Settings& settings) { settings.difficulty = Difficulty::Easy; });
        rig.reopen(path);
        const Strings& files = opened.pack.game.levels;
        for (const std::string& file : files) {
            const Replay win = storedWin(opened, file, Difficulty::Easy);
            rig.game().fixSeed(win.options.seed);
            rig.choose(file == files.first() ? "Start" : "Next level");
            playWithKeys(rig, win);
            QCOMPARE(rig.screen(), "Victory");
        }
        rig.choose("The ending");
        QCOMPARE(rig.screen(), "The end");
    }

    void itsPageHoldsItsOwnTextsInEachLanguageAndNoOthers_data() { addRowForEachGame(); }
    void itsPageHoldsItsOwnTextsInEachLanguageAndNoOthers()
    {
        QFETCH(std::string, path);
        if (!QFile::exists(":/web/translations"))
            QSKIP("this build has no player for web pages");
        const Pack pack = openGame(path).pack;
        QStringList wanted = toQt(translatedTextsOf(pack));
        wanted.sort();
        const QJsonDocument texts = QJsonDocument::fromJson(QByteArray::fromStdString(pageTextsOf(pack, {})));
        for (const char* language : {"pt_BR", "zh_CN"})
            QCOMPARE(texts[language]["Levels"].toObject().keys(), wanted);
    }

    void eachIsExplainedByWhatItHas()
    {
        const auto headingsOf = [](const std::string& name) {
            Strings headings;
            for (const Advice& advice : adviceOn(openGame(resolvedGameName(name)).pack, {}))
                headings.append(advice.heading);
            return joined(headings, "; ");
        };
        QCOMPARE(headingsOf("stolen-moon"),
                 "This is you; Stay unseen; Find the way out; Pass the flags; Keys open doors; Pick things up");
        QCOMPARE(headingsOf("mothlight"), "This is you; Dodge, but stay close; Stay unseen");
    }

    void theMenuLeadsToEachAndBackAndTheirProgressIsApart()
    {
        test::GameRig rig(test::walkToTheExit());
        QVERIFY(!rig.choices().contains("More games"));
        rig.reopen();
        for (const std::string& path : shippedGames().mid(1)) {
            switchTo(rig, path);
            QVERIFY(!rig.window->shelf());
            const OpenedGame opened = openGame(path);
            const Replay win = storedWin(opened, opened.pack.game.levels.first(), Difficulty::Normal);
            rig.game().fixSeed(win.options.seed);
            rig.choose("Start");
            playWithKeys(rig, win);
            rig.choose("Main menu");
            QCOMPARE(rig.litButton(), "Continue");
        }
        switchTo(rig, shippedGame());
        QVERIFY(rig.window->shelf());
        QCOMPARE(rig.litButton(), "Start");
        switchTo(rig, shippedGames().last());
        QCOMPARE(rig.litButton(), "Continue");
    }

    void aNameStandsForAShippedGameUnlessAFileHasIt()
    {
        QCOMPARE(resolvedGameName("campaign"), shippedGame());
        QCOMPARE(resolvedGameName("campaign.json"), "campaign.json");
        const test::Folder folder;
        folder.write("campaign", "{}");
        const auto goBack = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QDir::setCurrent(toQt(folder / "."));
        QCOMPARE(resolvedGameName("campaign"), "campaign");
    }
};

GLOAM_SUITE(ShippedGamesTest)

} // namespace gloam

#include "shipped_games_test.moc"
