#include "core/schema/validate.h"
#include "tests/support/patterns.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gloam {

class RandomPatternsTest : public QObject {
    Q_OBJECT

    /// Any kind of step, with awkward numbers wherever they cannot multiply the work.
    static Step anyStep(Random& random, int depth, bool isEnemy = false)
    {
        static const Strings small{"0", "1", "2", "-1", "2.5", "2 * rand", "n"};
        static const Strings awkward = small + Strings{"",     "1e300", "-1e300", "1e-300",       "700 * rand",
                                                       "tick", "index", "self_x", "player_angle", "self_speed * 9"};
        Step step;
        for (const Field& field : Step::schema().fields) {
            const bool multiplies = Strings{"count", "sides", "turns", "times"}.contains(std::string(field.name));
            const Strings& texts = multiplies ? small : awkward;
            if (field.type == FieldType::Choice)
                field.set(Record::of(step), random.below(int(field.choices.size())));
            else if (field.type == FieldType::Expression && (multiplies || random.below(3) == 0))
                field.set(Record::of(step), Expression{texts[random.below(int(texts.size()))]});
        }
        while (isOnlyForEnemies(step.kind) && !isEnemy)
            step.kind = StepKind(random.below(int(step.kind)));
        if (random.below(3) == 0)
            step.kind = StepKind::Fire;
        step.perTick = random.below(2) == 0;
        step.meanwhile = step.onceATick = random.below(2) == 0;
        step.quirks = Quirks(random.below(16));
        step.pattern = "other";
        step.params = step.values = {{"n", {"rand"}}};
        for (int child = depth > 0 ? random.below(4) : 0; child > 0; --child)
            step.steps.append(anyStep(random, depth - 1, isEnemy && step.kind != StepKind::Fire));
        return step;
    }

private Q_SLOTS:
    void anyPatternKeepsItsBulletsFiniteAndItsCopiesEqual()
    {
        const WallIndex walls({400, 400}, std::array{Shape{1, {{190, 150}, {215, 195}, {190, 230}}}});
        int shots = 0;
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const Bindings params{{"n", {"2"}}};
            const Step ring{.shape = ShotShape::Ring,
                            .walls = WallResponse::Bounce,
                            .steps = {anyStep(random, 2), anyStep(random, 2), anyStep(random, 2)}};
            const Pattern main{params, {ring, anyStep(random, 3), anyStep(random, 3)}};
            const Pattern other{params, {{.kind = StepKind::Wait, .ticks = {"20"}}, anyStep(random, 1)}};
            validate(ConstRecord::of(main));
            test::Volley volley({{"main", main}, {"other", other}}, "main");
            volley.barrage.place(volley.source, {200, 200});
            volley.around = {.walls = &walls,
                             .arena = walls.arena(),
                             .view = walls.arena(),
                             .playerBefore = {180, 200},
                             .player = {181, 200},
                             .isPlayerPresent = true,
                             .hitRadius = 5,
                             .grazeRadius = 20,
                             .hitsAllowed = 1};
            volley.after(5);
            test::Volley copy = volley;
            for (const Vec2 place : volley.after(50))
                QVERIFY2(std::isfinite(place.x + place.y), std::to_string(seed).c_str());
            copy.after(50);
            QCOMPARE(copy.barrage.hash(), volley.barrage.hash());
            shots += volley.total.shots;
        }
        QVERIFY(shots > 300 * 2 * 12); // the random steps fired more than the rings did
    }

    void anyEnemyStaysFiniteAndItsCopiesEqual()
    {
        int bullets = 0;
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            test::Scene scene;
            scene.addPlayer({200, 390});
            scene.patterns["other"] = {{{"n", {"2"}}}, {{.kind = StepKind::Wait, .ticks = {"20"}}, anyStep(random, 1)}};
            EnemyType type{.width = 300, .health = {"3"}, .phases = {{}, {.health = 0.7}}};
            for (Phase& phase : type.phases) {
                const Step branches{.kind = StepKind::Parallel,
                                    .steps = {anyStep(random, 3, true), anyStep(random, 3, true)}};
                phase.steps = {{.kind = StepKind::Set, .values = {{"n", {"2"}}}}, branches, anyStep(random, 3, true)};
            }
            scene.addWave({150, 50}, type).sides = Sides::Both;
            validate(ConstRecord::of<Level>(scene));
            World world = test::played(scene, 5);
            World copy = world;
            for (const Enemy& enemy : test::play(world, 35).enemies())
                QVERIFY2(std::isfinite(enemy.at.x + enemy.at.y), std::to_string(seed).c_str());
            QVERIFY(test::play(copy, 35).hasSameFuture(world));
            bullets += world.bulletCount();
        }
        QVERIFY(bullets > 300);
    }
};

GLOAM_SUITE(RandomPatternsTest)

} // namespace gloam

#include "random_patterns_test.moc"
