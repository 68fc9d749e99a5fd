#include "core/authoring/exchange/picture/tracing.h"
#include "core/authoring/qt/encoding.h"
#include "core/base/angles.h"
#include "core/geometry/shapes/segment.h"
#include "core/level/indexing.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QPainter>
#include <QRandomGenerator>

namespace gloam {

class TracingTest : public QObject {
    Q_OBJECT

    static inline const Strings plan{"#########", "#...#...#", "#.#.#.###", "#.#.....#",
                                     "#.###.#.#", "#.....#.#", "#########"};

    static QImage blank(int width, int height, const QColor& paper = Qt::white)
    {
        QImage image(width, height, QImage::Format_ARGB32);
        image.fill(paper);
        return image;
    }

    /// The plan in lines through the middles of its cells of 30 pixels.
    static QImage lineDrawing(const QColor& ink, const QColor& paper)
    {
        QImage image = blank(270, 210, paper);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(ink, 5));
        for (int y = 0; y < 7; ++y) {
            for (int x = 0; x < 9; ++x) {
                const QPoint middle(30 * x + 15, 30 * y + 15);
                if (plan[y][x] == '#' && x < 8 && plan[y][x + 1] == '#')
                    painter.drawLine(middle, middle + QPoint(30, 0));
                if (plan[y][x] == '#' && y < 6 && plan[y + 1][x] == '#')
                    painter.drawLine(middle, middle + QPoint(0, 30));
            }
        }
        return image;
    }

    static QImage blockDrawing(int cell)
    {
        QImage image = blank(9, 7);
        for (int y = 0; y < 7; ++y) {
            for (int x = 0; x < 9; ++x)
                image.setPixelColor(x, y, plan[y][x] == '#' ? Qt::black : Qt::white);
        }
        return image.scaled(image.size() * cell);
    }

    /// Four times as dim at one side as at the other, with grain.
    static QImage photographed(QImage image)
    {
        QRandomGenerator random(1);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const double light = std::pow(0.25, 1.0 * x / image.width());
                const int grey = int((70 + 0.65 * qGray(image.pixel(x, y))) * light) + random.bounded(8);
                image.setPixel(x, y, qRgb(grey, grey, grey));
            }
        }
        return image;
    }

    static QImage speckled(QImage image)
    {
        QRandomGenerator random(1);
        for (int speck = 0; speck < 300; ++speck) {
            const QPoint place{random.bounded(image.width()), random.bounded(image.height())};
            image.setPixel(place, image.pixel(place) ^ 0xffffff);
        }
        return image;
    }

    static QImage asPoorJpeg(const QImage& image)
    {
        QBuffer buffer;
        image.save(&buffer, "jpeg", 15);
        return QImage::fromData(buffer.data());
    }

    static Level traced(const QImage& image, const TraceOptions& options = {})
    {
        Level level = tracePicture(encodePicture(image), options).level;
        assignMissingIds(level);
        return level;
    }

    static bool isSolid(const Level& level, Vec2 place)
    {
        return std::ranges::any_of(level.polygons, [&](const Polygon& each) { return encloses(each.points, place); });
    }

