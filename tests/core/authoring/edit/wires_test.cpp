#include "core/authoring/edit/condition.h"
#include "core/authoring/edit/outlines.h"
#include "core/authoring/edit/route.h"
#include "core/authoring/edit/transform.h"
#include "core/authoring/edit/wires.h"
#include "core/base/error.h"
#include "core/base/random.h"
#include "core/level/indexing.h"
#include "core/pattern/expression.h"
#include "core/pattern/parser.h"
#include "tests/support/suite.h"

#include <QPainterPath>

namespace gloam {

class WiresTest : public QObject {
    Q_OBJECT

    static Zone plate(Id id, Vec2 at) { return Zone{{.id = id}, Box::around(at, 16).corners()}; }

    /// The condition's value for each setting of the signals a, b and c.
    static List<int> truthTableOf(const Expression& condition)
    {
        List<int> table;
        for (int bits = 0; bits < 8; ++bits) {
            Signals values;
            values.named["a"] = bits & 1;
            values.named["b"] = bits >> 1 & 1;
            values.named["c"] = bits >> 2 & 1;
            const double noVariables = 0;
            const auto tick = [&](script::Sense) { return bits * 25.0; };
            table.append(int(script::parseCondition(condition, {}).value(&noVariables, tick, values) != 0));
        }
        return table;
    }

    /// The zones 1, 2 and 3 set a, b and c. The light 4 has the condition.
    static Fragment lampWhen(const std::string& condition)
    {
        Fragment level{.zones = {plate(1, {}), plate(2, {}), plate(3, {})},
                       .lights = {Light{{.id = 4, .when = {condition}}}}};
        level.zones[0].sets = "a";
        level.zones[1].sets = "b";
        level.zones[2].sets = "c";
        return level;
    }

private Q_SLOTS:
    void aConditionMeansTheSameOnceTakenApartAndPutTogether()
    {
        for (const char* text : {"", "a", "a && b || c", "a && (b || c)", "(a || b) && (b || c)", "((a) && (b == 0))",
                                 "max(a && b, c) || tick % 120 < 60", "(a) + (b) > 1", " ( a||b )&&c "})
            QCOMPARE(truthTableOf(Condition::of({text}).expression()), truthTableOf({text}));
        QCOMPARE(Condition::of({"a && (b || c)"}).clauses, (Strings{"a", "b || c"}));
        QVERIFY(!Condition::of({"a && b || c"}).needsAll);
    }

    void clausesAreRecognisedOnlyInTheirPlainForms()
    {
        QVERIFY(SignalTest::of("porta_é==0") == (SignalTest{"porta_é", false}));
        QVERIFY(SignalTest::of("a != 0") == (SignalTest{"a", true}));
        for (const char* other : {"", "1", "tick", "difficulty == 0", "a+b", "a == 2", "a > 0.5", "abs(a)"})
            QVERIFY2(!SignalTest::of(other), other);
        QVERIFY(Cycle::of(Cycle{20, 70, 5}.clause()) == (Cycle{20, 70, 5}));
        QVERIFY(Cycle::of("tick%120<60") == Cycle());
        QVERIFY(!Cycle::of("tick % 60 < 60"));
    }

    void eitherOfTwoSwitchesDrivesEachKindOfTarget()
    {
        Fragment level{.walls = {Wall{{.id = 3}}, Wall{{.id = 4}}},
                       .zones = {plate(1, {}), plate(2, {})},
                       .lights = {Light{{.id = 5}}},
                       .tokens = {Token{{.id = 6, .when = {"bonuses_left == 0"}}, TokenKind::Exit}}};
        level.walls[1].motion.write().spin = 1;
        for (const Id target : {3, 4, 5, 3}) {
            addWire(level, 1, target, "a");
            addWire(level, 2, target, "b");
        }
        addWire(level, 1, 6, "unused");
        QCOMPARE(level.walls[0].when.text, "a == 0 && b == 0");
        QCOMPARE(level.walls[1].motion->movesWhen.text, "a || b");
        QCOMPARE(level.lights[0].when.text, "a || b");
        QCOMPARE(level.tokens[0].when.text, "bonuses_left == 0 && a");
        QCOMPARE(wiresIn(level).size(), 7);
        QCOMPARE(wiresIn(level, 3).size(), 3);

        setMeaning(level, wiresIn(level)[2], Drive::Presence, false);
        QCOMPARE(level.walls[1].when.text, "a == 0");
        QCOMPARE(level.walls[1].motion->movesWhen.text, "b");
        removeWires(level, wiresIn(level));
        QVERIFY(wiresIn(level).isEmpty());
        QVERIFY(!level.walls[0].when.isSet());
        QCOMPARE(level.tokens[0].when.text, "bonuses_left == 0");
    }

