#include "core/authoring/checks/problems.h"
#include "tests/support/fights.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

/// The problems of weapons, spell cards and the steps that came with them.
class BossProblemsTest : public QObject {
    Q_OBJECT

    static std::string codesOf(const Level& level)
    {
        Strings codes;
        for (const Problem& problem : findProblems(level, indexWalls(level)).problems)
            codes.append(problem.code);
        return joined(codes, " ");
    }

    static std::string codesWhenArmed(const List<Phase>& phases)
    {
        Fight fight(phases);
        fight.arm();
        return codesOf(fight);
    }

    static std::string codesOfEmitter(const List<Step>& steps)
    {
        Fight fight({{.time = {"60"}}});
        fight.addEmitter({300, 20}, {.kind = StepKind::Group, .steps = steps});
        return codesOf(fight);
    }

private Q_SLOTS:
    void aBossNeedsAWeaponOrTimeLimits()
    {
        Fight fight({{.time = {"60"}}, {.hits = {"5"}}});
        QCOMPARE(codesOf(fight), "goal-missing");
        fight.player().bomb = fight.addPattern(shot(-90, 9));
        QCOMPARE(codesOf(fight), "goal-missing");
        fight.rules.bombs = 5;
        QCOMPARE(codesOf(fight), "");
        QCOMPARE(codesWhenArmed({{.hits = {"5"}}}), "");
        QCOMPARE(codesOf(Fight({{.time = {"60"}}, {.hits = {"5"}, .time = {"60"}}})), "");
    }

    void theWeaponsAreCheckedAsOtherPatternsAre()
    {
        Fight fight({{.time = {"60"}}});
        fight.player().shot = "lost";
        QCOMPARE(codesOf(fight), "pattern-missing");
        fight.arm({.kind = StepKind::Wait});
        fight.player().bomb = fight.addPattern({.kind = StepKind::Cancel});
        QCOMPARE(codesOf(fight), "pattern-silent");
        fight.arm(straightLaser(-90, 0, 20));
        QCOMPARE(codesOf(fight), "");
    }

    void phasesFollowTheRulesOfPlay()
    {
        QCOMPARE(codesWhenArmed({{.hits = {"5"}}, {.hits = {"5"}}, {}, {.time = {"9"}}}), "");
        QCOMPARE(codesWhenArmed({{.hits = {"5"}}, {}, {}}), "phase-skipped");
        QCOMPARE(codesWhenArmed({{.survive = true}, {.hits = {"5"}}}), "phase-endless phase-skipped");
        QCOMPARE(codesWhenArmed({{.name = "Frost", .hits = {"5"}}, {.name = "Frost", .hits = {"5"}}}),
                 "card-name-taken");
        QCOMPARE(codesWhenArmed({{.hits = {"5 / difficulty"}}}), "expression-fails");
        const Step flight{.kind = StepKind::If, .test = {"0"}, .otherwise = {{.kind = StepKind::Vanish}}};
        QCOMPARE(codesWhenArmed({{.hits = {"5"}, .steps = {flight}}}), "boss-leaves");
    }

    void scriptsSetAndAwaitSignals()
    {
        const Step raise{.kind = StepKind::Signal, .values = {{"go", {"1"}}}};
        const Step await{.kind = StepKind::Wait, .until = {"go"}};
        QCOMPARE(codesOfEmitter({await, shot(0, 1)}), "signal-unset");
        QCOMPARE(codesOfEmitter({raise}), "signal-unread");
        QCOMPARE(codesOfEmitter({raise, await, shot(0, 1)}), "");
    }

    void someStepsAreOnlyForBullets()
    {
        for (const StepKind kind : {StepKind::Look, StepKind::MeetWall}) {
            Step bullet = shot(0, 1);
            QCOMPARE(codesOfEmitter({bullet, {.kind = kind}}), "step-idle");
            bullet.steps = {{.kind = kind}};
            QCOMPARE(codesOfEmitter({bullet}), "");
            bullet.walls = WallResponse::Pass;
            QCOMPARE(codesOfEmitter({bullet}), kind == StepKind::Look ? "" : "step-idle");
        }
    }
};

GLOAM_SUITE(BossProblemsTest)

} // namespace gloam

#include "boss_problems_test.moc"
