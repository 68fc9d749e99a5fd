#include "core/authoring/checks/problems.h"
#include "core/authoring/qt/encoding.h"
#include "core/schema/validate.h"
#include "tests/support/floor_levels.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class ProblemsTest : public QObject {
    Q_OBJECT

    static List<Problem> problemsOf(Level level)
    {
        assignMissingIds(level);
        validate(ConstRecord::of(level));
        return findProblems(level, indexWalls(level)).problems;
    }

    /// Such as "exit-unreachable! duplicate", where errors are marked.
    static std::string codesOf(const Level& level)
    {
        Strings codes;
        for (const Problem& problem : problemsOf(level))
            codes.append(problem.code + (problem.severity == Severity::Error ? "!" : ""));
        return joined(codes, " ");
    }

    static Level withAllFixes(Level level)
    {
        assignMissingIds(level);
        List<Fix> fixes;
        for (const Problem& problem : problemsOf(level)) {
            if (problem.fix)
                fixes.append(*problem.fix);
        }
        applyFixes(level, fixes);
        return level;
    }

    static Step repeatOf(const List<Step>& steps, const std::string& times = {})
    {
        Step repeat{.kind = StepKind::Repeat};
        repeat.times.text = times;
        repeat.steps = steps;
        return repeat;
    }

    static Level firing(const List<Step>& steps)
    {
        Level level = crossingLevel({});
        level.patterns["p"].steps = steps;
        level.emitters.append({.at = {300, 50}, .pattern = "p"});
        return level;
    }

    /// The goal is to beat the one boss.
    static Level bossFight(EnemyType type, Wave wave = {})
    {
        Level level = crossingLevel({});
        level.rules.goal = Goal::Boss;
        type.isBoss = true;
        wave.enemy = "boss";
        level.enemies["boss"] = type;
        level.waves.append(wave);
        return level;
    }

    const Step m_fire{.kind = StepKind::Fire};
    const Step m_wait{.kind = StepKind::Wait, .ticks = {"20"}};