    void changingAWireKeepsTheRestOfItsClause()
    {
        for (const auto& [typed, removed, reversed] :
             {std::array{"(a || b) && c", "b && c", "(a == 0 || b) && c"},
              {"c || b && (tick > 9 || a)", "c || (b && tick > 9)", "c || (b && (tick > 9 || a == 0))"},
              {"(a || a) && b + c > 1", "b + c > 1", "a == 0 && b + c > 1"}}) {
            const Wire wire{1, 4, "a", Drive::Presence, true};
            Fragment level = lampWhen(typed);
            QVERIFY(wiresIn(level).contains(wire));
            removeWires(level, {wire});
            QCOMPARE(level.lights[0].when.text, removed);
            level = lampWhen(typed);
            setMeaning(level, wire, Drive::Presence, false);
            QCOMPARE(level.lights[0].when.text, reversed);
        }
    }

    void aWireIntoACalculationIsNotChanged()
    {
        for (const char* typed : {"a + b + c >= 2", "a && (b || max(a, c))"}) {
            Fragment level = lampWhen(typed);
            const Wire wire = wiresIn(level).first();
            QVERIFY_THROWS_EXCEPTION(Error, removeWires(level, {wire}));
            QVERIFY_THROWS_EXCEPTION(Error, setMeaning(level, wire, Drive::Presence, false));
            QVERIFY_THROWS_EXCEPTION(Error, setMeaning(level, wire, Drive::Motion, true));
            QVERIFY_THROWS_EXCEPTION(Error, leadWire(level, wire, 2));
            QCOMPARE(level.lights[0].when.text, typed);
        }
    }

    void anySwitchWillDoWhileTheRestHolds()
    {
        for (const auto& [typed, linked] : {std::pair("tick > 9", "tick > 9 && (a || b || c)"),
                                            {"a && tick > 9", "(a || b || c) && tick > 9"},
                                            {"tick < 5 || tick > 9", "(tick < 5 || tick > 9) && (a || b || c)"},
                                            {"a || b", "a || b || c"},
                                            {"a && b", "a && b && c"}}) {
            Fragment atOnce = lampWhen(typed);
            Fragment inTurn = atOnce;
            addWires(atOnce, {1, 2, 3}, {4});
            QCOMPARE(atOnce.lights[0].when.text, linked);
            for (const Id source : {1, 2, 3})
                addWire(inTurn, source, 4, {});
            QCOMPARE(inTurn.lights[0].when.text, linked);
        }
    }

    void linkingGivesEachSourceAFreeSignal()
    {
        Fragment level{.walls = {Wall{{.id = 3}}, Wall{{.id = 4, .when = {"switch_2 || tick > 9"}}}},
                       .zones = {plate(1, {}), plate(2, {})}};
        addWires(level, {1, 2}, {3, 4});
        QCOMPARE(level.walls[0].when.text, "switch == 0 && switch_3 == 0");
        QCOMPARE(level.walls[1].when.text, "(switch_2 || tick > 9) && switch == 0 && switch_3 == 0");
    }

    void aWireThatIsLedElsewhereKeepsItsMeaning()
    {
        Fragment level = lampWhen("a == 0");
        level.walls = {Wall{{.id = 5}}, Wall{{.id = 6}}};
        level.walls[0].motion.write().spin = 1;
        leadWire(level, wiresIn(level).first(), 5);
        QCOMPARE(wiresIn(level), (List<Wire>{{1, 5, "a", Drive::Presence, false}}));
        setMeaning(level, wiresIn(level).first(), Drive::Motion, true);
        leadWire(level, wiresIn(level).first(), 6); // which cannot move, so it opens
        QCOMPARE(wiresIn(level), (List<Wire>{{1, 6, "a", Drive::Presence, false}}));
    }

    void aTransformedMoverIsWhereTheOriginalWouldBeTransformedTo()
    {
        Polygon original{.points = {{0, 0}, {100, 10}, {20, 60}}};
        original.motion.write() = {.path = {{200, 40}, {150, 200}}, .smooth = true, .spin = 1.5};
        for (const QTransform& transform : {translation({7, 9}), rotationAbout({30, 0}, 35), rotationAbout({}, 90),
                                            scalingAbout({50, 50}, {-1, 1}), scalingAbout({}, {2, -2})}) {
            Fragment changed{.polygons = {original}};
            transformObjects(changed, transform);
            const Polygon& after = changed.polygons.first();
            for (const double tick : {0, 33, 170}) {
                const Vec2 expected = poseAt(original.motion.read(), pivotOf(original), tick).carry(original.points[1]);
                const Vec2 found = poseAt(after.motion.read(), pivotOf(after), tick).carry(after.points[1]);
                QVERIFY(distance(found, transformed(expected, transform)) < 0.05);
            }
        }
    }

