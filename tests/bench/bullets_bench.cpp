// Scripted bullets against libbulletml, and bullets among walls against Box2D.
#include "core/authoring/exchange/open_level.h"
#include "core/barrage/barrage.h"
#include "core/base/files.h"
#include "core/files/pattern_file.h"
#include "core/level/indexing.h"
#include "core/sim/conditions.h"
#include "core/sim/live_shapes.h"
#include "tests/bench/bench.h"
#include "tests/bench/bulletml_peer.h"
#include "tests/bench/scenes.h"

#include <QTemporaryDir>

#include <box2d/box2d.h>

#include <numbers>

namespace gloam::bench {
namespace {

constexpr int bulletCount = 100'000;
constexpr int timedTicks = 41;

/// The state moves on with each tick, so both sides must be timed for the same number of them.
double medianOfTicks(const std::function<double()>& timeOne)
{
    std::vector<double> times(timedTicks);
    std::ranges::generate(times, timeOne);
    std::ranges::sort(times);
    return times[times.size() / 2];
}

Figures scriptedBullets(const QString& commands)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("pattern.xml");
    saveFile(fromQt(path), fromQt(QString(R"(<bulletml><action label="top"><repeat><times>%1</times><action><fire>
                                  <direction type="sequence">1.37</direction><bullet><action>%2</action></bullet>
                              </fire></action></repeat></action></bulletml>)")
                                      .arg(QString::number(bulletCount), commands)));
    const Vec2 player{60, 300};
    const Surroundings surroundings{.playerBefore = player, .player = player, .isPlayerPresent = true};
    Warnings warnings;
    Barrage barrage(openPattern(fromQt(path), warnings).patterns, {}, 1);
    barrage.start("pattern", {}, {0, 0});
    BulletMlPeer peer(path, player);

    const Figures figures{medianOfTicks([&] { return secondsOfOne([&] { barrage.step(surroundings); }); }),
                          medianOfTicks([&] { return secondsOfOne([&] { peer.step(); }); })};
    require(std::ranges::equal(barrage.bullets().places(), peer.places(),
                               [](Vec2 ours, Vec2 theirs) { return distance(ours, theirs) < 0.1; }),
            "the bullets are in different places");
    return figures;
}

/// The walls as edges of one static body, and the polygons as kinematic bodies.
class Box2dWalls final : public b2RayCastCallback {
public:
    explicit Box2dWalls(const Level& level)
    {
        const b2BodyDef still;
        b2Body* const body = m_world.CreateBody(&still);
        for (const Wall& wall : level.walls) {
            b2EdgeShape edge;
            edge.SetTwoSided(toBox2d(wall.points[0]), toBox2d(wall.points[1]));
            body->CreateFixture(&edge, 0);
        }
        for (const Polygon& polygon : level.polygons)
            addKinematic(polygon);
    }

    void moveBodies() { m_world.Step(1, 1, 1); }

    /// How many of the bullets meet no wall on their next move.
    int survivorsOf(const Bullets& bullets)
    {
        int survivors = 0;
        for (int bullet = 0; bullet < bullets.size(); ++bullet) {
            m_hasHit = false;
            m_world.RayCast(this, toBox2d(bullets.at(bullet)), toBox2d(bullets.at(bullet) + bullets.velocity(bullet)));
            survivors += int(!m_hasHit);
        }
        return survivors;
    }

    float ReportFixture(b2Fixture* /*wall*/, const b2Vec2& /*at*/, const b2Vec2& /*normal*/, float fraction) override
    {
        m_hasHit = true;
        return fraction;
    }

private:
    static b2Vec2 toBox2d(Vec2 point) { return {float(point.x), float(point.y)}; }

    /// It sets off as the polygon does. Box2D moves a body by at most 2 units a step, and the scene is no faster.
    void addKinematic(const Polygon& polygon)
    {
        const Vec2 pivot = pivotOf(polygon);
        b2BodyDef moving;
        moving.type = b2_kinematicBody;
        moving.position = toBox2d(pivot);
        moving.linearVelocity = toBox2d(poseAt(polygon.motion.read(), pivot, 1).at - pivot);
        moving.angularVelocity = float(polygon.motion->spin * std::numbers::pi / 180);
        std::vector<b2Vec2> corners;
        for (const Vec2 point : polygon.points)
            corners.push_back(toBox2d(point - pivot));
        b2PolygonShape shape;
        shape.Set(corners.data(), int(corners.size()));
        m_world.CreateBody(&moving)->CreateFixture(&shape, 0);
    }

