#include "core/base/files.h"
#include "core/files/level_file.h"
#include "core/level/indexing.h"
#include "core/sim/replays/replay.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class ArtAndPlayTest : public QObject {
    Q_OBJECT

    /// Names the sprite or the sound in every field that can hold one.
    static void dress(Record record)
    {
        for (const Field& field : record.schema->fields) {
            if (field.reference == Reference::Sprite || field.reference == Reference::Sound)
                field.set(record, std::string("mine"));
            for (std::ptrdiff_t index = 0; field.children && index < field.children->count(record); ++index)
                dress(field.children->edit(record, index));
        }
    }

    static Level dressed(Level level)
    {
        level.props.append({.sprite = "mine"});
        assignMissingIds(level);
        dress(Record::of(level));
        level.sprites["mine"] = {.image = Picture("P1 2 1 0 1\n"), .radius = 40, .facing = 90};
        level.sounds["mine"] = {.audio = Audio("OggS")};
        return level;
    }

private Q_SLOTS:
    void artAndSoundNeverChangePlay_data()
    {
        QTest::addColumn<QString>("path");
        for (const char* folder : {"templates", "obstacles", "patterns"}) {
            for (const QFileInfo& file :
                 QDir(GLOAM_SOURCE_DIR "/resources/" + QString(folder)).entryInfoList({"*.json"}))
                QTest::addRow("%s/%s", folder, qPrintable(file.baseName())) << file.filePath();
        }
    }

    void artAndSoundNeverChangePlay()
    {
        QFETCH(QString, path);
        const Level plain = openLevel(fromQt(path)).level;
        const Level rich = opened(levelToJson(dressed(plain))).level;
        QVERIFY(rich != plain);
        QCOMPARE(hashOf(rich), hashOf(plain));
        World before(plain, indexWalls(plain));
        World after(rich, indexWalls(rich));
        for (int tick = 0; tick < 400; ++tick) {
            before.step({});
            after.step({});
            QCOMPARE(after.hash(), before.hash());
        }
    }
};

GLOAM_SUITE(ArtAndPlayTest)

} // namespace gloam

#include "art_and_play_test.moc"
