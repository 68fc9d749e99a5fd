#include "core/base/error.h"
#include "core/pattern/step_summary.h"
#include "core/pattern/survey.h"
#include "core/schema/validate.h"
#include "tests/support/suite.h"

namespace gloam {

class PatternTest : public QObject {
    Q_OBJECT

    /// In version 1, where a name that cannot be seen is refused and is not taken for a signal.
    static std::string placeOfFault(const Pattern& pattern)
    {
        try {
            validate(ConstRecord::of(pattern), 1);
        } catch (const Error& error) {
            return error.place();
        }
        return "nowhere";
    }

    static Step shotAt(const char* speed) { return {.speed = {speed}}; }

    static Strings shownFields(const Step& step)
    {
        Strings names;
        for (const Field& field : Step::schema().fields) {
            if (!field.isHidden && field.applies(ConstRecord::of(step)))
                names.append(std::string(field.name));
        }
        return names;
    }

private Q_SLOTS:
    void aBadExpressionIsRefusedWithItsPath()
    {
        const Step loop{.kind = StepKind::Repeat, .steps = {shotAt("1"), {.steps = {shotAt("spede")}}}};
        QCOMPARE(placeOfFault({.steps = {loop}}), "steps[0].steps[1].steps[0].speed");
        QCOMPARE(placeOfFault({.params = {{"n", {"2 +"}}}}), "params.n");
        QCOMPARE(placeOfFault({.steps = {{.kind = StepKind::Call, .params = {{"n", {"m"}}}}}}), "steps[0].params.n");
        QCOMPARE(placeOfFault({.steps = {{.kind = StepKind::Set, .values = {{"n", {"n"}}}}}}), "steps[0].values.n");
        QCOMPARE(placeOfFault({.steps = {{.kind = StepKind::Repeat, .counter = "a b"}}}), "steps[0].counter");
        QCOMPARE(placeOfFault({.steps = {{.muted = true, .speed = {"("}}}}), "steps[0].speed");
    }

    void parametersMayUseEachOtherButNotInACircle()
    {
        QCOMPARE(placeOfFault({.params = {{"a", {"z * 2"}}, {"z", {"1"}}}}), "nowhere");
        QCOMPARE(placeOfFault({.params = {{"a", {"z * 2"}}, {"z", {"a"}}}}), "params.a");
        QCOMPARE(placeOfFault({.params = {{"two words", {"1"}}}}), "params");
    }

    void aNameEndsWithItsBlock()
    {
        const Step loop{.kind = StepKind::Repeat, .counter = "row", .steps = {shotAt("row")}};
        QCOMPARE(placeOfFault({.steps = {loop}}), "nowhere");
        QCOMPARE(placeOfFault({.steps = {loop, shotAt("row")}}), "steps[1].speed");
    }

    void aStepShowsOnlyTheFieldsOfItsKindAndShape()
    {
        QCOMPARE(shownFields({.kind = StepKind::Wait}),
                 (Strings{"do", "until", "ticks", "sound", "muted", "comment", "properties"}));
        QVERIFY(!shownFields({}).contains("count"));
        QVERIFY(shownFields({.shape = ShotShape::Star}).contains("mode"));
        QVERIFY(!shownFields({}).contains("bounces"));
        QVERIFY(shownFields({.walls = WallResponse::Bounce}).contains("bounces"));
    }

    void dependingOnThePlayerIsFoundThroughCallsAndBullets()
    {
        const Step call{.kind = StepKind::Call, .pattern = "homing"};
        const Patterns patterns{
            {"plain", {.steps = {shotAt("rand"), {.muted = true, .aim = Aim::Player}}}},
            {"homing", {.steps = {{.kind = StepKind::Turn, .aim = Aim::Player}}}},
            {"caller", {.steps = {{.steps = {call}}}}},
            {"measuring", {.steps = {shotAt("player_distance / 60")}}},
        };
        QVERIFY(!dependsOnPlayer(patterns, "plain"));
        QVERIFY(!dependsOnPlayer(patterns, "missing"));
        QVERIFY(dependsOnPlayer(patterns, "caller"));
        QVERIFY(dependsOnPlayer(patterns, "measuring"));
    }

    void aMutedShotDoesNotCountAsFire()
    {
        const Patterns patterns{{"quiet", {.steps = {{.muted = true}}}},
                                {"loud", {.steps = {{}}}},
                                {"caller", {.steps = {{.kind = StepKind::Call, .pattern = "loud"}}}}};
        QVERIFY(!hasStep(patterns, "quiet", StepKind::Fire));
        QVERIFY(hasStep(patterns, "caller", StepKind::Fire));
    }

    void aStepSumsItselfUp()
    {
        QCOMPARE(summaryOf({.shape = ShotShape::Ring, .aim = Aim::Player}), "Fire a ring of 12 at the player");
        QCOMPARE(summaryOf({.kind = StepKind::Speed, .ticks = {"30"}}), "Change speed to 2, over 30");
        QCOMPARE(summaryOf({.kind = StepKind::Vanish}), "Vanish");
    }

    void aSummaryNamesTheSpriteAndTheSoundWhereTheyApply()
    {
        QCOMPARE(summaryOf({.shape = ShotShape::Ring, .aim = Aim::Player, .sprite = "orb", .sound = "pop"}),
                 "Fire a ring of 12 at the player, as “orb”, with the sound “pop”");
        QCOMPARE(summaryOf({.kind = StepKind::Vanish, .sprite = "orb", .sound = "pop"}),
                 "Vanish, with the sound “pop”");
        QCOMPARE(summaryOf({.kind = StepKind::Group, .sound = "pop"}), summaryOf({.kind = StepKind::Group}));
    }
};

GLOAM_SUITE(PatternTest)

} // namespace gloam

#include "pattern_test.moc"