private Q_SLOTS:
    void aMazeComesOutTheSameHoweverItWasDrawn_data()
    {
        QTest::addColumn<QImage>("image");
        const QImage clean = lineDrawing(Qt::black, Qt::white);
        QTest::newRow("a pixel to a cell") << blockDrawing(1);
        QTest::newRow("large blocks") << blockDrawing(150);
        QTest::newRow("lines") << clean;
        QTest::newRow("faint pencil") << lineDrawing(QColor(200, 200, 200), QColor(240, 240, 230));
        QTest::newRow("a blueprint") << lineDrawing(Qt::white, QColor(20, 50, 120));
        QTest::newRow("black on nothing") << lineDrawing(Qt::black, Qt::transparent);
        QTest::newRow("white on nothing") << lineDrawing(Qt::white, Qt::transparent);
        QTest::newRow("a photograph") << photographed(clean);
        QTest::newRow("a dusty scan") << speckled(clean);
        QTest::newRow("a poor JPEG") << asPoorJpeg(clean);
    }

    void aMazeComesOutTheSameHoweverItWasDrawn()
    {
        QFETCH(QImage, image);
        const Level level = traced(image);
        const double cell = level.size.x / 9;
        QCOMPARE(level.size.y, 7 * cell);
        QVERIFY2(cell > 24 && cell < 120 && level.polygons.size() < 12, std::to_string(cell).c_str());
        const WallIndex walls = indexWalls(level);
        const Token& player = level.tokens.first();
        for (int y = 0; y < 7; ++y) {
            for (int x = 0; x < 9; ++x) {
                const Vec2 middle = Vec2{x + 0.49, y + 0.51} * cell;
                QVERIFY(plan[y][x] == '#' ? isSolid(level, middle) : walls.fits(middle, player.radius));
            }
        }
        QVERIFY(walls.fits(player.at, player.radius));
    }

    void aThinWallAtAnyAngleHasNoGap()
    {
        for (int angle = 1; angle < 90; angle += 4) {
            for (const bool isSmooth : {false, true}) {
                QImage image = blank(120, 120);
                const Vec2 along = heading(angle);
                const Vec2 middle{60.3, 59.6};
                QPainter painter(&image);
                painter.setRenderHint(QPainter::Antialiasing, isSmooth);
                painter.drawLine(toQt(middle - along * 100), toQt(middle + along * 100));
                painter.end();
                for (const double simplification : {0.0, 1.0, 8.0}) {
                    const Level level = traced(image, {.simplification = simplification, .scale = 1});
                    QCOMPARE(level.polygons.size(), 1);
                    QVERIFY(areaOf(level.polygons.first().points) > 70);
                    QVERIFY(simplification < 8 || level.polygons.first().points.size() < 60);
                    const WallIndex walls = indexWalls(level);
                    const Vec2 across = perpendicular(along) * 5;
                    for (int step = -200; step <= 200; ++step) {
                        const Vec2 place = middle + along * (step / 4.0);
                        QVERIFY(!walls.sees(place - across, place + across));
                    }
                }
            }
        }
    }

    void thePlayerStartsInsideAndFitsTheNarrowestDoorway()
    {
        QImage image = blank(900, 700);
        QPainter painter(&image);
        painter.setPen(QPen(Qt::black, 6, Qt::SolidLine, Qt::FlatCap));
        painter.drawRect(200, 200, 500, 300);
        painter.drawLine(450, 200, 450, 340);
        painter.drawLine(450, 354, 450, 500);
        painter.fillRect(300, 300, 8, 8, Qt::black);
        painter.end();
        const Level level = traced(image);
        const double scale = level.size.x / 900;
        QVERIFY(indexWalls(level).fits(Vec2{450, 347} * scale, 2 * level.tokens.first().radius));
        QVERIFY((Box{{200, 200}, {700, 500}}.contains(level.tokens.first().at / scale)));
        QVERIFY2(isSolid(level, Vec2{304, 304} * scale), "a pillar is no speck");
    }

    void choicesWinOverGuesses()
    {
        QImage image = blockDrawing(10);
        QPainter(&image).fillRect(10, 10, 10, 10, QColor(200, 200, 200));
        QVERIFY(!isSolid(traced(image, {.scale = 3}), {44, 44}));
        QVERIFY(isSolid(traced(image, {.threshold = 201, .scale = 3}), {44, 44}));
        QVERIFY(!isSolid(traced(image, {.ink = InkTone::Light, .threshold = 201, .scale = 3}), {44, 44}));
        QVERIFY(isSolid(traced(image, {.ink = InkTone::Light, .threshold = 200, .scale = 3}), {44, 44}));
        const Level shown = traced(image, {.scale = 1, .showsPicture = true});
        QVERIFY(!shown.backdrop.isNull() && shown.polygons.first().skin->hidden);
        QVERIFY(indexWalls(shown).fits(shown.tokens.first().at, shown.tokens.first().radius));
    }

    void theOptionsThatWereUsedGiveTheSameLevelAgain()
    {
        const Picture picture = encodePicture(speckled(lineDrawing(Qt::white, Qt::black)));
        const TracedPicture first = tracePicture(picture);
        QCOMPARE(first.warnings.size(), 2);
        QCOMPARE(tracePicture(picture, first.options).level, first.level);
    }

    void whatCannotBeTracedIsRefused()
    {
        VERIFY_CONTAINS(test::errorFrom([] { traced(blank(9, 9)); }), "nothing to trace");
        VERIFY_CONTAINS(test::errorFrom([] { traced(blank(9, 9, Qt::black), {.threshold = 9}); }), "nothing to trace");
        QImage faint = blank(9, 9);
        faint.setPixel(4, 4, 0xfffafafa);
        VERIFY_CONTAINS(test::errorFrom([&] { traced(faint); }), "try one from 251 to 255");
        VERIFY_CONTAINS(test::errorFrom([&] { traced(faint, {.threshold = 251, .speck = 2}); }), "but specks");
        VERIFY_CONTAINS(test::errorFrom([] { traced(blockDrawing(10), {.scale = 1000}); }), "arena");
        const std::string cutShort(encodePicture(blockDrawing(10)).bytes().substr(0, 70));
        VERIFY_CONTAINS(test::errorFrom([&] { test::opened(cutShort); }), "damaged");
    }
};

GLOAM_SUITE(TracingTest)

} // namespace gloam

#include "tracing_test.moc"
