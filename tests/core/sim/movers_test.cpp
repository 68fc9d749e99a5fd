#include "core/base/angles.h"
#include "core/base/random.h"
#include "core/geometry/movers.h"
#include "core/level/objects.h"
#include "core/sim/auto_beam.h"
#include "core/sim/poses.h"
#include "core/sim/world_hazards.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class MoversTest : public QObject {
    Q_OBJECT

    static Vec2 placeIn(Random& random, double low, double high)
    {
        return {random.between(low, high), random.between(low, high)};
    }

    static Points cornersOfBox(const Box& box)
    {
        return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    }

    static Polygon& addBlock(Scene& scene, const Box& box)
    {
        Polygon& block = scene.polygons.append({});
        block.id = 1000 + int(scene.polygons.size());
        block.points = cornersOfBox(box);
        return block;
    }

    /// A thin wall, a thick one or a polygon that may cross itself, in an arena of 400.
    static void addRandomMover(Scene& scene, Random& random, int period, double spin, bool hurts = false)
    {
        const Vec2 centre = placeIn(random, 60, 340);
        const auto shape = [&](auto& object, int corners) {
            object.points.clear();
            while (object.points.size() < corners)
                object.points.append(centre + placeIn(random, -50, 50));
            object.motion.write() = {.pivot = centre,
                                     .path = {placeIn(random, 0, 400), placeIn(random, 0, 400)},
                                     .period = period,
                                     .phase = random.unit(),
                                     .spin = random.between(-spin, spin)};
            object.hurts = hurts;
            object.blocks = hurts ? Blocks::Nothing : Blocks::Everything;
        };
        if (random.below(2) == 0)
            return shape(addBlock(scene, {}), 3 + random.below(3));
        Wall& wall = scene.addWall({}, {});
        shape(wall, 2 + random.below(2));
        wall.solid = random.below(2) == 0;
        wall.width = 12;
    }

    static Scene standingAt(Scene scene, double time)
    {
        forEachObjectWith<Indexed::Yes>(static_cast<Level&>(scene), [&](auto& object) {
            object.points = poseAt(object.motion.read(), pivotOf(object), time).carry(object.points);
            object.motion = {};
        });
        return scene;
    }

    /// From the level as authored, and negative inside.
    static double distanceAt(const Level& level, double time, Vec2 place)
    {
        double least = Box::far;
        forEachObjectWith<Indexed::Yes>(level, [&](const auto& object) {
            const Shape shape = shapeOf(object);
            const Vec2 seen = poseAt(object.motion.read(), pivotOf(object), time).inverse().carry(place);
            const double sign = shape.kind == ShapeKind::Solid && encloses(shape.points, seen) ? -1 : 1;
            for (int k = 0; k < shape.edgeCount(); ++k)
                least = std::min(least, sign * distance(shape.edge(k), seen) - shape.thickness / 2);
        });
        return least;
    }

    static Step spray(int count, const char* speed, WallResponse walls)
    {
        return {.shape = ShotShape::Spray,
                .count = Expression::of(count),
                .spread = {"360"},
                .speed = {speed},
                .walls = walls};
    }

    static double leastGapIn(const World& world)
    {
        const Player& player = *world.player();
        double least = Box::far;
        forEachHazard(world, [&](const Hazard& hazard) {
            least = std::min(least, gapBetween(hazard, {{player.previous, player.at}, player.token->hitRadius}));
        });
        return least;
    }

