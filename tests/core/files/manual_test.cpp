#include "core/files/game_file.h"
#include "core/files/json.h"
#include "core/files/replay_file.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace gloam {

using namespace test;

class ManualTest : public QObject {
    Q_OBJECT

    static Warnings load(const std::string& example)
    {
        Warnings warnings;
        if (contains(example, "gloam-replay"))
            replayFromJson(example, warnings);
        else if (contains(example, "gloam-game"))
            gameFromJson(JsonDocument(example).root(), warnings);
        else
            warnings = opened(example).warnings;
        return warnings;
    }

private Q_SLOTS:
    void everyExampleOfAFileLoadsWithNoWarning()
    {
        const QRegularExpression block("```json\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
        int examples = 0;
        for (const QFileInfo& page : QDir(GLOAM_SOURCE_DIR "/docs").entryInfoList({"*.md"})) {
            for (const QRegularExpressionMatch& match : block.globalMatch(toQt(readFile(fromQt(page.filePath()))))) {
                Warnings faults;
                const std::string error = errorFrom([&] { faults = load(fromQt(match.captured(1))); });
                QVERIFY2(error.empty() && faults.isEmpty(),
                         qPrintable(page.fileName() + ": " + toQt(error + joined(faults, "\n"))));
                ++examples;
            }
        }
        QVERIFY(examples >= 3);
    }

    void thePagesOnTheFormatNameEveryKeyOfItsObjects()
    {
        const std::string page =
            readFile(GLOAM_SOURCE_DIR "/docs/level-format.md") + readFile(GLOAM_SOURCE_DIR "/docs/obstacles.md");
        for (const Schema* schema :
             {&Level::schema(), &Rules::schema(), &Layer::schema(), &Wall::schema(), &Polygon::schema(),
              &Zone::schema(), &Light::schema(), &Token::schema(), &Emitter::schema(), &Launcher::schema(),
              &Prop::schema(), &Sprite::schema(), &Sound::schema(), &EventSounds::schema(), &TileGrid::schema(),
              &Tileset::schema(), &GameFile::schema()}) {
            for (const Field& field : schema->fields)
                QVERIFY2(contains(page, '`' + std::string(field.name) + '`'), std::string(field.name).c_str());
        }
    }
};

GLOAM_SUITE(ManualTest)

} // namespace gloam

#include "manual_test.moc"