private Q_SLOTS:
    void aSoundLevelHasNone()
    {
        Level level = firing({repeatOf({m_fire, m_wait})});
        level.walls = {wallAlong({{200, 0}, {230, 90}, {100, 90}}), wallAlong({{210, 30}, {150, 30}}),
                       wallAlong({{150, 89}, {150, 150}}), doorAlong({{300, 0}, {300, 400}})};
        QCOMPARE(codesOf(level), "");
    }

    void aMissingPlayerAndGoalAreAdded()
    {
        Level level;
        QCOMPARE(codesOf(level), "player-missing! goal-missing");
        level.rules.goal = Goal::Exit;
        QCOMPARE(codesOf(level), "player-missing! goal-missing!");
        QCOMPARE(codesOf(withAllFixes(level)), "");
        level.rules.goal = Goal::Boss;
        QCOMPARE(codesOf(level), "player-missing! goal-missing!");
        level.rules.goal = Goal::Endless;
        QCOMPARE(codesOf(level), "player-missing!");
    }

    void aNarrowGapIsMeasuredAndMarked()
    {
        const Level level =
            crossingLevel({wallAlong({{200, 0}, {200, 100}}), wallAlong({{200, 119.5}, {200, 400}})},
                          {tokenAt(TokenKind::Key, {300, 50}, "red"), tokenAt(TokenKind::Bonus, {300, 90})});
        QCOMPARE(codesOf(level), "exit-unreachable! key-unreachable pickup-unreachable");
        const Problem problem = problemsOf(level).first();
        VERIFY_CONTAINS(problem.message, "19.5");
        QCOMPARE(problem.at.value(), (Vec2{200, 109.75}));
    }

    void oneExitIsEnough()
    {
        QCOMPARE(codesOf(crossingLevel({wallAlong({{200, 0}, {200, 400}})}, {tokenAt(TokenKind::Exit, {50, 50})})),
                 "spare-exit-unreachable");
    }

    void aPlayerTooLargeForTheirRoomIsStuck()
    {
        QCOMPARE(codesOf(crossingLevel({wallAlong({{32, 192}, {48, 192}, {48, 208}, {32, 208}, {32, 192}})})),
                 "player-stuck! exit-unreachable!");
    }

    void aTeleporterFreesAPlayerWhoIsStuck()
    {
        Level level = crossingLevel({wallAlong({{32, 192}, {48, 192}, {48, 208}, {32, 208}, {32, 192}})});
        Zone& pad = level.zones.append({});
        pad.id = 90;
        pad.points = {{32, 192}, {48, 192}, {48, 208}, {32, 208}};
        pad.teleport = {200, 200};
        QCOMPARE(codesOf(level), "player-stuck!");
    }

    void aMissingKeyIsNamedAndAdded()
    {
        const Level level = crossingLevel({doorAlong({{200, 0}, {200, 400}}, "gold")});
        QCOMPARE(codesOf(level), "exit-unreachable! key-missing");
        VERIFY_CONTAINS(problemsOf(level).first().message, "gold");
        QCOMPARE(codesOf(withAllFixes(level)), "");
    }

    void buriedThingsAreMovedOut()
    {
        Level level = crossingLevel({}, {tokenAt(TokenKind::Health, {200, 60})});
        level.polygons.append(Polygon{.points = {{100, 20}, {300, 20}, {300, 120}, {100, 120}}});
        level.lights = {{.at = {150, 80}}, {.at = {100, 50}}, {.at = {150, 80}, .shadows = false}};
        QCOMPARE(codesOf(level), "token-in-solid light-in-solid pickup-unreachable");
        QCOMPARE(codesOf(withAllFixes(level)), "");
    }

    void endsThatNearlyMeetAreJoined()
    {
        const Level level = crossingLevel({wallAlong({{100, 50}, {200, 50}}), wallAlong({{200.5, 50.5}, {200, 120}}),
                                           wallAlong({{100, 70}, {170, 130}}), wallAlong({{131, 95}, {160, 70}}),
                                           wallAlong({{300, 1}, {300, 80}}),
                                           wallAlong({{100, 300}, {150, 300}, {150, 350}, {101, 302}})});
        QCOMPARE(codesOf(level), "wall-gap wall-gap wall-gap wall-gap");
        const Level fixed = withAllFixes(level);
        QCOMPARE(codesOf(fixed), "");
        QCOMPARE(fixed.walls[0].points.last(), fixed.walls[1].points.first());
        QCOMPARE(fixed.walls[5].points.last(), fixed.walls[5].points.first());
    }

    void copiesAndDotsAreRemoved()
    {
        Level level = crossingLevel({wallAlong({{100, 50}, {200, 90}}), wallAlong({{200, 90}, {100, 50}}),
                                     wallAlong({{100, 90}, {200, 50}}), wallAlong({{9, 9}, {9, 9}}),
                                     wallAlong({{100, 300}, {150, 300}, {150, 300}, {150, 350}})});
        level.polygons = {{.points = {{250, 20}, {300, 20}, {300, 90}}}, {.points = {{300, 20}, {250, 20}, {300, 90}}}};
        QCOMPARE(codesOf(level), "wall-zero-length wall-zero-length duplicate duplicate");
        const Level fixed = withAllFixes(level);
        QCOMPARE(codesOf(fixed), "");
        QCOMPARE(fixed.walls.size(), 3);
        QCOMPARE(fixed.walls[0], level.walls[0]);
    }

    void aBowTieIsFoundAtItsKnot()
    {
        Level level = crossingLevel({});
        level.polygons.append(Polygon{.points = {{100, 20}, {200, 120}, {200, 20}, {100, 120}}});
        QCOMPARE(codesOf(level), "polygon-self-crossing");
        QCOMPARE(problemsOf(level).first().at.value(), (Vec2{150, 70}));
    }

    void missingPatternsAndEnemiesAreErrors()
    {
        Level level = firing({{.kind = StepKind::Call, .pattern = "callee"}});
        level.emitters.append({.pattern = "absent"});
        level.enemies["flyer"] = starterEnemy("gun");
        level.waves = {{.enemy = "flyer"}, {.enemy = "ghost"}};
        QCOMPARE(codesOf(level), "pattern-missing! pattern-missing! enemy-missing! pattern-missing!");
    }

    void aPatternThatNeverFiresIsFound()
    {
        QCOMPARE(codesOf(firing({repeatOf({m_wait})})), "pattern-silent");
        QCOMPARE(codesOf(firing({repeatOf({m_fire}, "0")})), "pattern-silent");
        QCOMPARE(codesOf(firing({repeatOf({m_wait}, "300"), m_fire})), "");
    }

    void aPatternThatFiresOnlyInOtherRunsIsNotSilent()
    {
        for (const char* test : {"player_distance < 5", "tick >= 600", "rand < 1e-9"}) {
            QCOMPARE(codesOf(firing({repeatOf({m_fire}, test)})), "");
            QCOMPARE(codesOf(firing({{.shape = ShotShape::Ring, .count = {test}}})), "");
            QCOMPARE(codesOf(firing({repeatOf({m_wait}, test)})), "pattern-silent");
        }
    }

    void eachEmitterIsJudgedByItsOwnTime()
    {
        Level level = firing({m_fire});
        level.emitters[0].start = 100;
        level.emitters[0].end = 50;
        QCOMPARE(codesOf(level), "pattern-silent");

        level = firing({m_fire, repeatOf({m_wait}, "5"), repeatOf({})});
        level.emitters[0].end = 10;
        QCOMPARE(codesOf(level), "");
        level.emitters.append({.at = {300, 50}, .pattern = "p"});
        QCOMPARE(codesOf(level), "pattern-runaway!");
    }

    void aCallThatNeverRunsNeedsNoPattern()
    {
        const Step call{.kind = StepKind::Call, .pattern = "gone"};
        QCOMPARE(codesOf(firing({{.steps = {call}}})), "pattern-missing!");
        QCOMPARE(codesOf(firing({m_fire, {.kind = StepKind::Call, .muted = true, .pattern = "gone"}})), "");
        QCOMPARE(codesOf(firing({m_fire, {.kind = StepKind::Group, .muted = true, .steps = {call}}})), "");
        // A step keeps the fields of the kinds that it was before.
        QCOMPARE(codesOf(firing({m_fire, {.kind = StepKind::Wait, .pattern = "gone", .steps = {call}}})), "");
    }

    void aNumberThatWouldStopALateWaveIsFound()
    {
        const Expression bad{"300 / difficulty"};
        const auto sending = [](Wave wave, const EnemyType& type) {
            Level level = crossingLevel({});
            wave.enemy = "e";
            wave.start = 600;
            level.waves.append(wave);
            level.enemies["e"] = type;
            return level;
        };
        const auto ordering = [&](StepKind kind) {
            return EnemyType{.phases = {Phase{.steps = {{.kind = kind, .ticks = bad}}}}};
        };
        QCOMPARE(codesOf(sending({}, {})), "");
        QCOMPARE(codesOf(sending({.variants = {Variant{.count = bad}}}, {})), "expression-fails!");
        QCOMPARE(codesOf(sending({}, {.health = bad})), "expression-fails!");
        QCOMPARE(codesOf(sending({}, ordering(StepKind::Roam))), "expression-fails!");
        QCOMPARE(codesOf(sending({}, ordering(StepKind::Fade))), "");
        QCOMPARE(problemsOf(sending({.every = bad}, {})).value(0).message,
                 "Easy: “300 / difficulty” is not a finite number");
    }

    void anEnemysStepsAreTried()
    {
        const auto taking = [](const List<Step>& steps) {
            Level level = crossingLevel({});
            level.patterns["gun"] = {.params = {{"pace", {"2"}}}, .steps = {{.speed = {"pace"}}}};
            level.enemies["e"].phases = {{}, {.health = 0.5, .steps = steps}};
            level.enemies["e"].health = {"2"};
            level.waves.append({.enemy = "e", .start = 600});
            return level;
        };
        const Step gun{.kind = StepKind::Start, .pattern = "gun", .params = {{"pace", {"1 + i"}}}};
        const Step pause{.kind = StepKind::Wait, .ticks = {"30 + i"}};
        QCOMPARE(codesOf(taking({{.kind = StepKind::Repeat, .steps = {gun, pause}}})), "");
        QCOMPARE(codesOf(taking({{.kind = StepKind::Repeat, .onceATick = true, .steps = {gun}}})), "");
        QCOMPARE(codesOf(taking({{.kind = StepKind::Call, .pattern = "gone"}})), "pattern-missing!");
        QCOMPARE(codesOf(taking({{.kind = StepKind::Repeat, .steps = {gun}}})), "pattern-runaway!");
        const Level runaway = taking({{.kind = StepKind::Repeat, .steps = {{.kind = StepKind::Fade}}}});
        QCOMPARE(codesOf(runaway), "pattern-runaway!");
        QVERIFY(problemsOf(runaway).first().message.starts_with("A script runs away: phase 2 of “e” stopped"));

        Level late = taking({{.kind = StepKind::Wait, .ticks = {"100"}},
                             {.kind = StepKind::Start, .pattern = "loop", .params = {{"s", {"self_x"}}}}});
        late.patterns["loop"] = {.params = {{"s", {"1"}}}, .steps = {repeatOf({})}};
        QCOMPARE(codesOf(late), "pattern-runaway!");
        QCOMPARE(codesOf(taking({{.kind = StepKind::Wait, .ticks = {"3000 / (player_x - 200)"}}})), "");
    }

    void anImageThatCannotBeDecodedIsFound()
    {
        QImage image(64, 64, QImage::Format_RGB32);
        image.fill(Qt::red);
        const auto levelShowing = [&](const Picture& picture) {
            Level level =
                firing({m_fire, repeatOf({{.shape = ShotShape::Image, .count = {"1"}, .image = picture}}, "1")});
            level.backdrop = picture;
            level.lights.append({.at = {50, 50}, .image = picture});
            level.launchers.append({.at = {50, 50}, .image = picture});
            return level;
        };
        const Picture whole = encodePicture(image);
        QCOMPARE(codesOf(levelShowing(whole)), "");
        QCOMPARE(codesOf(levelShowing(Picture(std::string(whole.bytes(), 0, whole.bytes().size() - 40)))),
                 "image-damaged image-damaged image-damaged image-damaged");
    }

    void aHitThatNoMovementAvoidsIsFound()
    {
        // On Easy the ring has gaps to slip through. It is too fast to outrun.
        Level level = firing({{.shape = ShotShape::Ring, .count = {"8 + 200 * difficulty"}, .speed = {"30"}}});
        level.emitters[0].at = {200, 200};
        QCOMPARE(codesOf(level), "unavoidable-hit");
        VERIFY_CONTAINS(problemsOf(level).first().message, "(Normal, Lunatic)");

        level = firing({{.aim = Aim::Player, .speed = {"40"}}});
        level.emitters[0].at = {60, 200};
        QCOMPARE(codesOf(level), "unavoidable-hit");
        level.emitters[0].at = {390, 200};
        QCOMPARE(codesOf(level), "");
    }

    void aPatternThatRunsAwayOnAnyDifficultyIsFound()
    {
        QCOMPARE(codesOf(firing({m_fire, repeatOf({repeatOf({})}, "difficulty - 1")})), "pattern-runaway!");
        QCOMPARE(codesOf(firing({repeatOf({repeatOf({m_fire}, "600000"), {.kind = StepKind::Wait, .ticks = {"1"}}})})),
                 "pattern-runaway!");
    }

    void aGateOnThePlayerIsFollowedThroughVariablesAndParameters()
    {
        const auto set = [](const char* name, const char* value) {
            return Step{.kind = StepKind::Set, .values = {{name, {value}}}};
        };
        QCOMPARE(codesOf(firing({set("far", "player_distance"), set("near", "far < 5"), repeatOf({m_fire}, "near")})),
                 "");
        QCOMPARE(codesOf(firing({set("far", "player_distance"), set("near", "0"), repeatOf({m_fire}, "near")})),
                 "pattern-silent");
        QCOMPARE(codesOf(firing({{.kind = StepKind::Wait, .ticks = {"1e6 * (player_x < 390)"}}, m_fire})), "");
        Level level = firing({{.kind = StepKind::Call, .pattern = "gated", .params = {{"open", {"player_x > 390"}}}}});
        level.patterns["gated"] = {.params = {{"open", {"0"}}}, .steps = {repeatOf({m_fire}, "open")}};
        QCOMPARE(codesOf(level), "");
    }

    void nothingOnOneDifficultyIsFoundUnlessItIsAskedFor()
    {
        const auto ringOf = [](const char* count) { return firing({{.shape = ShotShape::Ring, .count = {count}}}); };
        QCOMPARE(codesOf(ringOf("-1 + 8 * difficulty")), "pattern-silent");
        VERIFY_CONTAINS(problemsOf(ringOf("8 * difficulty")).value(0).message, "(Easy)");
        QCOMPARE(codesOf(ringOf("8 * (difficulty > 0)")), "");
        const Step slip{.shape = ShotShape::Ring, .count = {"8 * difficulty"}, .speed = {"if(difficulty > 1, 4, 2)"}};
        QCOMPARE(codesOf(firing({repeatOf({slip, {.kind = StepKind::Wait, .ticks = {"30 + 10 * rand"}}})})),
                 "pattern-silent");
        const Step alias{.kind = StepKind::Set, .values = {{"d", {"difficulty"}}}};
        QCOMPARE(codesOf(firing({alias, repeatOf({m_fire}, "d > 0")})), "");

        const auto waveOf = [](const char* count) {
            Level level = bossFight({}, {.count = {count}});
            level.rules.goal.reset();
            return level;
        };
        QCOMPARE(codesOf(waveOf("-1 + 8 * difficulty")), "wave-empty");
        QCOMPARE(codesOf(waveOf("0")), "wave-empty");
        QCOMPARE(codesOf(waveOf("difficulty == 2")), "");
        QCOMPARE(codesOf(waveOf("2 * rand")), "");
    }

    void aBossFightWithNoEndingIsFound()
    {
        const EnemyType leaver{.phases = {Phase{.steps = {{.kind = StepKind::Wait}, {.kind = StepKind::Leave}}}}};
        QCOMPARE(codesOf(bossFight({})), "");
        QCOMPARE(codesOf(bossFight(leaver)), "boss-leaves");
        QCOMPARE(codesOf(bossFight(leaver, {.recurrence = Recurrence::AfterGone})), "");
        QCOMPARE(codesOf(bossFight({}, {.count = {"difficulty > 0"}})), "goal-missing!");
        QCOMPARE(codesOf(bossFight({}, {.variants = {Variant{1, {"0"}}}})), "goal-missing! wave-empty");
        QCOMPARE(codesOf(bossFight({}, {.start = 60, .end = 60})), "goal-missing! wave-empty");

        Level level = bossFight(leaver);
        level.enemies["last"].isBoss = true;
        level.waves.append({.enemy = "last"});
        QCOMPARE(codesOf(level), "");
        level.rules.laser = BeamAim::Off;
        QCOMPARE(codesOf(level), "goal-missing!");
    }

    void aPhaseThatNeverPlaysIsFound()
    {
        const auto phased = [](const char* health, const List<double>& fractions) {
            EnemyType type{.health = {health}};
            for (const double fraction : fractions)
                type.phases.append(Phase{.health = fraction});
            return bossFight(type);
        };
        QCOMPARE(codesOf(phased("10", {0.3, 1, 0.7, 0.1})), "");
        QCOMPARE(codesOf(phased("10", {1, 1, 0.5})), "phase-skipped");
        QVERIFY(problemsOf(phased("10", {1, 1})).value(0).message.starts_with("Phase 2 of \"boss\" never plays"));
        QCOMPARE(codesOf(phased("10", {1, 0.58, 0.52})), "phase-skipped");
        QCOMPARE(codesOf(phased("1 + 9 * rand", {1, 0.1, 0})), "phase-skipped");
        VERIFY_CONTAINS(problemsOf(phased("1 + difficulty", {1, 0.5})).value(0).message, "(Easy)");
    }

    void whatStopsTheLevelOnlyInItsOwnPlaceIsFound()
    {
        // A pattern is tried at its first emitter alone.
        Level level = firing({{.speed = {"1 / (self_x - 100)"}}});
        QCOMPARE(codesOf(level), "");
        level.emitters.append({.at = {100, 50}, .pattern = "p"});
        QCOMPARE(codesOf(level), "start-fails!");
        VERIFY_CONTAINS(problemsOf(level).first().message, "steps[0].speed is not a finite number");
    }

    void aScriptThatTakesTooLongIsGivenUpOnWithNoError()
    {
        const Step rest{.kind = StepKind::Wait, .ticks = {"0"}};
        QCOMPARE(codesOf(firing({repeatOf({m_fire, repeatOf({rest}, "3000000"), {.kind = StepKind::Wait}})})),
                 "start-slow");
    }

    void slowPatternsHideNoFaultInAnother()
    {
        const Step rest{.kind = StepKind::Wait, .ticks = {"0"}};
        Level level = firing({m_fire, repeatOf({rest}, "9000000")});
        level.emitters[0].start = 100;
        for (int copy = 1; copy < 4; ++copy)
            level.emitters.append({.pattern = "p", .start = 100, .end = 100 + copy});
        level.patterns["bad"].steps = {{.speed = {"1 / 0"}}};
        level.emitters.append({.pattern = "bad", .start = 200});
        QVERIFY2(codesOf(level).starts_with("pattern-runaway! pattern-slow"), codesOf(level).c_str());
    }
};

GLOAM_SUITE(ProblemsTest)

} // namespace gloam

#include "problems_test.moc"
