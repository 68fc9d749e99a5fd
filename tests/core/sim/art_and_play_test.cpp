#include "core/base/files.h"
#include "core/files/level_file.h"
#include "core/level/indexing.h"
#include "core/sim/replays/replay.h"
#include "tests/support/files.h"
#include "tests/support/scenes.h"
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

    void aStepPlaysItsSoundOnceAsItBegins()
    {
        using enum StepKind;
        for (const StepKind kind : {Fire, Wait, Turn, Speed, Accelerate, Look, Cancel, Signal, Vanish}) {
            for (const int ticks : {0, 5}) {
                Step step{.kind = kind, .ticks = Expression::of(ticks), .sound = "b"};
                step.x = step.y = step.angle = step.speed = step.values["lit"] = {"1"};
                const Step pause{.kind = Wait, .ticks = {"3"}};
                Scene scene;
                scene.sounds["a"] = scene.sounds["b"] = {.audio = Audio("OggS")};
                scene.addEmitter({100, 100}, {.kind = Group, .steps = {pause, step, {.kind = Wait, .ticks = {"100"}}}});
                const World world = played(scene, 14);
                List<int> sounds;
                for (const Event& event : world.events()) {
                    if (event.kind == EventKind::Sound)
                        sounds.append(event.sound);
                }
                QVERIFY2(sounds == List<int>{1}, qPrintable(QString("step of kind %1").arg(int(kind))));
            }
        }
    }
};

GLOAM_SUITE(ArtAndPlayTest)

} // namespace gloam

#include "art_and_play_test.moc"
