#include "core/api/gloam.h"
#include "core/barrage/barrage.h"
#include "core/files/migration.h"
#include "core/files/replay_file.h"
#include "core/level/indexing.h"
#include "tests/library/support.h"
#include "tests/support/files.h"

#include <QBuffer>
#include <QImage>

namespace gloam {

using namespace test;

/// The shared library, which has its own copy of the core and its own host, against the program's.
class LibraryTest : public QObject {
    Q_OBJECT

    static FileHandle loaded(const std::string& bytes) { return FileHandle(gloam_load(bytes.data(), bytes.size())); }

    static bool hasSameBullets(GloamWorld* world, int side, const Bullets& expected)
    {
        const GloamBullets& read = *gloam_bullets(world, side);
        bool isSame = read.count == expected.size();
        for (int k = 0; isSame && k < read.count; ++k) {
            const BulletLook look = expected.look[k];
            isSame = read.x[k] == expected.x[k] && read.y[k] == expected.y[k] && read.radius[k] == expected.radius[k] &&
                     read.color[k] == unsigned(look.red << 16 | look.green << 8 | look.blue) &&
                     read.style[k] == int(look.style) &&
                     read.flags[k] == look.isWarning + 2 * look.isHarmless + 4 * look.isUnseen;
        }
        return isSame;
    }

    /// Runs a pattern file in the library as a host would, and here as the level that the editor makes of it.
    static void compareOwnWorldWithLevel(const std::string& bytes, int ticks)
    {
        const Level level = opened(bytes).level;
        World expected(level, indexWalls(level));
        const FileHandle handle = loaded(bytes);
        const GloamFile* const file = handle.get();
        QVERIFY2(file, gloam_error());
        const WorldHandle world(gloam_create_world(&file, 1, level.size.x, level.size.y, GLOAM_NORMAL, 1));
        const Emitter& emitter = level.emitters.first();
        const GloamBody player{.x = level.tokens.first().at.x, .y = level.tokens.first().at.y};
        QVERIFY(gloam_set_player(world.get(), &player, 0, 0));
        QVERIFY(gloam_start(world.get(), GLOAM_HOSTILE, emitter.pattern.c_str(), emitter.at.x, emitter.at.y,
                            emitter.direction, nullptr, 0));
        int seen = 0;
        for (int tick = 0; tick < ticks; ++tick) {
            expected.step({Control::Invulnerable});
            QVERIFY2(gloam_step(world.get()), gloam_error());
            QVERIFY2(hasSameBullets(world.get(), GLOAM_HOSTILE, expected.barrage().bullets()),
                     QByteArray::number(tick));
            QCOMPARE(arrayOf(gloam_lasers, world.get(), GLOAM_HOSTILE).size(), expected.barrage().lasers().size());
            seen += expected.bulletCount();
        }
        QVERIFY(seen > 0);
    }

