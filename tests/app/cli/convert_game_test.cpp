#include "core/authoring/exchange/open_game.h"
#include "core/authoring/publish/publish.h"
#include "core/files/level_file.h"
#include "tests/app/cli/run_gloam.h"
#include "tests/support/files.h"
#include "tests/support/floor_levels.h"
#include "tests/support/suite.h"

#include <QImageReader>

namespace gloam {

using namespace test;

class ConvertGameTest : public QObject {
    Q_OBJECT

    std::string gameOf(const Strings& levels) const
    {
        return m_folder.write("game.json", gameToJson({.title = "Rooms", .levels = levels}));
    }

    Folder m_folder;

private Q_SLOTS:
    void initTestCase()
    {
        saveLevel(crossingLevel({}), m_folder / "open.json");
        saveLevel(crossingLevel({wallAlong({{200, 0}, {200, 400}})}), m_folder / "shut.json");
    }

    void eachLevelOfAGameOrAPackIsChecked()
    {
        const std::string game = gameOf({"open.json", "shut.json"});
        const std::string pack = m_folder / "rooms.GLOAM";
        const Ran converted = runGloam({"convert", game, pack});
        QCOMPARE(converted.status, 0);
        VERIFY_CONTAINS(converted.messages, "warning: shut.json: ");

        const Ran ran = runGloam({"check", "--json", game, pack});
        QCOMPARE(ran.status, 1);
        QCOMPARE(ran.json().array().size(), 2);
        QCOMPARE(ran.json()[0]["file"], toQt(m_folder / "shut.json"));
        QCOMPARE(ran.json()[1]["file"], toQt(pack + "/shut.json"));
        QCOMPARE(runGloam({"check", "--json", gameOf({})}).json()[0]["code"], "no-levels");
    }

    void aShippedGameGoesByItsName()
    {
        QCOMPARE(runGloam({"convert", "stolen-moon", m_folder / "moon.gloam"}).status, 0);
        QCOMPARE(openGame(m_folder / "moon.gloam").pack.game.title, "The Stolen Moon");
        VERIFY_CONTAINS(runGloam({"solve", "stolen-moon"}).messages, "a whole game");
        VERIFY_CONTAINS(runGloam({"convert", "stolen-moon", m_folder / "moon.json"}).messages, "a whole game");
    }

    void aPageThatCannotBePlayedThroughSaysWhyAndIsNotWritten()
    {
        const std::string page = m_folder / "rooms.html";
        for (const std::string level : {"shut.json", "absent.json"}) {
            const Ran ran = runGloam({"convert", gameOf({"open.json", level}), page});
            QCOMPARE(ran.status, 2);
            VERIFY_CONTAINS(ran.messages, level);
            QVERIFY(!QFile::exists(toQt(page)));
        }
    }

    void hintsWinOnEachDifficulty()
    {
        const std::string path = m_folder / "hints.gloam";
        const Ran ran = runGloam({"convert", gameOf({"open.json", "shut.json"}), path, "--hints"});
        VERIFY_CONTAINS(ran.messages, "shut.json has no hint on Lunatic");
        const Pack pack = openGame(path).pack;
        QCOMPARE(pack.wins.keys(), Strings{"open.json"});
        QCOMPARE(pack.wins.value("open.json").size(), 3);
        const Level level = pack.levels.value("open.json");
        for (const Replay& win : pack.wins.value("open.json")) {
            Playback playback(level, indexWalls(level), win);
            playback.runTo(1000);
            QCOMPARE(playback.world().outcome(), Outcome::Won);
        }
    }

    void aPageHoldsNothingThatOnlyAnEditorReads()
    {
        const Pack plain = packOfLevel(crossingLevel({wallAlong({{200, 0}, {200, 40}})}), "room.json");
        Pack annotated = plain;
        Level& level = annotated.levels["room.json"];
        level.importRecord = R"({"file":"room.tmx"})";
        annotated.game.properties = level.walls[0].properties = Properties(R"({"art":"/maps/door.png"})");
        QVERIFY(withoutAuthoringData(annotated) == plain);

        exportGame(annotated, GameFormat::Pack, m_folder / "whole.gloam");
        QCOMPARE(openGame(m_folder / "whole.gloam").pack.levels.value("room.json").importRecord, level.importRecord);
    }

    void framesBecomeOneGif()
    {
        const std::string level = m_folder / "open.json";
        QCOMPARE(runGloam({"render", level, m_folder / "out.gif", "--frames", "0:11", "--fps", "25"}).status, 0);
        QCOMPARE(QImageReader(toQt(m_folder / "out.gif")).imageCount(), 5);
        VERIFY_CONTAINS(runGloam({"render", level, m_folder / "out.png", "--follow"}).messages, "only for a GIF");
    }
};

GLOAM_SUITE(ConvertGameTest)

} // namespace gloam

#include "convert_game_test.moc"
