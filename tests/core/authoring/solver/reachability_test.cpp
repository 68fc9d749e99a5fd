#include "core/authoring/solver/goal_field.h"
#include "core/base/angles.h"
#include "core/base/random.h"
#include "core/sim/player_rules.h"
#include "tests/support/floor_levels.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class ReachabilityTest : public QObject {
    Q_OBJECT

    static Reachability explore(const Level& level) { return {level, indexWalls(level), level.tokens[0], Progress()}; }
    static bool reachesExit(const Level& level) { return explore(level).reaches(level.tokens[1].id); }

    static Level randomThicket(int seed)
    {
        Random random(seed);
        List<Wall> walls;
        while (walls.size() < 50) {
            const Vec2 from{random.between(100, 300), random.between(-20, 420)};
            const Vec2 to = from + heading(random.between(0, 360)) * random.between(0, 70);
            if (std::abs(to.x - 200) < 130)
                walls.append(wallAlong({from, to}));
        }
        Level level = crossingLevel(walls);
        level.tokens[0].radius = random.between(8, 26);
        return level;
    }

    /// Floods the points of a 2 px grid at which a circle of `radius` fits.
    static bool gridReachesExit(const WallIndex& walls, double radius)
    {
        std::vector<bool> isSeen(201 * 201);
        std::vector<Vec2> frontier{{40, 200}};
        while (!frontier.empty()) {
            const Vec2 at = frontier.back();
            frontier.pop_back();
            if (isSeen[int(at.y) / 2 * 201 + int(at.x) / 2] || !walls.fits(at, radius))
                continue;
            isSeen[int(at.y) / 2 * 201 + int(at.x) / 2] = true;
            frontier.insert(frontier.end(), {at + Vec2{2, 0}, at - Vec2{2, 0}, at + Vec2{0, 2}, at - Vec2{0, 2}});
        }
        return isSeen[100 * 201 + 180];
    }

    /// Empty if no way to an exit is found.
    static std::optional<GoalField> fieldOf(const Level& level)
    {
        const Reachability reach = explore(level);
        const Course course(reach.settled(), Difficulty::Normal, reach, Progress());
        const std::vector<Facts> itinerary = findItinerary(course, Errands::Needed, Progress());
        return itinerary.empty() ? std::nullopt : std::optional(GoalField(course, itinerary));
    }

    static double walkLeft(const GoalField& field, Vec2 at, const Strings& keys)
    {
        Facts facts;
        for (const Course::Fact& fact : field.course().facts())
            facts.push_back(keys.contains(fact.name));
        return field.distance(field.stageWith(facts).value(), at);
    }

    /// Keeps moving to the nearby place with the least distance left, shunning those it has been to.
    static bool descendsToExit(const Level& level)
    {
        const WallIndex walls = indexWalls(level);
        const GoalField field = fieldOf(level).value();
        const Token& player = level.tokens[0];
        Vec2 at = player.at;
        Strings keys;
        OpenDoors open;
        QHash<int, int> visits;
        const auto visitsAt = [&](Vec2 place) -> int& { return visits[int(place.y / 4) * 100 + int(place.x / 4)]; };
        const auto cost = [&](const Slide& move) { return walkLeft(field, move.at, keys) + 4 * visitsAt(move.at); };
        for (int tick = 0; tick < 400; ++tick) {
            std::array<Slide, 16> moves;
            for (int k = 0; k < 16; ++k)
                moves[k] = walls.slideCircle(at, heading(22.5 * k) * 4, player.radius, open);
            const Slide best = std::ranges::min(moves, {}, cost);
            at = best.at;
            ++visitsAt(at);
            for (const Wall& wall : level.walls) {
                if (best.doors.contains(wall.id) && (wall.door->key.empty() || keys.contains(wall.door->key)))
                    open.insert(wall.id);
            }
            for (const Token& token : level.tokens.mid(2)) {
                if (distance(at, token.at) <= player.radius + token.radius)
                    keys.append(token.key);
            }
            if (distance(at, level.tokens[1].at) <= player.radius + level.tokens[1].radius)
                return true;
        }
        return false;
    }

