#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

/// What a wall keeps from the player, and the player from.
class CoverTest : public QObject {
    Q_OBJECT

    /// The player walks right, up to a wall at x = 200 with a token just behind it.
    static Scene tokenBehindWall(TokenKind kind, double x = 208)
    {
        Scene scene;
        scene.addPlayer({100, 100});
        scene.addWall({200, 0}, {200, 400});
        scene.addToken(kind, {x, 100});
        return scene;
    }

    static bool isTaken(const Scene& scene, Controls held = Control::Right, const RunOptions& options = {})
    {
        const World world = played(scene, 60, held, options);
        return world.outcome() == Outcome::Won || world.tokens().isEmpty();
    }

private Q_SLOTS:
    void noTokenIsTouchedThroughAWall()
    {
        for (const TokenKind kind : {TokenKind::Exit, TokenKind::Key, TokenKind::Health, TokenKind::Bonus}) {
            Scene scene = tokenBehindWall(kind);
            QVERIFY(!isTaken(scene));
            QVERIFY(isTaken(scene, Control::Right, {.rulesVersion = 1}));
            scene.walls[0].door = Door{"red"};
            QVERIFY(!isTaken(scene));
            scene.walls[0].door = Door{};
            QVERIFY(isTaken(scene));
        }
    }

    void aTokenSunkInASolidIsTouchedWhereItSticksOut()
    {
        Scene scene = tokenBehindWall(TokenKind::Exit);
        scene.walls.clear();
        scene.polygons.append({{.id = 99}, {{200, 0}, {300, 0}, {300, 200}, {200, 200}}});
        QVERIFY(isTaken(scene));
        scene.addWall({199, 0}, {199, 400});
        QVERIFY(!isTaken(scene));
        scene.walls.clear();
        scene.polygons[0].points = {{200, 0}, {204, 0}, {204, 400}, {200, 400}};
        QVERIFY(!isTaken(scene));
    }

    void aTokenOnAWallIsTouchedFromBothSides()
    {
        for (const double side : {-1, 1}) {
            Scene scene;
            scene.addWall({190, 0}, {213.3, 400});
            const Vec2 onTheWall = lerp({190, 0}, {213.3, 400}, 1 / 3.0);
            scene.addToken(TokenKind::Exit, onTheWall);
            scene.addPlayer(onTheWall - Vec2{50 * side, 0});
            QVERIFY(isTaken(scene, side > 0 ? Control::Right : Control::Left));
        }
    }

    void aTokenIsTouchedThroughAGapTooNarrowToPass()
    {
        Scene scene = tokenBehindWall(TokenKind::Key);
        scene.walls[0].points[1].y = 96;
        scene.addWall({200, 104}, {200, 400});
        QVERIFY(isTaken(scene));
    }

    void aFastSlideRoundASealedRoomTouchesNothingInIt()
    {
        Scene scene({1000, 1000});
        scene.addPlayer({380, 495}).speed = 1000;
        scene.addWall({450, 250}, {1000, 800}); // it turns the player back down, beyond the room
        scene.addWall({}, {}).points = {{400, 500}, {500, 400}, {600, 500}, {500, 600}, {400, 500}};
        const Player slid = *played(scene, 1, Control::Right).player();
        const Vec2 onTheChord = lerp(slid.previous, slid.at, (500 - 380) / (slid.at.x - 380));
        QVERIFY(distance(onTheChord, {500, 500}) < 60);
        scene.addToken(TokenKind::Exit, onTheChord);
        QCOMPARE(played(scene, 1, Control::Right).outcome(), Outcome::Playing);
    }

    void onlyABulletThatCouldHitIsGrazed()
    {
        const auto grazes = [](Blocks blocks, WallResponse walls, const RunOptions& options = {}) {
            Scene scene;
            scene.addPlayer({188, 200});
            scene.addWall({200, 0}, {200, 400}).blocks = blocks;
            Step fire = shot(90, 4);
            fire.walls = walls;
            scene.addEmitter({205, 100}, fire);
            return played(scene, 60, {}, options).player()->graze;
        };
        const std::int64_t inTheOpen = grazes(Blocks::Movement, WallResponse::Stop);
        QVERIFY(inTheOpen > 0);
        QCOMPARE(grazes(Blocks::Everything, WallResponse::Stop), 0);
        QCOMPARE(grazes(Blocks::Bullets, WallResponse::Bounce), 0);
        QCOMPARE(grazes(Blocks::Everything, WallResponse::Pass), inTheOpen);
        QCOMPARE(grazes(Blocks::Everything, WallResponse::Stop, {.rulesVersion = 1}), inTheOpen);
    }

    void aSentryLooksFromWhereItsPatternHasTakenIt()
    {
        Scene scene({600, 400});
        scene.addPlayer({50, 200});
        scene.addWall({300, 0}, {300, 400});
        const Step walk{.kind = StepKind::Group,
                        .steps = {{.kind = StepKind::Speed, .speed = {"5"}},
                                  {.kind = StepKind::Wait, .ticks = {"30"}},
                                  every(10, shot(90, 0.1))}};
        scene.addEmitter({250, 200}, walk).sentry = Sentry::Sight;
        const World world = played(scene, 40);
        QCOMPARE(world.bulletCount(), 0);
        QCOMPARE(world.emitterPlace(0), (Vec2{450, 200}));
        QCOMPARE(played(scene, 40, {}, {.rulesVersion = 1}).bulletCount(), 1);
    }
};

GLOAM_SUITE(CoverTest)

} // namespace gloam

#include "cover_test.moc"
