#include "core/authoring/checks/problems.h"
#include "core/schema/validate.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

/// The problems of signals, zones and moving shapes.
class MechanismProblemsTest : public QObject {
    Q_OBJECT

    static List<Problem> problemsOf(const Level& level)
    {
        validate(ConstRecord::of(level));
        return findProblems(level, indexWalls(level)).problems;
    }

    static std::string codesOf(const Level& level)
    {
        Strings codes;
        for (const Problem& problem : problemsOf(level))
            codes.append(problem.code);
        return joined(codes, " ");
    }

    static std::string codesOnceFixed(Level level)
    {
        List<Fix> fixes;
        for (const Problem& problem : problemsOf(level)) {
            if (problem.fix)
                fixes.append(*problem.fix);
        }
        applyFixes(level, fixes);
        return codesOf(level);
    }

    static Scene room()
    {
        Scene scene;
        scene.rules.lives = 1;
        scene.addPlayer({40, 200});
        scene.addToken(TokenKind::Exit, {360, 200});
        return scene;
    }

private Q_SLOTS:
    void aMisspeltSignalIsNamedWithWhatWasMeant()
    {
        Scene scene = room();
        scene.addZone(Box::around({40, 40}, 10)).sets = "drawbridge";
        scene.addWall({200, 0}, {200, 400}).when = {"drawbrige == 0"};
        QCOMPARE(codesOf(scene), "exit-unreachable signal-unset signal-unread");
        VERIFY_CONTAINS(problemsOf(scene)[1].message, "Did you mean \"drawbridge\"?");
        QCOMPARE(problemsOf(scene)[1].at, Vec2(200, 200));
        QCOMPARE(codesOnceFixed(scene), "");
        scene.walls.first().when = {"tik % 100 < 50 && drawbridge == 0"};
        QCOMPARE(codesOnceFixed(scene), "");
        scene.walls.first().when = {"zebra && drawbridge == 0"};
        QVERIFY(!problemsOf(scene).first().fix);
    }

    void aMisspeltVariableIsFoundInPatternsAndEnemies()
    {
        Scene scene = room();
        const std::string name = scene.addEmitter({200, 20}, {.speed = {"1 + swiftnes"}}).pattern;
        scene.patterns[name].params = {{"swiftness", {"2"}}};
        scene.addWave({300, 20}, {.health = {"1 + dificulty"}});
        scene.patterns["unused"].steps = {{.speed = {"nothing"}}};
        QCOMPARE(codesOf(scene), "signal-unset signal-unset");
        VERIFY_CONTAINS(problemsOf(scene)[0].message, "\"swiftness\"?");
        QCOMPARE(problemsOf(scene)[0].at, Vec2(200, 20));
        VERIFY_CONTAINS(problemsOf(scene)[1].message, "\"difficulty\"?");
    }

    void aValueThatReadsASignalIsNoConstant()
    {
        Scene scene = room();
        scene.addZone(Box::around({40, 40}, 10)).sets = "on";
        scene.addEmitter({200, 20}, every(9, {.shape = ShotShape::Ring, .count = {"8 * on"}}));
        scene.addEmitter({250, 20}, every(9, {.speed = {"2 / bonuses_left"}}));
        scene.addToken(TokenKind::Bonus, {100, 300});
        Wave& wave = scene.addWave({300, 20}, {.health = {"3 / on"}});
        wave.count = wave.when = {"on"};
        QCOMPARE(codesOf(scene), "");
        scene.addEmitter({100, 20},
                         {.kind = StepKind::Repeat, .steps = {{.kind = StepKind::Set, .values = {{"x", {"on"}}}}}});
        QCOMPARE(codesOf(scene), "pattern-runaway");
    }

    void anExitThatNeverAppearsIsSaidSo()
    {
        Scene scene = room();
        scene.tokens.last().when = {"done"};
        QCOMPARE(codesOf(scene), "exit-unreachable signal-unset");
        VERIFY_CONTAINS(problemsOf(scene).first().message, "never appears");
    }

