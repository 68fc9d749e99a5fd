#include "core/authoring/rating/safe_spots.h"
#include "core/authoring/rating/tuner.h"
#include "core/base/parallel.h"
#include "core/level/indexing.h"
#include "tests/support/errors.h"
#include "tests/support/fights.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class RatingTest : public QObject {
    Q_OBJECT

    /// Ten seconds to survive under one emitter, whose pattern has the parameter `x`.
    static Level storm(const std::string& steps, double x, const std::string& more = {})
    {
        const Message members{
            "'rules': {'goal': 'survive', 'duration': 600, 'health': 10, 'laser': 'off'}, %1"
            "'tokens': [{'kind': 'player', 'at': [200, 350], 'speed': 4, 'focus_speed': 2, 'hit_radius': 3}], "
            "'emitters': [{'at': [200, 80], 'pattern': 'p'}], "
            "'patterns': {'p': {'params': {'x': %2}, 'steps': [{'do': 'repeat', 'steps': [%3]}]}}"};
        return opened(levelWith(members.arg(more, Expression::of(x).text, steps))).level;
    }

    static std::string rings(const std::string& count, const std::string& speed, const std::string& radius)
    {
        return Message{"{'do': 'fire', 'shape': 'ring', 'angle': 'rand * 360', 'count': '%1', 'speed': '%2', "
                       "'radius': '%3'}, {'do': 'wait', 'ticks': 10}"}
            .arg(count, speed, radius);
    }

    /// A way to the exit between two blocks that hurt.
    static Level causeway(int gap)
    {
        const Message members{
            "'tokens': [{'kind': 'player', 'at': [30, 200], 'speed': 4, 'focus_speed': 2}, {'kind': 'exit', 'at': "
            "[380, 200]}], 'rules': {'health': 10, 'lives': -1}, 'polygons': ["
            "{'points': [[100, -50], [300, -50], [300, %1], [100, %1]], 'hurts': true}, "
            "{'points': [[100, %2], [300, %2], [300, 450], [100, 450]], 'hurts': true}]"};
        return opened(levelWith(members.arg(220 - gap / 2, 220 + gap / 2))).level;
    }

    static Rating rated(const Level& level, int runs = 24, const Challenge& challenge = {})
    {
        Progress progress;
        return Rater(level, indexWalls(level), challenge, progress).rate(runs, progress);
    }

    static SafeSpots spotsIn(const Level& level)
    {
        Progress progress;
        return findSafeSpots(level, indexWalls(level), {}, progress);
    }

    static void verifyRising(const List<Level>& levels)
    {
        Estimate last;
        for (const Level& level : levels) {
            const Estimate rating = rated(level).whole.rating;
            QVERIFY2(isClearlyBelow(last, rating),
                     qPrintable(QString("%1, then %2").arg(last.value).arg(rating.value)));
            last = rating;
        }
    }

    static void verifyRising(const std::string& steps, const List<double>& values)
    {
        List<Level> levels;
        for (const double x : values)
            levels.append(storm(steps, x));
        verifyRising(levels);
    }

