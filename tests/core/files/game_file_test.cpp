#include "core/authoring/exchange/open_game.h"
#include "core/files/json.h"
#include "core/files/level_file.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/floor_levels.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace gloam {

using namespace test;

class GameFileTest : public QObject {
    Q_OBJECT

    static Level decorated(const std::string& name)
    {
        Level level = crossingLevel({});
        level.name = name;
        level.sprites["stripes"] = {.image = Picture("P1 2 1 0 1\n")};
        level.sounds["theme"] = {.audio = Audio("OggS")};
        return level;
    }

    static Pack packOf(const Strings& paths)
    {
        Pack pack{{.title = "</script> Salão 迷宫", .author = "A & B", .levels = paths, .carriesLives = false}};
        for (const std::string& path : paths)
            pack.levels[path] = decorated("level " + std::to_string(pack.levels.size()));
        return pack;
    }

    static Pack unpacked(const std::string& text)
    {
        Warnings warnings;
        return packFromJson(JsonDocument(text).root(), warnings);
    }

    Folder m_folder;

private Q_SLOTS:
    void aPackComesBackWholeWithEachAssetStoredOnce()
    {
        Pack pack = packOf({"one.json", "two.json", "one.json"});
        pack.wins["two.json"] = {Replay{.options = {.difficulty = Difficulty::Easy, .lives = 2}}};
        const std::string text = packToJson(pack);
        QCOMPARE(toQt(text).count("base64"), 2);
        QVERIFY(unpacked(text) == pack);
    }

    void aPackHoldsNoPath()
    {
        const std::string text = packToJson(packOf({"/home/someone/a.json", "..\\secret\\A.json", "maps/a.tmx"}));
        QVERIFY(!contains(text, "someone") && !contains(text, "secret") && !contains(text, "maps"));
        QCOMPARE(unpacked(text).game.levels, (Strings{"a.json", "A-2.json", "a-3.json"}));
        QCOMPARE(unpacked(text).levels.value("A-2.json").name, "level 1");
    }

    void whateverAPackSaysItsNamesArePlain()
    {
        for (const std::string name : {"../../.bashrc", "/etc/passwd", "..", "C:\\\\x\\\\y.exe", "a\\u0000b", " "}) {
            const Pack pack = unpacked(replaced(packToJson(packOf({"one.json"})), "one.json", name));
            const QString file = toQt(pack.game.levels.first());
            QVERIFY2(file.contains(QRegularExpression("^[A-Za-z]+\\.json$")), qPrintable(file));
            QCOMPARE(pack.levels.keys(), pack.game.levels);
        }
    }

    void aPackNamesNoDevice()
    {
        QCOMPARE(unpacked(packToJson(packOf({"NUL.json", "com1.x.json", "comet.json"}))).game.levels,
                 (Strings{"_NUL.json", "_com1.x.json", "comet.json"}));
    }

    void theLongestNamesOfAPackCanBeSaved()
    {
        const std::string name = fromQt(QString("𝄞").repeated(300));
        const Pack pack = unpacked(packToJson(packOf({name + "a.json", name + "b.json"})));
        for (const std::string& file : pack.game.levels) {
            saveLevel(pack.levels.value(file), m_folder / file);
            QVERIFY(QFile::exists(toQt(m_folder / file)));
        }
    }

    void aGameOfTooManyLevelsIsRefused()
    {
        const std::string text = quoted("{'format': 'gloam-game', 'version': 2, 'levels': [" +
                                        joined(Strings(1001, "'a.json'"), ",") + "]}");
        VERIFY_CONTAINS(errorFrom([&] { openGame(m_folder.write("many.json", text)); }), "more than 1000 levels");
    }

    void aLevelThatAPackLacksIsNamed()
    {
        const std::string text =
            quoted("{'format': 'gloam-pack', 'version': 2, 'game': {'levels': ['lost.json']}, 'levels': {}}");
        VERIFY_CONTAINS(errorFrom([&] { unpacked(text); }), "lost.json");
    }

    void aGameOpensAsPeopleSaveAndTypeIt()
    {
        QVERIFY(QDir().mkpath(toQt(m_folder / "rooms")));
        saveLevel(decorated("Cellar"), m_folder / "rooms/cellar é.json");
        const std::string text = quoted("\xef\xbb\xbf{'levels': ['rooms\\\\cellar é.json'],\r\n'version': 2, "
                                        "'format': 'Gloam-Game'}");
        const OpenedGame opened = openGame(m_folder.write("game.json", text));
        QCOMPARE(opened.source, GameSource::GameFile);
        QCOMPARE(opened.pack.levels.value(opened.pack.game.levels.first()), decorated("Cellar"));
    }

    void aLevelThatSpeaksOfGamesIsStillALevel()
    {
        saveLevel(decorated("gloam-game"), m_folder / "level.json");
        const OpenedGame opened = openGame(m_folder / "level.json");
        QCOMPARE(opened.source, GameSource::Level);
        QCOMPARE(opened.pack.game.title, "gloam-game");
    }
};

GLOAM_SUITE(GameFileTest)

} // namespace gloam

#include "game_file_test.moc"
