#include "core/authoring/qt/encoding.h"
#include "core/base/angles.h"
#include "tests/support/patterns.h"
#include "tests/support/suite.h"

namespace gloam {

using test::rounded;
using test::Volley;

class ShotShapeTest : public QObject {
    Q_OBJECT

    static Volley firing(const std::string& fields) { return Volley("{'do': 'fire', " + fields + '}'); }

    static Volley pentagram(const std::string& mode)
    {
        return firing("'shape': 'star', 'origin': 'player', 'size': 110, 'count': 5, 'angle': -90, 'interval': 1.2, "
                      "'hold': 50, 'speed': 3, 'mode': '" +
                      mode + "'");
    }

private Q_SLOTS:
    void placesItsBullets_data()
    {
        QTest::addColumn<QString>("places"); // after five ticks
        QTest::newRow("'count': 9") << "10,0";
        QTest::newRow("'aim': 'player', 'x': 300") << "292.93,7.07";
        QTest::newRow("'shape': 'ring', 'count': 4, 'angle': 90, 'offset': 5") << "0,15 -15,0 0,-15 15,0";
        QTest::newRow("'shape': 'ring', 'count': 2, 'speed': '1 + index'") << "5,0 -10,0";
        QTest::newRow("'shape': 'ring', 'count': 0") << "";
        QTest::newRow("'shape': 'fan', 'count': 3, 'spread': 180, 'aim': 'player'") << "10,0 0,10 -10,0";
        QTest::newRow("'shape': 'fan', 'count': 1") << "10,0";
        QTest::newRow("'shape': 'line', 'count': 3, 'speed': 1, 'end_speed': 2") << "5,0 7.5,0 10,0";
        QTest::newRow("'shape': 'spiral', 'count': 2, 'turns': 2, 'interval': 1") << "10,0 -8,0 6,0 -4,0";
        QTest::newRow("'shape': 'spiral', 'count': 4, 'turns': -0.5") << "10,0 0,-10";
        QTest::newRow("'shape': 'polygon', 'sides': 4, 'count': 2") << "10,0 5,5 0,10 -5,5 -10,0 -5,-5 0,-10 5,-5";
        QTest::newRow("'shape': 'star', 'sides': 6, 'count': 1, 'size': 2, 'speed': 0")
            << "2,0 -1,1.73 -1,-1.73 1,1.73 -2,0 1,-1.73";
        QTest::newRow("'shape': 'image'") << "";
        QTest::newRow("'origin': 'player', 'offset': -50") << "-40,300";
        QTest::newRow("'hold': 3") << "4,0";
        QTest::newRow("'lifetime': 4") << "";
        QTest::newRow("'lifetime': 4, 'warning': 1") << "8,0";
    }

    void placesItsBullets()
    {
        QFETCH(QString, places);
        QCOMPARE(toQt(rounded(firing(QTest::currentDataTag()).after(5))), places);
    }

    void aRingAtARandomAngleStaysEvenAndASprayDoesNot()
    {
        const Points ring = firing("'shape': 'ring', 'count': 2, 'angle': '360 * rand', 'speed': '1 + rand'").after(9);
        QCOMPARE(rounded({ring[0] + ring[1]}), "0,0");
        const Points spray = firing("'shape': 'spray', 'count': 50, 'spread': 40, 'speed': '1 + rand'").after(9);
        QVERIFY(length(spray[0]) != length(spray[1]) && angleOf(spray[0]) != angleOf(spray[1]));
        QVERIFY(std::ranges::all_of(spray, [](Vec2 place) { return std::abs(angleOf(place)) <= 20; }));
    }

    void aStarAppearsOneByOneAndHolds()
    {
        Volley volley = pentagram("outward");
        QCOMPARE(rounded(volley.after(1)), "0,190");
        QCOMPARE(volley.after(11).size(), 10);
        const Points drawn = volley.after(18);
        QCOMPARE(drawn.size(), 25);
        QCOMPARE(volley.after(20), drawn);
        QVERIFY(volley.after(1) != drawn);
    }

    void aStarSetsOffInItsMode()
    {
        const auto velocities = [](const char* mode) {
            Volley volley = pentagram(mode);
            volley.after(40);
            volley.around.player = {1000, 190};
            volley.after(11);
            return Points{volley.barrage.bullets().velocity(0), volley.barrage.bullets().velocity(4)};
        };
        QCOMPARE(rounded(velocities("outward")), "2.85,-0.93 2.85,-0.93");
        QCOMPARE(rounded(velocities("inward")), "-2.85,0.93 -2.85,0.93");
        QCOMPARE(rounded(velocities("aimed")), "3,0 2.96,-0.5");
        QCOMPARE(rounded(velocities("fall")), "0,3 0,3");
    }

    void noBulletOfAStarAppearsNearThePlayer()
    {
        Volley volley = firing("'shape': 'star', 'origin': 'player', 'size': 60, 'count': 20, 'speed': 0");
        const Points places = volley.after(1);
        QVERIFY(places.size() > 20 && places.size() < 100);
        QVERIFY(std::ranges::all_of(places, [](Vec2 place) { return distance(place, {0, 300}) >= 32; }));
    }

    void outsideShotsComeAtThePlayerFromEverySideOfTheView()
    {
        Volley volley = firing("'shape': 'outside', 'count': 60, 'speed': 1");
        volley.around.view = {{-100, 0}, {100, 400}};
        const Points places = volley.after(1);
        for (int bullet = 0; bullet < places.size(); ++bullet) {
            QVERIFY(!volley.around.view.contains(places[bullet]) &&
                    volley.around.view.grown(32).contains(places[bullet]));
            QVERIFY(distance(volley.barrage.bullets().velocity(bullet), normalized(Vec2{0, 300} - places[bullet])) <
                    1e-4);
        }
        QCOMPARE(Box::of(places).intersected(volley.around.view), volley.around.view);
    }

    void anImageGivesABulletOfItsColourForEachLitSample()
    {
        QImage image(4, 1, QImage::Format_ARGB32);
        for (int x = 0; const Pixel color : {0xffff0000, 0xff000000, 0x00ffffffU, 0xff0000ff})
            image.setPixel(x++, 0, color);
        const Step step{.shape = ShotShape::Image, .count = {"4"}, .image = encodePicture(image)};
        Volley volley({{"p", {.steps = {step}}}}, "p");
        QCOMPARE(rounded(volley.after(10)), "-15,0 15,0");
        QCOMPARE(volley.barrage.bullets().look[1], (BulletLook{0, 0, 255}));
    }

    void aBulletHasItsLookAndFacesTheWayItGoes()
    {
        Volley volley =
            firing("'style': 'arrow', 'color': '#ff0000', 'hue': 120, 'radius': 7, 'angle': -90, 'hold': 5, "
                   "'steps': [{'do': 'accelerate', 'x': -2}]");
        const Bullets& bullets = volley.barrage.bullets();
        volley.after(1);
        QVERIFY(bullets.look[0].style == BulletStyle::Arrow && bullets.look[0].red == 0 &&
                bullets.look[0].green == 255);
        QCOMPARE(bullets.radius[0], 7);
        QCOMPARE(bullets.facing[0], 270);
        volley.after(6);
        QCOMPARE(bullets.facing[0], 225);
    }
};

GLOAM_SUITE(ShotShapeTest)

} // namespace gloam

#include "shape_test.moc"