    void aGhostIsAsThickAsItsWallAndOfBoundedSize()
    {
        const Shape wall{.points = {{0, 0}, {100, 0}}, .thickness = 40};
        const List<Points> ghost = sweptBy(wall, {.path = {{250, 0}}}, {50, 0});
        const auto covers = [&](Vec2 place) {
            return std::ranges::any_of(ghost, [&](const Points& piece) { return encloses(piece, place); });
        };
        QVERIFY(covers({50, 19}) && covers({200, -19}) && covers({318, 1}) && !covers({200, 21}));

        const Motion winding{.path = regularOutline({}, {500, 0}, 100), .smooth = true, .spin = 1};
        QVERIFY(sweptBy(wall, winding, {50, 0}).isEmpty());
        const Route route{{50, 0}, {{900, 0}, {900, 9}, {0, 300}}, true, true};
        QVERIFY(std::ranges::all_of(route.chain(), [&](Vec2 place) { return route.bounds().contains(place); }));
    }

    void aDestinationFollowsOnlyWithinWhatIsMoved()
    {
        Zone zone = plate(1, {100, 100});
        zone.teleport = Vec2{300, 100};
        zone.checkpoint = Vec2{100, 110};
        zone.push = {2, 0};
        Fragment alone{.zones = {zone}};
        transformObjects(alone, rotationAbout({100, 100}, 90));
        QCOMPARE(*alone.zones[0].teleport, (Vec2{300, 100}));
        QCOMPARE(*alone.zones[0].checkpoint, (Vec2{90, 100}));
        QCOMPARE(alone.zones[0].push, (Vec2{0, 2}));

        Fragment pair{.zones = {zone, plate(2, {300, 100})}};
        transformObjects(pair, translation({0, 50}));
        QCOMPARE(*pair.zones[0].teleport, (Vec2{300, 150}));
    }

    void eachRepeatedSwitchDrivesItsOwnGate()
    {
        Fragment level{.walls = {Wall{{.id = 2}, {{0, 0}, {0, 9}}}}, .zones = {plate(1, {})}};
        addWire(level, 1, 2, "gate");
        repeatObjects(level, {translation({50, 0}), translation({100, 0})}, level);
        QCOMPARE(level.zones[2].sets, "gate_3");
        QCOMPARE(level.walls[2].when.text, "gate_3 == 0");
        QCOMPARE(wiresIn(level).size(), 3);
    }

    void theGhostIsWhatTheShapeCoversAtSmallSteps()
    {
        const Polygon shape{.points = {{100, 100}, {160, 110}, {120, 125}, {110, 160}}};
        for (const Motion& motion :
             {Motion{.path = {{260, 130}, {180, 260}}}, Motion{.path = {{260, 130}, {180, 260}}, .smooth = true},
              Motion{.pivot = Vec2{190, 190}, .spin = 1.5}}) {
            const Vec2 pivot = motion.pivot.value_or(pivotOf(shape));
            QPainterPath ghost;
            ghost.setFillRule(Qt::WindingFill);
            for (const Points& outline : sweptBy(shapeOf(shape), motion, pivot)) {
                ghost.moveTo(toQt(outline.last()));
                for (const Vec2 point : outline)
                    ghost.lineTo(toQt(point));
            }
            List<Points> steps;
            for (int step = 0; step < 960; ++step)
                steps.append(poseAt(motion, pivot, step / 4.0).carry(shape.points));
            Random random(1, 1);
            int wrong = 0;
            for (int sample = 0; sample < 1000; ++sample) {
                const Vec2 place{50 + 280 * random.unit(), 50 + 280 * random.unit()};
                const auto covers = [&](const Points& outline) { return encloses(outline, place); };
                wrong += int(ghost.contains(toQt(place)) != std::ranges::any_of(std::as_const(steps), covers));
            }
            QVERIFY2(wrong <= 10, qPrintable(QString::number(wrong))); // those within a chord's error of the rim
        }
    }
};

GLOAM_SUITE(WiresTest)

} // namespace gloam

#include "wires_test.moc"