private Q_SLOTS:
    void aGapMustBeWiderThanThePlayer()
    {
        for (const double gap : {19.5, 20.0, 20.002, 20.5}) {
            const Vec2 end{200, 200};
            const List<List<Wall>> cases{
                {wallAlong({{150, 0}, end}), wallAlong({end + Vec2{0.6, 0.8} * gap, {260, 400}})},
                {wallAlong({{200, 0}, {200, 400 - gap}})},
                {wallAlong({{200, 0}, end}), wallAlong({{100, 400}, end + Vec2{-20, gap}, end + Vec2{90, gap}})}};
            for (const List<Wall>& walls : cases) {
                const Level level = crossingLevel(walls);
                const Reachability reach = explore(level);
                QCOMPARE(reach.reaches(level.tokens[1].id), gap > 20);
                const std::optional<Obstacle> obstacle = reach.obstacleBefore(level.tokens[1].id);
                QVERIFY(gap > 20 ? !obstacle : qFuzzyCompare(reach.walkways().widthOf(obstacle.value()), gap));
            }
        }
    }

    void theWidestOfTheNarrowWaysIsNamed()
    {
        const Level level = crossingLevel({wallAlong({{200, 5}, {200, 100}}), wallAlong({{200, 118}, {200, 300}}),
                                           wallAlong({{200, 312}, {200, 400}})});
        QCOMPARE(explore(level).obstacleBefore(level.tokens[1].id).value().span.box(), (Box{{200, 100}, {200, 118}}));
    }

    void aWalledInExitHasNothingToBlame()
    {
        const Level level = crossingLevel({wallAlong({{200, -9}, {200, 409}})});
        QVERIFY(!reachesExit(level));
        QVERIFY(!explore(level).obstacleBefore(level.tokens[1].id));
        QVERIFY(!fieldOf(level));
    }

    void onlyWhatBlocksMovementIsInTheWay()
    {
        Level level = crossingLevel({wallAlong({{200, 0}, {200, 400}})});
        level.walls[0].blocks = Blocks::Light | Blocks::Bullets;
        QVERIFY(reachesExit(level));
    }

    void aTokenIsTouchedFromAsFarAsTheGameAllows()
    {
        QVERIFY(reachesExit(crossingLevel({wallAlong({{360, 0}, {360, 400}})})));
        QVERIFY(!reachesExit(crossingLevel({wallAlong({{359, 0}, {359, 400}})})));
        // In a notch that the player can only lean into.
        const auto notch = [](double mouth) {
            return crossingLevel({wallAlong({{mouth, 0}, {mouth, 192}, {400, 192}}),
                                  wallAlong({{mouth, 400}, {mouth, 208}, {400, 208}})});
        };
        QVERIFY(reachesExit(notch(346.1)));
        QVERIFY(!reachesExit(notch(345.9)));
    }

    void aKeyDoesNotOpenTheDoorThatItLiesBehind()
    {
        const Level level =
            crossingLevel({doorAlong({{200, 0}, {200, 400}}, "red")}, {tokenAt(TokenKind::Key, {205, 50}, "red")});
        QVERIFY(!reachesExit(level));
        QCOMPARE(explore(level).obstacleBefore(level.tokens[2].id).value().door, level.walls[0].id);
    }

    /// The exit is behind a wall with a slit in it. Brute force tries the places on the player's side.
    void aTokenIsTouchedThroughASlitExactlyWhenSomePlaceSeesIt()
    {
        int reached = 0;
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const double x = random.between(346, 359);
            const double slit = random.between(185, 212);
            const double width = random.between(0.5, 3);
            const Level level =
                crossingLevel({wallAlong({{x, 0}, {x, slit}}), wallAlong({{x, slit + width}, {x, 400}})});
            const WallIndex walls = indexWalls(level);
            const Vec2 exit = level.tokens[1].at;
            const auto isSeenWithin = [&](double reach) {
                for (int step = 0; step < 3600; ++step) {
                    const Vec2 place = exit + heading(step / 10.0) * reach;
                    if (place.x < x && walls.fits(place, 10) && isUnobstructed(walls, {}, exit, place))
                        return true;
                }
                return false;
            };
            const bool isReached = reachesExit(level);
            reached += int(isReached);
            QVERIFY2(isSeenWithin(isReached ? 20.1 : 20) == isReached, std::to_string(seed).c_str());
        }
        QVERIFY(reached > 10 && reached < 50);
    }

    void keysMustComeBeforeTheirDoors()
    {
        const List<Wall> doors{doorAlong({{150, 0}, {150, 400}}, "red"), doorAlong({{250, 0}, {250, 400}}, "blue")};
        const auto withKeys = [&](double red, double blue) {
            return crossingLevel(
                doors, {tokenAt(TokenKind::Key, {red, 50}, "red"), tokenAt(TokenKind::Key, {blue, 350}, "blue")});
        };
        QVERIFY(reachesExit(withKeys(80, 200)));
        QVERIFY(descendsToExit(withKeys(80, 200)));
        QVERIFY(!reachesExit(withKeys(200, 80)));
        const Level level = withKeys(80, 300);
        QCOMPARE(explore(level).obstacleBefore(level.tokens[1].id).value().door, level.walls[1].id);
    }

    void anOpenDoorWidensTheGapBesideIt()
    {
        QVERIFY(reachesExit(crossingLevel({wallAlong({{200, 0}, {200, 190}}), doorAlong({{200, 197}, {200, 208}}),
                                           wallAlong({{200, 215}, {200, 400}})})));
    }

    void aDoorThatCannotBeTouchedStaysShut()
    {
        const Level level =
            crossingLevel({wallAlong({{200, 0}, {200, 192}, {250, 192}}), doorAlong({{230, 192}, {230, 208}}),
                           wallAlong({{200, 400}, {200, 208}, {250, 208}})});
        QVERIFY(explore(level).doors().ids().isEmpty());
    }

    void thicketsAgreeWithAFloodOfAFineGrid()
    {
        int reached = 0;
        for (int seed = 0; seed < 80; ++seed) {
            const Level level = randomThicket(seed);
            const bool isReached = reachesExit(level);
            reached += int(isReached);
            // The grid can be wrong by half a cell's diagonal, so it is given the benefit of the doubt both ways.
            const double radius = level.tokens[0].radius + (isReached ? -1.5 : 0.1);
            QVERIFY2(gridReachesExit(indexWalls(level), radius) == isReached, std::to_string(seed).c_str());
        }
        QVERIFY(reached > 15 && reached < 65);
    }

    void aLargePlayerIsKeptOutByAFinelyDrawnRing()
    {
        for (const double opening : {119.9, 120.1}) {
            const double half = angleOf({std::sqrt(700 * 700 - opening * opening / 4), opening / 2});
            Points arc;
            for (int k = 0; k <= 2000; ++k)
                arc.append(Vec2{1100, 1000} + heading(33 + half + (360 - 2 * half) * k / 2000) * 700);
            Level level = crossingLevel({wallAlong(arc)});
            level.size = {2200, 2000};
            level.tokens[0].radius = 60;
            level.tokens[1].at = {1100, 1000};
            QCOMPARE(reachesExit(level), opening > 120);
        }
    }

    void theFieldLeadsThroughThickets()
    {
        for (int seed = 0; seed < 80; ++seed) {
            const Level level = randomThicket(seed);
            QVERIFY2(!reachesExit(level) || descendsToExit(level), std::to_string(seed).c_str());
        }
    }

    void theFieldPassesByKeysThatAreNotNeeded()
    {
        Level level = crossingLevel({}, {tokenAt(TokenKind::Key, {40, 20}, "spare")});
        level.size = {3000, 3000};
        level.tokens[1].at = {2900, 2500};
        const double straight = distance(level.tokens[0].at, level.tokens[1].at);
        const double walk = walkLeft(fieldOf(level).value(), level.tokens[0].at, {});
        QVERIFY(walk >= straight && walk < 1.05 * straight);
    }
};

GLOAM_SUITE(ReachabilityTest)

} // namespace gloam

#include "reachability_test.moc"
