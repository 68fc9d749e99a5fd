#include "core/authoring/edit/copying.h"
#include "core/level/references.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gloam {
namespace {

Pattern waitingPattern(const std::string& ticks)
{
    return {.steps = {{.kind = StepKind::Wait, .ticks = {ticks}}}};
}

Pattern callingPattern(const std::string& callee)
{
    return {.steps = {{.kind = StepKind::Repeat, .steps = {{.kind = StepKind::Call, .pattern = callee}}}}};
}

/// An emitter of "outer", which calls "inner", and a wave of "flyer", which fires "shot".
Level levelWithUses(const std::string& innerTicks = "1")
{
    return Level{{.emitters = {{.pattern = "outer"}},
                  .waves = {{.enemy = "flyer"}},
                  .enemies = {{"flyer", starterEnemy("shot")}, {"spare", {}}},
                  .patterns = {{"outer", callingPattern("inner")},
                               {"inner", waitingPattern(innerTicks)},
                               {"shot", waitingPattern(innerTicks)},
                               {"spare", {}}}}};
}

} // namespace

class ReferencesTest : public QObject {
    Q_OBJECT

private slots:
    void addingAPatternNeverOverwritesADifferentOneOrRepeatsAnEqualOne()
    {
        Level level;
        QCOMPARE(addPattern(level, "ring", waitingPattern("1")), "ring");
        QCOMPARE(addPattern(level, "ring", waitingPattern("2")), "ring 2");
        QCOMPARE(addPattern(level, "ring", waitingPattern("2")), "ring 2");
        QCOMPARE(addPattern(level, "ring", waitingPattern("1")), "ring");
        QCOMPARE(level.patterns, (Patterns{{"ring", waitingPattern("1")}, {"ring 2", waitingPattern("2")}}));
    }

    void aPatternThatCallsItselfFollowsItsNewName()
    {
        Level level{{.patterns = {{"loop", {}}}}};
        QCOMPARE(addPattern(level, "loop", callingPattern("loop")), "loop 2");
        QCOMPARE(level.patterns["loop 2"], callingPattern("loop 2"));
    }

    void renamingReachesEmittersCallsEnemiesAndWaves()
    {
        Level level = levelWithUses();
        rename(level, Reference::Pattern, "inner", "core");
        rename(level, Reference::Pattern, level.emitters[0].pattern, "shell");
        rename(level, Reference::Pattern, "shot", "dart");
        rename(level, Reference::Enemy, "flyer", "bat");
        QCOMPARE(level.emitters[0].pattern, "shell");
        QCOMPARE(level.patterns["shell"], callingPattern("core"));
        QCOMPARE(level.enemies["bat"], starterEnemy("dart"));
        QCOMPARE(level.waves[0].enemy, "bat");
        VERIFY_CONTAINS(test::errorFrom([&] { rename(level, Reference::Pattern, "dart", "core"); }), "taken");
        VERIFY_CONTAINS(test::errorFrom([&] { rename(level, Reference::Enemy, "bat", ""); }), "empty");
    }

    void aFragmentBringsWhatItUsesAndNoMore()
    {
        const Fragment fragment = copyOf(levelWithUses());
        QCOMPARE(fragment.patterns.keys(), (Strings{"inner", "outer", "shot"}));
        QCOMPARE(fragment.enemies.keys(), Strings{"flyer"});
    }

    void aClashDeepInsideRenamesAllThatLeadsToIt()
    {
        Level level = levelWithUses();
        for (int paste = 0; paste < 2; ++paste)
            addFragment(level, copyOf(levelWithUses("2")), 9);
        QCOMPARE(level.patterns.size(), 7);
        QCOMPARE(level.patterns["inner"], waitingPattern("1"));
        QCOMPARE(level.patterns["outer 2"], callingPattern("inner 2"));
        QCOMPARE(level.enemies["flyer 2"], starterEnemy("shot 2"));
        QCOMPARE(level.emitters.last().pattern, "outer 2");
        QCOMPARE(level.waves.last().enemy, "flyer 2");
        QCOMPARE(level.waves.last().layer, 9);
    }
};

GLOAM_SUITE(ReferencesTest)

} // namespace gloam

#include "references_test.moc"