private Q_SLOTS:
    void noDangerIsZero()
    {
        const Rating rating = rated(storm("{'do': 'wait', 'ticks': 10}", 0));
        QCOMPARE(rating.whole.rating, Estimate());
        QCOMPARE(rating.whole.chance.value, 1);
        QVERIFY(rating.whole.chance.low < 1);
        QVERIFY(rating.whole.hits.value == 0 && rating.whole.hits.high > 0.1);
        QVERIFY(rating.whole.bySkill[0].hits.high > rating.whole.hits.high);
        QVERIFY(!rating.typicalFailure());
    }

    void moreBulletsAreHarderEvenOnceAllRunsAreLost()
    {
        verifyRising(rings("x", "3", "4"), {8, 24, 72});
        const Hardness lost = rated(storm(rings("x", "3", "4"), 200), 12).whole;
        QCOMPARE(lost.chance.value, 0);
        QVERIFY(isClearlyBelow(lost.rating, rated(storm(rings("x", "3", "4"), 500), 12).whole.rating));
    }

    void fasterBulletsAreHarder() { verifyRising(rings("24", "x", "4"), {2, 8, 20}); }
    void largerBulletsAreHarder() { verifyRising(rings("20", "3", "x"), {2, 8, 16}); }
    void narrowerGapsAreHarder() { verifyRising({causeway(80), causeway(40), causeway(26)}); }

    void shorterWarningsAreHarder()
    {
        verifyRising("{'do': 'fire', 'laser': 'straight', 'aim': 'player', 'length': 600, 'radius': 8, 'warning': 'x', "
                     "'life': 20}, {'do': 'wait', 'ticks': 90}",
                     {60, 20, 5});
    }

    void theyWaitForTheLightOfASentryToGoOut()
    {
        const auto quickestRunPast = [](const std::string& sentry) {
            const Message members{
                "'tokens': [{'kind': 'player', 'at': [30, 200], 'speed': 4}, {'kind': 'exit', 'at': [380, 200]}], "
                "'lights': [{'at': [200, 0], 'radius': 500, 'direction': 90, 'spread': 30, 'falloff': 'flat', "
                "'when': 'tick < 180'}], 'emitters': [{'at': [200, 0], 'sentry': '%1'}]"};
            const List<Trial> trials = rated(opened(levelWith(members.arg(sentry))).level, 6).trials;
            return std::ranges::min(trials, {}, [](const Trial& trial) { return trial.whole.ticks; }).whole.ticks;
        };
        QVERIFY(quickestRunPast("sight") < 180);
        QVERIFY(quickestRunPast("lit") > 180);
    }

    void moreSkillMeansFewerHits()
    {
        const Hardness hardness = rated(storm(rings("x", "3", "4"), 80)).whole;
        QVERIFY(hardness.bySkill[0].hits.value > hardness.bySkill[1].hits.value);
        QVERIFY(hardness.bySkill[1].hits.value > hardness.bySkill[2].hits.value);
    }

    void itDependsOnNeitherThreadsNorBatches()
    {
        const Level level = storm(rings("x", "3", "4"), 30);
        const int threads = threadCount();
        setThreadCount(1);
        const Hardness alone = rated(level, 12).whole;
        setThreadCount(threads);
        Progress progress;
        Rater rater(level, indexWalls(level), {}, progress);
        rater.rate(5, progress);
        const Hardness batched = rater.rate(12, progress).whole;
        QCOMPARE(batched.rating, alone.rating);
        QCOMPARE(batched.curve, alone.curve);
    }

    void theTypicalFailureIsLostInTheRealGame()
    {
        const Level level = storm(rings("x", "3", "4"), 60);
        const Rating rating = rated(level);
        const Trial& failure = *rating.typicalFailure();
        Playback playback(level, indexWalls(level), failure.untilLost());
        playback.runTo(600);
        QCOMPARE(playback.world().outcome(), Outcome::Lost);
        QCOMPARE(playback.world().tick(), failure.hits.first().tick);
    }

    void eachCardIsRated()
    {
        const Level level = openLevel(GLOAM_SOURCE_DIR "/resources/templates/shooter.json").level;
        const Rating whole = rated(level, 3);
        QCOMPARE(whole.stuckCount(), 0);
        QCOMPARE(whole.sections.size(), 3);
        PhaseStart last = phaseNamed(level, whole.sections.last().name);
        last.isAlone = true;
        const Rating alone = rated(level, 3, {.from = last});
        QCOMPARE(alone.sections.size(), 1);
        QVERIFY(alone.sections.first().hardness.rating.value > 0);
    }

    void theyFindTheirWayThroughEachTemplateOfACourse()
    {
        for (const std::string name : {"course", "maze", "stealth"}) {
            const Rating rating = rated(openLevel(GLOAM_SOURCE_DIR "/resources/templates/" + name + ".json").level);
            QCOMPARE(rating.stuckCount(), 0);
            QVERIFY2(rating.whole.chance.value > 0.5, name.c_str());
        }
    }

    void onlySeedsThatDifferAreCalledHard()
    {
        const auto hardSeedsOf = [](const Level& level) {
            Progress progress;
            Rater rater(level, indexWalls(level), {}, progress);
            rater.rate(60, progress);
            return rater.hardSeeds(progress);
        };
        const std::string even = "{'do': 'fire', 'shape': 'ring', 'angle': '7 * i * i', 'count': 'x', 'speed': 3}, "
                                 "{'do': 'wait', 'ticks': 10}";
        QVERIFY(hardSeedsOf(storm(even, 30)).isEmpty());

        Level fickle = storm(even, 0);
        fickle.patterns["p"].params["x"] = {"if(rand < 0.15, 90, 10)"};
        const List<HardSeed> seeds = hardSeedsOf(fickle);
        QVERIFY(!seeds.isEmpty());
        for (const HardSeed& hard : seeds) {
            World world(fickle, indexWalls(fickle), {.seed = hard.seed});
            world.step();
            QCOMPARE(world.bulletCount(), 90);
        }
    }

    void safeSpotsAreUnderCoverAndWithinReach()
    {
        const std::string walls = "'walls': [{'points': [[0, 300], [90, 300]]}, "
                                  "{'points': [[400, 300], [310, 300], [310, 400]]}], ";
        const SafeSpots spots = spotsIn(storm(rings("x", "3", "4"), 60, walls));
        QVERIFY(!spots.isStartSafe && !spots.places.isEmpty());
        for (const Vec2 place : spots.places)
            QVERIFY(place.x < 90 && place.y > 300);
    }

    void aimedFireLeavesNoSpotAndAnEvenFanLeavesTheStart()
    {
        const std::string fan = "{'do': 'fire', 'shape': 'fan', 'count': 'x', 'spread': 40, 'aim': 'player'}, "
                                "{'do': 'wait', 'ticks': 20}";
        const SafeSpots odd = spotsIn(storm(fan, 3));
        QVERIFY(!odd.isStartSafe && odd.places.isEmpty());
        QVERIFY(spotsIn(storm(fan, 2)).isStartSafe);
    }

    void luckIsNoSafeSpot()
    {
        // Each run has a few bullets anywhere in the arena, which together spare most places.
        const Level rain = storm("{'do': 'fire', 'x': 'rand * 440 - 220', 'y': -78, 'angle': 90, 'speed': 8, "
                                 "'radius': 10}, {'do': 'wait', 'ticks': 50}",
                                 0);
        const SafeSpots spots = spotsIn(rain);
        QVERIFY(!spots.isStartSafe);
        QCOMPARE(spots.places, Points());
    }

    void aSpotMustBeSafeFromEveryAttack()
    {
        const Phase calm{.name = "Calm", .hits = {"50"}};
        const Phase longCalm{.name = "Long", .time = {"4000"}};
        const Phase deadly{.name = "Deadly", .time = {"200"}, .steps = {every(20, shot(0, 8, Aim::Player))}};
        const auto hasAny = [](const List<Phase>& phases, const Challenge& challenge = {}) {
            Fight fight(phases);
            fight.arm();
            Progress progress;
            const SafeSpots spots = findSafeSpots(fight, indexWalls(fight), challenge, progress);
            return spots.isStartSafe || !spots.places.isEmpty();
        };
        QVERIFY(!hasAny({calm, deadly}));
        QVERIFY(!hasAny({longCalm, deadly}));
        QVERIFY(hasAny({longCalm, calm}));
        QVERIFY(hasAny({calm, deadly}, {.from = PhaseStart{0, 0, true}}));
    }

    void aPhaseWithNoWayOnIsNotGotThrough()
    {
        Fight fight({Phase{.name = "Wall", .hits = {"1000"}}});
        fight.arm(every(6, shot(90, 12))); // away from the boss
        const Rating rating = rated(fight, 3);
        QVERIFY(rating.stuckCount() > 0);
        QVERIFY(rating.sections.first().hardness.chance.value <= (3 - rating.stuckCount()) / 3.0);

        fight.patterns[fight.player().shot].params["idle"] = {"1"};
        Progress progress;
        QVERIFY(tune(fight, indexWalls(fight), {}, parametersOf(fight).first(), {1, 1}, 0, progress).stuckRuns > 0);
    }

    void runsThatShareTheirSeedsFateCountAsOne()
    {
        List<Trial> trials;
        for (int run = 0; run < 90; ++run)
            trials.append({.lostAt = run / 3 % 2 == 0 ? std::optional(1) : std::nullopt});
        const Estimate chance = ratingOf(Level(), trials).whole.chance;
        QCOMPARE(chance.value, 0.5);
        QVERIFY(chance.margin() >= chanceOf(15, 30).margin());
    }

    void tuningKeepsToItsRange()
    {
        Level level = storm(rings("x", "3", "4"), 2);
        level.rules.duration = 120;
        const auto tunedIn = [&](const SearchRange& range) {
            Progress progress;
            return tune(level, indexWalls(level), {}, parametersOf(level).first(), range, 30, progress).value;
        };
        QCOMPARE(tunedIn({4.2, 5.8, true}), 5);
        VERIFY_CONTAINS(errorFrom([&] { tunedIn({4.2, 4.8, true}); }), "no whole number from 4.2 to 4.8");
    }

    void tuningReachesATargetOrSaysThatNoneDoes()
    {
        Level level = storm(rings("x", "3", "4"), 20);
        level.rules.duration = 300;
        const Parameter count = parametersOf(level).first();
        const SearchRange range = usualRangeOf(count);
        QVERIFY(range.low == 5 && range.high == 80 && range.isWhole);
        Progress progress;
        QVERIFY(!tune(level, indexWalls(level), {}, count, {5, 10, true}, 30, progress).isReached);

        const Tuned tuned = tune(level, indexWalls(level), {}, count, range, 4, progress);
        QVERIFY(tuned.isReached);
        setParameter(level, count, Expression::of(tuned.value));
        QVERIFY(std::abs(rated(level, 90, {.seed = 1000}).whole.rating.value - 4) < 0.6);
    }

    void tuningLeavesAParameterThatMakesNoDifference()
    {
        const Level level = storm(rings("6", "3", "4"), 20.125);
        const Parameter idle = parametersOf(level).first();
        Progress progress;
        const double now = rated(level, 45).whole.rating.value;
        const Tuned tuned = tune(level, indexWalls(level), {}, idle, usualRangeOf(idle), now, progress);
        QVERIFY(tuned.isReached && tuned.value == 20.125);
    }

    void aLevelThatCannotBeWonOrNeverEndsIsNotRated()
    {
        VERIFY_CONTAINS(errorFrom([] { rated(causeway(10)); }), "cannot reach an exit");
        VERIFY_CONTAINS(errorFrom([] { rated(Level()); }), "no player");
        Level endless = storm(rings("x", "3", "4"), 1);
        endless.rules.duration = 1'000'000'000;
        VERIFY_CONTAINS(errorFrom([&] { rated(endless); }), "more than an hour");
    }

    void estimatesMatchPublishedIntervals()
    {
        const Estimate chance = chanceOf(8, 10); // Wilson's: from 0.490 to 0.943
        QVERIFY(std::abs(chance.low - 0.490) < 0.001 && std::abs(chance.high - 0.943) < 0.001);
        const Estimate mean = meanOf(std::array{9.0, 10.0, 11.0, 9.0, 11.0}); // t is 2.776 with 4 degrees of freedom
        QVERIFY(mean.value == 10 && std::abs(mean.margin() - 2.776 / std::sqrt(5)) < 0.02);
        QVERIFY(std::abs(meanOf(std::array{99.0, 101.0}).margin() - 12.706) < 0.02); // and with 1
    }
};

GLOAM_SUITE(RatingTest)

} // namespace gloam

#include "rating_test.moc"