    void onlyAZoneThatIsReachedLeadsAnywhere()
    {
        Scene scene = room();
        scene.addWall({200, 0}, {200, 400});
        scene.addZone({{200, 0}, {260, 60}}).teleport = Vec2{300, 300};
        scene.addZone({{200, 340}, {260, 400}}).checkpoint = Vec2{230, 370};
        QCOMPARE(codesOf(scene), "exit-unreachable");
        scene.zones.first().motion.write().path = {{100, 30}};
        QCOMPARE(codesOf(scene), "");
    }

    void aBadPlaceToArriveIsMoved()
    {
        Scene scene = room();
        scene.addPolygon(Box::around({200, 50}, 30));
        scene.addZone(Box::around({200, 350}, 30)).hurts = true;
        scene.addZone(Box::around({100, 100}, 10));
        const auto check = [&](std::optional<Vec2> Zone::* place, Vec2 at, const std::string& code) {
            Scene with = scene;
            with.zones.last().*place = at;
            return codesOf(with) == code && codesOnceFixed(with).empty();
        };
        QVERIFY(check(&Zone::teleport, {200, 200}, ""));
        QVERIFY(check(&Zone::teleport, {200, 50}, "teleport-in-solid"));
        QVERIFY(check(&Zone::teleport, {500, 200}, "teleport-outside"));
        QVERIFY(check(&Zone::checkpoint, {200, 315}, ""));
        QVERIFY(check(&Zone::checkpoint, {200, 50}, "checkpoint-in-solid"));
        QVERIFY(check(&Zone::checkpoint, {200, 350}, "checkpoint-in-hazard"));
        QVERIFY(check(&Zone::checkpoint, {-20, 200}, "checkpoint-outside"));
        scene.zones.last().teleport = Vec2{200, 350};
        scene.zones.last().checkpoint = Vec2{100, 100};
        scene.rules.lives = 0;
        QCOMPARE(codesOf(scene), "teleport-in-hazard checkpoint-unused");
    }

    void whatDoesNothingOrNeverMovesIsFixed()
    {
        Scene scene = room();
        scene.addZone(Box::around({100, 100}, 10));
        scene.addPolygon(Box::around({200, 50}, 10)).motion.write() = {.path = {{300, 50}}, .period = 100, .rest = 50};
        QCOMPARE(codesOf(scene), "zone-idle rest-too-long");
        QCOMPARE(codesOnceFixed(scene), "");
    }

    void aZoneThatOnlyPlaysASoundIsNotIdle()
    {
        Scene scene = room();
        scene.addZone(scene.arena()).sound = "bell";
        QCOMPARE(codesOf(scene), "sound-missing");
    }

    void zonesGatesAndMoversRaiseNoFalseAlarm()
    {
        Scene scene = room();
        scene.addZone(scene.arena()).text = "Hello";
        scene.addZone(scene.arena()).pace = 0.5;
        scene.addPolygon(Box::around({40, 200}, 30)).when = {"tick > 100"};
        scene.addLight({40, 200}, 100);
        scene.addWall({200, 2}, {200, 398}).when = {"tick % 60 < 30"};
        scene.addWall({200, 2}, {200, 398}).when = {"tick % 90 < 30"};
        for (const double phase : {0.0, 0.5})
            scene.addPolygon(Box::around({360, 200}, 30)).motion.write() = {.path = {{360, 50}}, .phase = phase};
        scene.addPolygon(Box::around({100, 350}, 30));
        scene.addToken(TokenKind::Bonus, {100, 350}).motion.write().path = {{100, 250}};
        // A frame, whose outline runs in to its hole and back along one seam.
        scene.addPolygon({}).points = {{240, 20}, {300, 20}, {300, 80}, {240, 80}, {240, 20},
                                       {260, 40}, {260, 60}, {280, 60}, {280, 40}, {260, 40}};
        QCOMPARE(codesOf(scene), "");
        scene.walls.last().when = scene.walls.first().when;
        QCOMPARE(codesOf(scene), "duplicate");
    }
};

GLOAM_SUITE(MechanismProblemsTest)

} // namespace gloam

#include "mechanism_problems_test.moc"