    /// Of many colours and opacities.
    static std::string pictureIn(QImage::Format pixels, const char* format)
    {
        QImage image(23, 17, QImage::Format_ARGB32);
        for (int k = 0; k < image.width() * image.height(); ++k)
            image.setPixel(k % image.width(), k / image.width(), (k + 1) * 2'654'435'761U);
        QBuffer file;
        image.convertToFormat(pixels).save(&file, format);
        return file.data().toStdString();
    }

    static std::string uriOf(const std::string& picture)
    {
        return "data:image/png;base64," + borrowedBytes(picture).toBase64().toStdString();
    }

    static std::string shotOf(const std::string& picture)
    {
        return quoted("{'format': 'gloam-pattern', 'version': 2, 'main': 'p', 'patterns': {'p': {'steps': "
                      "[{'do': 'fire', 'shape': 'image', 'count': 23, 'image': '" +
                      uriOf(picture) + "'}]}}}");
    }

private Q_SLOTS:
    void aStoredReplayHasTheProgramsHashOnEveryTick()
    {
        std::vector<std::pair<std::string, std::string>> runs; // the paths of a level and its replay
        for (const std::string& path : filesIn(GLOAM_SOURCE_DIR "/tests/replays"))
            runs.emplace_back(":/levels/" + fromQt(QFileInfo(toQt(path)).baseName()) + ".json", path);
        for (const std::string& path : filesIn(GLOAM_SOURCE_DIR "/tests/frozen/v1")) {
            if (path.ends_with(".result.json"))
                runs.emplace_back(replaced(path, ".result.", ".level."), replaced(path, ".result.", ".replay."));
        }
        QVERIFY(runs.size() >= 38);
        for (const auto& [levelPath, replayPath] : runs) {
            const std::string replay = readFile(replayPath);
            const Level level = withAncestry(opened(readFile(levelPath)).level);
            Warnings warnings;
            Playback expected(level, indexWalls(level), replayFromJson(replay, warnings));
            const WorldHandle world(gloam_play_replay(loaded(readFile(levelPath)).get(), replay.data(), replay.size()));
            while (!expected.isFinished()) {
                expected.step();
                QVERIFY2(gloam_step(world.get()), gloam_error());
                QVERIFY2(gloam_hash(world.get()) == expected.world().hash(), replayPath.c_str());
            }
            QVERIFY(gloam_status(world.get())->outcome != GLOAM_PLAYING);
        }
    }

    void buttonsPlayALevelAsInTheProgram()
    {
        for (const std::string& path : filesIn(":/templates") + filesIn(":/obstacles")) {
            const Level level = opened(readFile(path)).level;
            World expected(level, indexWalls(level), {.difficulty = Difficulty::Lunatic, .seed = 5});
            const WorldHandle world(gloam_play_level(loaded(readFile(path)).get(), GLOAM_LUNATIC, 5));
            for (int tick = 0; tick < 600; ++tick) {
                const unsigned buttons = (tick / 20 + 1) * 2'654'435'761U >> 24;
                expected.step({Control(buttons), tick % 360});
                QVERIFY(gloam_set_input(world.get(), buttons, tick % 360) && gloam_step(world.get()));
                QVERIFY2(gloam_hash(world.get()) == expected.hash(), path.c_str());
                QVERIFY(hasSameBullets(world.get(), GLOAM_HOSTILE, expected.barrage().bullets()));
                QVERIFY(!expected.shots() || hasSameBullets(world.get(), GLOAM_FRIENDLY, expected.shots()->bullets()));
            }
        }
    }

    void aPresetFliesInAHostsWorldAsInTheEditor_data()
    {
        QTest::addColumn<std::string>("bytes");
        for (const std::string& path : filesIn(":/patterns"))
            QTest::newRow(path.c_str()) << readFile(path);
    }

    void aPresetFliesInAHostsWorldAsInTheEditor()
    {
        QFETCH(std::string, bytes);
        compareOwnWorldWithLevel(bytes, 400);
    }

    void aPngOfTheRulesGivesTheProgramsBullets()
    {
        for (const QImage::Format pixels : {QImage::Format_ARGB32, QImage::Format_RGB888, QImage::Format_Indexed8,
                                            QImage::Format_Grayscale8, QImage::Format_Mono})
            compareOwnWorldWithLevel(shotOf(pictureIn(pixels, "png")), 2);
    }

    void aPictureOfTheRulesThatDecodersMayDifferOverIsRefused()
    {
        for (const std::string& picture :
             {pictureIn(QImage::Format_RGB888, "jpeg"), pictureIn(QImage::Format_ARGB32, "webp"),
              pictureIn(QImage::Format_RGBA64, "png")}) {
            QVERIFY(!loaded(shotOf(picture)));
            VERIFY_CONTAINS(gloam_error(), "patterns.p: a picture that is part of the rules must be a PNG");
        }
        std::string damaged = pictureIn(QImage::Format_ARGB32, "png");
        damaged[damaged.size() / 2] ^= 1;
        QVERIFY(!loaded(shotOf(damaged)));
        VERIFY_CONTAINS(gloam_error(), "damaged");
    }

    void aSpriteHasItsSizeInEveryFormat()
    {
        for (const char* format : {"png", "jpeg", "webp", "bmp", "ppm"}) {
            for (const QImage::Format pixels : {QImage::Format_ARGB32, QImage::Format_RGB888}) {
                const std::string picture = pictureIn(pixels, format);
                const FileHandle file = loaded(levelWith("'sprites': {'s': {'image': '" + uriOf(picture) + "'}}"));
                QVERIFY2(file, gloam_error());
                const WorldHandle world(gloam_play_level(file.get(), GLOAM_NORMAL, 1));
                const GloamSprite sprite = arrayOf(gloam_sprites, world.get()).front();
                QCOMPARE(QSize(sprite.width, sprite.height), QSize(23, 17));
                QCOMPARE(std::string(static_cast<const char*>(sprite.file), sprite.file_size), picture);
            }
        }
    }
};

GLOAM_SUITE(LibraryTest)

} // namespace gloam

#include "library_test.moc"