    b2World m_world{{0, 0}};
    bool m_hasHit = false;
};

/// Sprays from a thousand places, which have spread for a while through the walls that will now stop them.
Barrage spreadOver(const Level& level)
{
    const Step spray{.shape = ShotShape::Spray,
                     .count = Expression::of(bulletCount / 1000.0),
                     .spread = {"360"},
                     .speed = {"random(1, 4)"}};
    Barrage spread({{"spray", {.steps = {spray}}}}, {}, 1);
    Random random(2);
    for (int emitter = 0; emitter < 1000; ++emitter)
        spread.start("spray", {}, {random.between(0, level.size.x), random.between(0, level.size.y)});
    while (spread.tick() < 15)
        spread.step({});
    return spread;
}

Figures bulletsAmong(const Level& level)
{
    const Barrage spread = spreadOver(level);
    const WallIndex walls = indexWalls(level);
    Barrage barrage;
    const double ours = medianOfTicks([&] {
        barrage = spread;
        return secondsOfOne([&] { barrage.step({.walls = &walls}); });
    });
    Box2dWalls peer(level);
    int survivors = 0;
    const Figures figures{ours, secondsOf([&] { survivors = peer.survivorsOf(spread.bullets()); })};
    // Box2D works in floats, and so differs for the few bullets that end their move right at a wall.
    require(std::abs(survivors - barrage.bullets().size()) <= 20, "different numbers of bullets hit walls");
    return figures;
}

/// Both sides move their shapes and then test each bullet. Box2D's rays find the shapes only where they end up.
Figures bulletsAmongMovers()
{
    Level level{.size = {3840, 2160}};
    addMovers(level, 500, level.arena());
    const WallIndex index = indexWalls(level);
    const WallIndex walls = index.fixedPart();
    Conditions conditions(level, index, {}, 1);
    LiveShapes shapes(level, index, conditions);
    Box2dWalls peer(level);
    const auto moveShapes = [&] {
        conditions.advance();
        shapes.follow(conditions);
    };

    // Before each timed tick an untimed one takes out the bullets that lie inside shapes.
    const Barrage spread = spreadOver(level);
    Barrage barrage;
    std::vector<double> peerTimes;
    int fired = 0;
    int ourSurvivors = 0;
    int theirSurvivors = 0;
    const double ours = medianOfTicks([&] {
        barrage = spread;
        moveShapes();
        barrage.step({.walls = &walls, .movers = shapes.movers()});
        fired += barrage.bullets().size();
        const Bullets before = barrage.bullets();
        const double seconds = secondsOfOne([&] {
            moveShapes();
            barrage.step({.walls = &walls, .movers = shapes.movers()});
        });
        ourSurvivors += barrage.bullets().size();
        peer.moveBodies();
        peerTimes.push_back(secondsOfOne([&] {
            peer.moveBodies();
            theirSurvivors += peer.survivorsOf(before);
        }));
        return seconds;
    });
    // Box2D misses the bullets that a shape has overtaken, since their rays start inside it.
    const int ourHits = fired - ourSurvivors;
    const int theirHits = fired - theirSurvivors;
    require(theirHits <= ourHits && theirHits > ourHits / 2, "the numbers of bullets that hit shapes are far apart");
    std::ranges::sort(peerTimes);
    return {ours, peerTimes[peerTimes.size() / 2]};
}

/// One tick of 1,000 shots with `carrierSteps`, each of which has fired a ring of 100 of `bullet`.
double tickOfRings(Step bullet, const List<Step>& carrierSteps = {})
{
    constexpr int carriers = 1000;
    bullet.shape = ShotShape::Ring;
    bullet.count = Expression::of(double(bulletCount) / carriers);
    bullet.offset = {"20"};
    const Step carrier{.shape = ShotShape::Ring,
                       .count = Expression::of(carriers),
                       .harmless = true,
                       .steps = List<Step>{bullet} + carrierSteps};
    Barrage barrage({{"rings", {.steps = {carrier}}}}, {}, 1);
    barrage.start("rings", {}, {0, 0});
    const Surroundings surroundings{.playerBefore = {60, 900}, .player = {60, 900}, .isPlayerPresent = true};
    const double seconds = medianOfTicks([&] { return secondsOfOne([&] { barrage.step(surroundings); }); });
    require(barrage.bullets().hostileCount() == bulletCount, "bullets are missing");
    return seconds;
}

Figures waitingForASignal()
{
    const auto waiting = [](const Step& wait) { return tickOfRings({.steps = {wait, {.kind = StepKind::Vanish}}}); };
    return {waiting({.kind = StepKind::Wait, .until = {"go"}}), waiting({.kind = StepKind::Wait, .ticks = {"9999"}})};
}

Figures attachedBullets()
{
    const Step curve{.kind = StepKind::Turn, .angle = {"0.5"}, .perTick = true};
    return {tickOfRings({.speed = {"0"}, .attached = true}, {curve}), tickOfRings({.steps = {curve}})};
}

const char* const curving =
    R"(<changeDirection><direction type="sequence">0.5</direction><term>9999</term></changeDirection>)";
const char* const reaiming = R"(<repeat><times>9999</times><action><changeDirection><direction>0.5</direction>
                                <term>30</term></changeDirection><wait>1</wait></action></repeat>)";

const bool added = addRows({
    {"a tick of 100k scripted bullets, waiting", "libbulletml", 20,
     [] { return scriptedBullets("<wait>9999</wait><vanish/>"); }},
    {"a tick of 100k scripted bullets, curving", "libbulletml", 10, [] { return scriptedBullets(curving); }},
    {"a tick of 100k scripted bullets, re-aiming", "libbulletml", 8, [] { return scriptedBullets(reaiming); }},
    {"a tick of 100k bullets that wait for a signal", "100k that wait for a time", 1 / 1.5, waitingForASignal},
    {"a tick of 100k bullets attached to 1,000 turning carriers", "100k that curve", 0.5, attachedBullets},
    {"a tick of 100k bullets in a maze of 2,000 walls", "Box2D", 50, [] { return bulletsAmong(mazeScene(2000)); }},
    {"a tick of 100k bullets among 2,000 scattered walls", "Box2D", 50,
     [] { return bulletsAmong(soupScene(2000, {3840, 2160}, 100)); }},
    {"a tick of 100k bullets among 500 moving shapes", "Box2D, kinematic bodies and a ray each", 30,
     bulletsAmongMovers},
});

} // namespace
} // namespace gloam::bench
