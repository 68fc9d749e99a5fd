#include "core/files/level_file.h"
#include "core/level/wiring.h"
#include "core/sim/replays/level_hash.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class WiringTest : public QObject {
    Q_OBJECT

    static std::string zoneWith(const std::string& members)
    {
        return "'zones': [{'points': [[0, 0], [9, 0], [0, 9]], " + members + "}]";
    }

    static Level wired()
    {
        return opened(levelWith(zoneWith("'sets': 'gate'") + R"(,
            'walls': [{'points': [[0, 0], [9, 9]], 'when': 'gate==0 &&  gateway', 'spin': 1, 'moves_when': 'tick > bonuses_left'}],
            'emitters': [{'at': [1, 1], 'pattern': 'p', 'params': {'n': '2 * gate'}}],
            'patterns': {'p': {'params': {'n': 1}, 'steps': [{'do': 'wait', 'ticks': 'n + gate + lamp'}]},
                         'own': {'params': {'gate': 1}, 'steps': [{'do': 'wait', 'ticks': 'gate'}]}})"))
            .level;
    }

private Q_SLOTS:
    void variablesAndBuiltInNamesAreNoSignals()
    {
        QCOMPARE(signalsSetBy(wired()), Strings{"gate"});
        QCOMPARE(signalsReadBy(wired()), (Strings{"gate", "gateway", "lamp"}));
    }

    void aRenameFollowsWholeNamesAndSparesVariables()
    {
        Level level = wired();
        renameSignal(level, "gate", "门");
        QCOMPARE(level.zones[0].sets, "门");
        QCOMPARE(level.walls[0].when.text, "门==0 &&  gateway");
        QCOMPARE(level.emitters[0].params["n"].text, "2 * 门");
        QCOMPARE(level.patterns["p"].steps[0].ticks.text, "n + 门 + lamp");
        QCOMPARE(level.patterns["own"].steps[0].ticks.text, "gate");
    }

    void aRenameThatWouldChangeAMeaningIsRefused()
    {
        for (const char* name : {"n", "tick", "sin", "player_x", "enemies_left", "two words", ""}) {
            Level level = wired();
            VERIFY_CONTAINS(errorFrom([&] { renameSignal(level, "gate", name); }), "“" + std::string(name) + "”");
            QCOMPARE(level, wired());
        }
    }

    void onlyASignalThatAGuestSetsAndReadsBecomesItsOwn()
    {
        Level host = wired();
        QCOMPARE(withOwnSignals(wired(), host).walls[0].when.text, "gate_2==0 &&  gateway");
        QCOMPARE(withOwnSignals({.zones = host.zones}, host).zones[0].sets, "gate");
        QCOMPARE(withOwnSignals({.walls = host.walls}, host).walls, host.walls);
        renameSignal(host, "gate", "gate_2");
        QCOMPARE(withOwnSignals(host, host).zones[0].sets, "gate_3");
    }

    void aSourceThatReadsItsOwnSignalStillDrivesTheOldDoor()
    {
        Fragment host{.zones = wired().zones, .waves = {Wave{.enemy = "guard"}}};
        host.zones[0].when = {"gate == 0"};
        host.waves[0].when = {"alarm == 0"};
        host.enemies["guard"].sight = Sight();
        host.enemies["guard"].sets = "alarm";
        const Fragment copy = withOwnSignals(host, host);
        QCOMPARE(signalsIn(copy), (Strings{"gate", "alarm"}));
        host.walls = wired().walls;
        QCOMPARE(withOwnSignals(host, host).zones[0].when.text, "gate_2 == 0");
    }

    void noTwoCopiesShareASignal()
    {
        const Fragment host{.lights = {Light{{.when = {"gate_3"}}}}};
        Strings names;
        for (const Fragment& copy : copiesWithOwnSignals(wired(), host, 4))
            names += signalsSetBy(copy);
        QCOMPARE(names, (Strings{"gate", "gate_2", "gate_4", "gate_5"}));
    }

    void version1StillRefusesAnUnknownName()
    {
        for (const char* members :
             {"'patterns': {'p': {'steps': [{'do': 'wait', 'ticks': 'rnak'}]}}",
              "'waves': [{'at': [1, 1], 'count': 'rnak'}]", "'enemies': {'e': {'health': 'rnak'}}",
              "'enemies': {'e': {'phases': [{'once': [{'do': 'wait', 'ticks': 'rnak'}]}]}}",
              "'emitters': [{'at': [1, 1], 'params': {'n': 'rnak'}}]"}) {
            QCOMPARE(signalsReadBy(opened(levelWith(members)).level), Strings{"rnak"});
            VERIFY_CONTAINS(errorFrom([&] { opened(replaced(levelWith(members), ": 2,", ": 1,")); }),
                            "unknown name “rnak”");
        }
    }

    void aFaultyConditionOrNameIsRefusedWithItsPlace()
    {
        const auto refusal = [](const std::string& members) {
            return errorFrom([&] { opened(levelWith(zoneWith(members))); });
        };
        VERIFY_CONTAINS(refusal("'when': 'a =='"), "zones[0].when: a number or a name is missing");
        VERIFY_CONTAINS(refusal("'moves_when': 'player_x'"), "zones[0].moves_when: unknown name");
        VERIFY_CONTAINS(refusal("'sets': 'tick'"), "zones[0].sets: “tick” has a meaning");
    }

    void whatOnlyHurtsOrHidesThePlayerCountsForTheHash()
    {
        const auto hashWith = [](const std::string& keys, const std::string& enemy) {
            return hashOf(
                opened(levelWith("'walls': [{'points': [[0, 0], [9, 9]], " + keys + "}], " +
                                 "'waves': [{'at': [1, 1], 'enemy': 'e'}], 'enemies': {'e': {" + enemy + "}}"))
                    .level);
        };
        QVERIFY(hashWith("'blocks': [], 'hurts': true", "") != hashWith("'blocks': []", ""));
        QVERIFY(hashWith("'blocks': ['light']", "'sight': {}") != hashWith("'blocks': []", "'sight': {}"));
        QCOMPARE(hashWith("'blocks': ['light']", ""), hashWith("'blocks': []", ""));
    }
};

GLOAM_SUITE(WiringTest)

} // namespace gloam

#include "wiring_test.moc"
