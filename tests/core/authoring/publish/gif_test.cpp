#include "core/authoring/publish/gif.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/floor_levels.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QImageReader>

namespace gloam {

using namespace test;

/// Qt's own decoder reads the files back.
class GifTest : public QObject {
    Q_OBJECT

    struct Frames {
        QList<QImage> images;
        QList<int> delays; // in milliseconds
        int loops = 0;
    };

    static Playback ringsOfBullets()
    {
        const Level level =
            opened(levelWith("'lights': [{'at': [200, 200], 'radius': 300, 'color': '#ffd9a0'}], "
                             "'rules': {'view': [240, 160]}, 'tokens': [{'kind': 'player', 'at': [30, 30]}], "
                             "'emitters': [{'at': [200, 200], 'pattern': 'p'}], 'patterns': {'p': {'steps': [{'do': "
                             "'repeat', 'steps': [{'do': 'fire', 'shape': 'ring', 'count': 12}, {'do': 'wait', "
                             "'ticks': 20}]}]}}"))
                .level;
        return {level, indexWalls(level), {}};
    }

    static Frames framesOf(const GifOptions& options)
    {
        Progress progress;
        Playback playback = ringsOfBullets();
        QByteArray bytes = QByteArray::fromStdString(gifOf(playback, options, progress));
        QBuffer buffer(&bytes);
        QImageReader reader(&buffer, "gif");
        Frames frames{.loops = reader.loopCount()};
        for (QImage image; reader.read(&image);) {
            frames.images.append(image.copy());
            frames.delays.append(reader.nextImageDelay());
        }
        return frames;
    }

    static double meanError(const QImage& frame, int tick)
    {
        Playback playback = ringsOfBullets();
        playback.runTo(tick);
        const Image exact = drawArena(playback.world(), 1, Shading::Lit);
        double sum = 0;
        for (int y = 0; y < exact.height(); ++y) {
            for (int x = 0; x < exact.width(); ++x) {
                const Color color = Color::of(exact.at(x, y));
                const QColor shown = frame.pixelColor(x, y);
                sum += std::abs(color.red - shown.red()) + std::abs(color.green - shown.green()) +
                       std::abs(color.blue - shown.blue());
            }
        }
        return sum / 3 / double(exact.size().area());
    }

private Q_SLOTS:
    void itLoopsForEverAtTheTrueSpeed()
    {
        const Frames smooth = framesOf({.firstTick = 30, .lastTick = 89, .scale = 0.25});
        QCOMPARE(smooth.loops, -1);
        QCOMPARE(smooth.delays, QList<int>(50, 20));
        QCOMPARE(framesOf({.lastTick = 59, .scale = 0.25, .isSmooth = false}).delays, QList<int>(25, 40));
        QCOMPARE(framesOf({.firstTick = 7, .lastTick = 7, .isSmooth = false}).images.size(), 1);
    }

    void eachFrameShowsItsOwnMoment()
    {
        const QImage last = framesOf({.firstTick = 30, .lastTick = 60}).images.value(25);
        QVERIFY2(meanError(last, 60) < 2.5, qPrintable(QString::number(meanError(last, 60))));
        QVERIFY(meanError(last, 60) < meanError(last, 59));
        QVERIFY(meanError(last, 60) < meanError(last, 61));
    }

    void itCanShowThePlayersView()
    {
        QCOMPARE(framesOf({.scale = 2, .showsPlayersView = true}).images.value(0).size(), QSize(480, 320));
    }

    void oneThatIsTooLargeIsRefused()
    {
        VERIFY_CONTAINS(errorFrom([] { framesOf({.scale = 11}); }), "4400 × 4400");
    }

    void itCanBeCancelled()
    {
        Progress progress([&progress] { return progress.fraction() > 0; });
        Playback playback = ringsOfBullets();
        QVERIFY_THROWS_EXCEPTION(BudgetSpent, gifOf(playback, {.lastTick = 60}, progress));
    }
};

GLOAM_SUITE(GifTest)

} // namespace gloam

#include "gif_test.moc"