private Q_SLOTS:
    void moversAnswerAsStillShapesInTheSamePlace()
    {
        Random random;
        for (int trial = 0; trial < 30; ++trial) {
            Scene scene;
            for (int k = 0; k < 4; ++k)
                scene.addWall(placeIn(random, 0, 400), placeIn(random, 0, 400));
            for (int k = 0; k <= trial; ++k)
                addRandomMover(scene, random, 100, 5);
            for (Wall& wall : scene.walls)
                wall.solid = false; // the chords of round ends turn with a mover
            const double fraction = trial % 2 == 0 ? 1 : random.unit();
            const World world = played(scene, 1 + trial);
            const Obstacles moving = world.obstaclesAt(fraction);
            const WallIndex still = indexWalls(standingAt(scene, trial + fraction));
            for (int look = 0; look < 60; ++look) {
                const Vec2 eye = placeIn(random, 1, 399);
                const Vec2 target = placeIn(random, 1, 399);
                const Points seen = moving.visibility(eye);
                QVERIFY(std::abs(areaOf(seen) - areaOf(still.visibility(eye))) < 2);
                QVERIFY(std::abs(areaOf(cutToDisc(moving.visibility(eye, 90), eye, 90)) -
                                 areaOf(cutToDisc(still.visibility(eye), eye, 90))) < 20);
                QCOMPARE(encloses(seen, target), still.sees(eye, target));
                QCOMPARE(moving.sees(eye, target), still.sees(eye, target));
                QCOMPARE(moving.solidAt(eye, Blocks::Light), still.solidAt(eye, Blocks::Light));
                QCOMPARE(moving.fits(eye, 8), still.fits(eye, 8));
                if (still.fits(eye, 8)) {
                    const Vec2 move = (target - eye) / 8;
                    QVERIFY(distance(moving.slideCircle(eye, move, 8).at, still.slideCircle(eye, move, 8).at) < 0.01);
                }
            }
        }
    }

    void gatesOnAGridCastTheShadowsOfWallsEvenFromTheirOwnLines()
    {
        Random random;
        const auto onGrid = [&](int step) {
            return Vec2{double(step * random.below(1024 / step)), double(step * random.below(1024 / step))};
        };
        for (int trial = 0; trial < 30; ++trial) {
            Scene scene({1024, 1024});
            for (int k = 0; k < 24; ++k) {
                const Vec2 corner = onGrid(128);
                if (k % 6 == 0)
                    addBlock(scene, {corner, corner + Vec2{128, 128}});
                else
                    scene.addWall(corner, corner + (k % 2 == 0 ? Vec2{256, 0} : Vec2{0, 256}));
            }
            const WallIndex still = indexWalls(scene);
            forEachObjectWith<Indexed::Yes>(static_cast<Level&>(scene), [&](Object& object) {
                if (random.below(2) == 0)
                    object.when = {"tick < 9"};
            });
            const World world = scene.start();
            for (int look = 0; look < 60; ++look) {
                const Vec2 eye = onGrid(64);
                const double area = areaOf(still.visibility(eye));
                QVERIFY(std::abs(areaOf(world.obstacles().visibility(eye)) - area) < 1);
            }
        }
    }

    void aBulletIsStoppedIfSmallStepsBringItToAMover()
    {
        constexpr int moments = 1000;
        Random random;
        int stopped = 0;
        for (int trial = 0; trial < 20; ++trial) {
            Scene scene;
            addRandomMover(scene, random, 4 + trial, 90);
            const World world = played(scene, 1);
            const Box swept = world.obstacles().movers()->all().front().box();
            for (int shot = 0; shot < 40; ++shot) {
                const Vec2 from{random.between(swept.min.x, swept.max.x), random.between(swept.min.y, swept.max.y)};
                const Vec2 velocity = shot % 2 == 0 ? Vec2{} : placeIn(random, -60, 60);
                double least = Box::far;
                for (int moment = 0; moment <= moments; ++moment) {
                    const double time = double(moment) / moments;
                    least = std::min(least, distanceAt(scene, time, from + velocity * time));
                }
                // A step is under half a pixel, and between those bounds the small steps cannot tell.
                const bool isStopped = world.obstacles().bouncePoint(from, velocity, 0).isStopped;
                QVERIFY(isStopped ? least < 1 : least > 0.005 || distanceAt(scene, 1, from + velocity) > -0.2);
                QVERIFY(isStopped || least > -1);
                stopped += int(isStopped);
            }
        }
        QVERIFY(stopped > 200 && stopped < 700);
    }

    void theQuickPhasesSettleBulletsAsTheExactTestDoes()
    {
        Random random;
        Scene scene;
        scene.addWall({20, 30}, {380, 60});
        for (int k = 0; k < 20; ++k)
            addRandomMover(scene, random, k < 2 ? 15 : 900, 2);
        for (int k = 0; k < 20; ++k)
            scene.addEmitter(placeIn(random, 100, 300),
                             spray(400, "random(0, 7)", k % 2 == 0 ? WallResponse::Stop : WallResponse::Bounce));
        World world = played(scene, 1);
        while (world.tick() < 12) {
            const Bullets before = world.barrage().bullets();
            world.step();
            Points expected;
            for (int k = 0; k < before.size(); ++k) {
                const Flight flight =
                    world.obstacles().bouncePoint(before.at(k), before.velocity(k), before.bounces[k]);
                if (!flight.isStopped)
                    expected.append(flight.at);
            }
            Points found = world.barrage().bullets().places();
            for (Points* places : {&expected, &found}) // those far outside go
                places->removeIf([&](Vec2 place) { return !scene.arena().contains(place); });
            QVERIFY(expected.size() > 200);
            QVERIFY(found == expected);
        }
    }

    void bouncingBulletsStayInATumblingBox()
    {
        for (const auto& [period, spin] : {std::pair(400, 1.0), std::pair(20, 17.0), std::pair(3, 100.0)}) {
            Scene scene({2000, 2000});
            Wall& box = scene.addWall({}, {});
            box.points = cornersOfBox(Box::around({800, 800}, 90)) + Points{{710, 710}};
            box.motion.write() = {.path = {{1200, 900}}, .period = period, .spin = spin};
            scene.addEmitter({800, 800}, spray(200, "random(0, 9)", WallResponse::Bounce));
            World world = scene.start();
            while (world.tick() < 60) {
                world.step();
                const Points outline = motionPoseOf(box, world).carry(box.points);
                for (const Vec2 bullet : world.barrage().bullets().places())
                    QVERIFY(encloses(outline, bullet));
            }
            QVERIFY2(world.bulletCount() > 180, std::to_string(world.bulletCount()).c_str());
        }
    }

    void aBounceKeepsItsSpeedUnlessTheMoverIsTooFastForThat()
    {
        for (const auto& [speed, after] : {std::pair(5.0, 5.0), std::pair(0.0, 2.0)}) {
            Scene scene;
            scene.addWall({100, 0}, {100, 400}).motion.write() = {.path = {{300, 200}}, .period = 400};
            Step fired = shot(180, speed);
            fired.walls = WallResponse::Bounce;
            scene.addEmitter({120.5, 200}, fired);
            QVERIFY(distance(played(scene, 30).barrage().bullets().velocity(0), {after, 0}) < 1e-4);
        }
    }

    void aBulletWithNoRoomGoes()
    {
        Scene scene;
        scene.addWall({300, 0}, {300, 400});
        scene.addWall({100, 0}, {100, 400}).motion.write() = {.path = {{350, 200}}, .period = 100};
        scene.addEmitter({200, 200}, spray(1, "0", WallResponse::Bounce));
        QCOMPARE(played(scene, 35).bulletCount(), 1);
        QCOMPARE(played(scene, 42).bulletCount(), 0);

        Scene closing;
        addBlock(closing, Box::around({200, 200}, 50)).when = {"tick >= 5"};
        closing.addEmitter({200, 200}, shot(0, 0));
        QCOMPARE(played(closing, 5).bulletCount(), 1);
        QCOMPARE(played(closing, 6).bulletCount(), 0);
    }

    void aMoverIsCoverAndCutsTheBeam()
    {
        Scene scene;
        scene.addPlayer({200, 300});
        scene.addEmitter({200, 20}, every(1, shot(90, 30)));
        scene.addWall({0, 100}, {400, 100}).motion.write() = {.path = {{200, 280}}, .period = 60};
        scene.rules.laser = BeamAim::Up;
        const World world = played(scene, 75);
        QCOMPARE(world.player()->hits, 0);
        QVERIFY(distance(autoBeamOf(world).b, {200, 190}) < 1e-6);
        scene.walls[0].when = {"tick < 40"};
        QVERIFY(played(scene, 75).player()->hits > 0);
    }

    void whatHurtsHitsIfSmallStepsBringItToThePlayer()
    {
        constexpr int moments = 500;
        Random random;
        int hits = 0;
        for (int trial = 0; trial < 400; ++trial) {
            Scene scene;
            const Token& token = scene.addPlayer(placeIn(random, 100, 300));
            scene.tokens[0].speed = random.between(0, 60);
            addRandomMover(scene, random, 5 + trial % 20, 120, true);
            const World world = played(scene, 1, Control::Right);
            double least = Box::far;
            for (int moment = 0; moment <= moments; ++moment) {
                const double time = double(moment) / moments;
                least =
                    std::min(least, distanceAt(scene, time, lerp(token.at, world.player()->at, time)) - token.radius);
            }
            QVERIFY(world.player()->hits == 1 ? least < 1 : least > -1);
            hits += world.player()->hits;
        }
        QVERIFY(hits > 40 && hits < 360);
    }

    void aPushEndsWhereSmallStepsWouldEndIt()
    {
        constexpr int moments = 2000;
        Random random;
        int pushes = 0;
        for (int trial = 0; trial < 60; ++trial) {
            Scene scene({2000, 2000});
            const Token& token = scene.addPlayer(Vec2{1000, 1000} + placeIn(random, -40, 40));
            Wall& bar = scene.addWall({900, 880}, {900, 1120});
            bar.motion.write() = {.path = {{1100, 1000}},
                                  .period = 2 * (1 + trial % 10),
                                  .spin = random.between(-30, 30) / (1 + trial % 10)};
            const int ticks = bar.motion->period / 2;
            const Controls held = trial % 2 == 0 ? Controls() : Control::Down;
            Vec2 expected = token.at;
            for (int moment = 1; moment <= moments; ++moment) {
                const Points ends =
                    poseAt(bar.motion.read(), pivotOf(bar), double(ticks) * moment / moments).carry(bar.points);
                expected += strideOf(token, held) * ticks / moments;
                const Vec2 foot = nearestOn({ends[0], ends[1]}, expected);
                if (distance(foot, expected) < token.radius)
                    expected = foot + normalized(expected - foot) * token.radius;
            }
            const World world = played(scene, ticks, held);
            QVERIFY2(distance(world.player()->at, expected) < 1,
                     std::to_string(distance(world.player()->at, expected)).c_str());
            QCOMPARE(world.player()->hits, 0);
            pushes += int(expected.x > token.at.x + 20);
        }
        QVERIFY(pushes > 50);
    }

    void thePlayerIsClearOfEveryMoverOrElseHitAndNeverLeavesTheRoom()
    {
        Random random;
        int hits = 0;
        for (int trial = 0; trial < 12; ++trial) {
            Scene scene;
            scene.rules.damage = 0;
            scene.rules.mercy = 0;
            const Token& token = scene.addPlayer({200, 200});
            scene.tokens[0].speed = trial % 3 == 0 ? 90 : 4;
            for (int k = 0; k < 4; ++k)
                addRandomMover(scene, random, 10 + 30 * trial, 20);
            const Scene moversAlone = scene;
            const Points room{{100, 120}, {310, 90}, {250, 200}, {300, 320}, {90, 290}, {100, 120}};
            scene.addWall({}, {}).points = room;
            World world = scene.start();
            while (world.tick() < 300) {
                const int before = world.player()->hits;
                const std::array ways{Control::Left, Control::Up, Control::Right, Control::Down};
                world.step({ways.at((world.tick() / 20 + trial) % ways.size())});
                const Vec2 at = world.player()->at;
                QVERIFY(encloses(room, at) && world.walls().fits(at, token.radius));
                QVERIFY(world.player()->hits > before ||
                        distanceAt(moversAlone, world.tick(), at) > token.radius - 1e-6);
            }
            hits += world.player()->hits;
        }
        QVERIFY(hits > 0);
    }

    void aCrusherHitsOnlyOnceThereIsNoRoom()
    {
        Scene scene;
        scene.rules.damage = 0;
        const double radius = scene.addPlayer({120, 200}).radius;
        scene.addWall({300, 0}, {300, 400});
        addBlock(scene, {{40, 0}, {80, 400}}).motion.write() = {.path = {{360, 200}}, .period = 600};
        World world = played(scene, 219 - int(2 * radius));
        QCOMPARE(world.player()->hits, 0);
        QVERIFY(play(world, 3).player()->hits > 0);
        QVERIFY(distance(play(world, 25).player()->at, {300 - radius, 200}) < 1.1);
    }

    void aWallThatComesBackPushesThePlayerOutButNotThroughAnother()
    {
        Scene scene;
        const double radius = scene.addPlayer({120, 200}).radius;
        addBlock(scene, {{100, 0}, {200, 400}}).when = {"tick >= 3"};
        QCOMPARE(played(scene, 3).player()->at, (Vec2{120, 200}));
        QVERIFY(distance(played(scene, 4).player()->at, {100 - radius, 200}) < 0.01);
        scene.addWall({101, 0}, {101, 400});
        QVERIFY(distance(played(scene, 4).player()->at, {200 + radius, 200}) < 0.01);
        QCOMPARE(played(scene, 4).player()->hits, 0);
        scene.addWall({199, 0}, {199, 400});
        QCOMPARE(played(scene, 4).player()->at, (Vec2{120, 200}));
        QCOMPARE(played(scene, 4).player()->hits, 1);
    }

    void aThickDoorMovesUntilItIsOpened()
    {
        Scene scene;
        const double radius = scene.addPlayer({150, 200}).radius;
        Wall& door = scene.addWall({100, 0}, {100, 400});
        door.solid = true;
        door.width = 20;
        door.door = Door{.key = "red"};
        door.motion.write() = {.path = {{300, 200}}, .period = 100};
        QVERIFY(distance(played(scene, 50).player()->at, {310 + radius, 200}) < 0.01);
        door.door->key.clear();
        const World world = played(scene, 50);
        QVERIFY(world.openDoors().contains(door.id));
        QVERIFY(world.player()->at.x < 155);
        QVERIFY(world.obstacles().sees({10, 10}, {390, 10}));
    }

    void stillShapesHurtByThePlayersRadiusAndShowAsHazards()
    {
        for (const Blocks blocks : {Blocks::Everything, Blocks::Nothing}) {
            Scene scene;
            const double radius = scene.addPlayer({100, 200}).radius;
            Polygon& spikes = addBlock(scene, {{141 + radius, 0}, {390, 400}});
            spikes.hurts = true;
            spikes.blocks = blocks;
            scene.tokens[0].speed = 4;
            scene.rules.damage = 0;
            scene.rules.mercy = 0;
            World world = played(scene, 10, Control::Right);
            QCOMPARE(world.player()->hits, 0);
            QVERIFY(std::abs(leastGapIn(world) - 1) < 1e-9);
            QCOMPARE(play(world, 30, Control::Right).player()->hits, 30);
        }
    }

    void everyKindOfHazardIsSeenWithItsOwnReachAndKeptOffByTheMargin()
    {
        const auto check = [](const std::function<void(Scene&, double radius)>& addFivePixelsAway) {
            Scene scene;
            scene.rules.laser = BeamAim::Off;
            addFivePixelsAway(scene, scene.addPlayer({100, 200}).radius);
            QVERIFY(std::abs(leastGapIn(played(scene, 2)) - 5) < 1e-6);
            QCOMPARE(played(scene, 2, {}, {.margin = 4.9}).player()->hits, 0);
            QVERIFY(played(scene, 2, {}, {.margin = 5.1}).player()->hits > 0);
        };
        check([](Scene& scene, double) { scene.addZone({{105, 0}, {200, 400}}).hurts = true; });
        check([](Scene& scene, double radius) {
            Wall& blade = scene.addWall({105 + radius, 100}, {105 + radius, 300});
            blade.hurts = true;
            blade.motion.write() = {.path = {{105 + radius, 0}}};
        });
        check([](Scene& scene, double radius) {
            EnemyType type;
            type.width = 30;
            type.hurts = true;
            scene.addWave({120 + radius, 200}, type);
        });
    }

    void theBoxOfAHazardHoldsAllThatItTouches()
    {
        Random random;
        const Body body({.id = 1, .points = {{10, 0}, {90, 20}}, .thickness = 6}, {});
        for (int trial = 0; trial < 4000; ++trial) {
            const Hazard hazard{.way = {placeIn(random, -20, 20), placeIn(random, -20, 20)},
                                .radius = 4,
                                .body = &body,
                                .angle = random.between(0, 360),
                                .turn = random.between(-100, 100)};
            const Vec2 place = placeIn(random, -120, 120);
            QVERIFY(hazard.box().contains(place) || gapBetween(hazard, Hitbox::standing(place, 0)) > 0);
        }
    }

    void copiesThatPartKeepTheirOwnMovers()
    {
        Scene scene;
        scene.addPlayer({20, 200});
        scene.addZone({{30, 0}, {400, 400}}).sets = "go";
        addBlock(scene, {{100, 0}, {120, 20}}).motion.write() = {
            .path = {{310, 10}}, .period = 400, .movesWhen = {"go"}};
        World waiting = scene.start();
        World going = waiting;
        for (int tick = 0; tick < 60; ++tick) {
            waiting.step();
            going.step({Control::Right});
        }
        QVERIFY(waiting.obstacles().solidAt({110, 10}, Blocks::Light) != 0);
        QVERIFY(going.obstacles().solidAt({165, 10}, Blocks::Light) != 0);
        QCOMPARE(going.obstacles().solidAt({110, 10}, Blocks::Light), 0);
    }

    void theFixedPartOfAnIndexFollowsEdits()
    {
        Random random;
        Scene scene({2000, 2000});
        for (int k = 0; k < 40; ++k)
            scene.addWall(placeIn(random, 0, 2000), placeIn(random, 0, 2000));
        WallIndex index = indexWalls(scene);
        for (int edit = 0; edit < 60; ++edit) {
            const Level before = scene;
            const int chosen = random.below(int(scene.walls.size()));
            if (edit % 3 == 0)
                scene.walls[chosen].when = scene.walls[chosen].when.isSet() ? Expression() : Expression{"tick"};
            else if (edit % 6 == 1)
                scene.walls.removeAt(chosen);
            else
                scene.walls[chosen].points[0] = placeIn(random, 0, 2000);
            updateIndex(index, before, scene);
            Level fixed = scene;
            fixed.walls.removeIf([](const Wall& wall) { return wall.when.isSet(); });
            const Vec2 eye = placeIn(random, 1, 1999);
            QCOMPARE(index.movers().size(), scene.walls.size() - fixed.walls.size());
            QVERIFY(index.fixedPart().visibility(eye) == indexWalls(fixed).visibility(eye));
            QVERIFY(index.visibility(eye) == indexWalls(scene).visibility(eye));
        }
    }

    void moversAreFoundWhateverTheOrderOfIds()
    {
        Scene scene;
        for (const double x : {100.0, 200.0, 300.0})
            scene.addWall({x, 0}, {x, 400});
        scene.walls[0].when = {"tick > 0"};
        std::ranges::reverse(scene.walls);
        QCOMPARE(areaOf(scene.start().obstacles().visibility({50, 50})), 200.0 * 400);
        QCOMPARE(areaOf(played(scene, 1).obstacles().visibility({50, 50})), 100.0 * 400);
    }
};

GLOAM_SUITE(MoversTest)

} // namespace gloam

#include "movers_test.moc"
