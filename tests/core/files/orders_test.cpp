#include "core/authoring/exchange/open_level.h"
#include "core/barrage/barrage.h"
#include "core/base/translate.h"
#include "core/files/level_file.h"
#include "core/sim/replays/level_hash.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gloam {

/// The orders that enemies followed in version 1, which are read as steps.
class OrdersTest : public QObject {
    Q_OBJECT

    static Level withPhases(const std::string& phases)
    {
        const Message level{R"json({"format": "gloam-level", "version": 1, "size": [400, 400],
            "tokens": [{"kind": "player", "at": [200, 390]}],
            "waves": [{"at": [-20, 50], "enemy": "e", "path": [[200, 90]], "sides": "both"}],
            "emitters": [{"at": [9, 9], "pattern": "p", "start": 50}],
            "patterns": {"p": {"params": {"a": "rand", "b": "a + rand"},
                               "steps": [{"do": "fire", "aim": "self", "angle": "9 * rand", "speed": "b / 9"}]}},
            "enemies": {"e": {"health": 4, "score": "random(0, 999)", "phases": %1}}})json"};
        Warnings warnings;
        return levelFromJson(level.arg(phases), warnings);
    }

private Q_SLOTS:
    /// The numbers are from version 1's `simulate`.
    void theyPlayAsTheyDid_data()
    {
        QTest::addColumn<QByteArray>("phases");
        QTest::addColumn<int>("bullets");
        QTest::addColumn<double>("checksum");
        QTest::addColumn<int>("score");
        const auto addRow = [](const char* name, int bullets, double checksum, int score, const char* phases) {
            QTest::newRow(name) << QByteArray(phases) << bullets << checksum << score;
        };
        addRow("no order twice in a tick", 399, 30505890.642538786, 1248, R"json(
            [{"once": [{"do": "path", "meanwhile": true}],
              "loop": [{"do": "fire", "pattern": "p"}, {"do": "enter"}, {"do": "fire", "pattern": "p"}]}])json");
        addRow("a wait that may be none", 239, 8849219.300941467, 120, R"json(
            [{"loop": [{"do": "wait", "ticks": "rand * 2"}, {"do": "fire", "pattern": "p"}]}])json");
        addRow("a move that waits for the last", 131, 2922964.1413707733, 120, R"json(
            [{"loop": [{"do": "fire", "pattern": "p"},
              {"do": "roam", "ticks": "if(rand < 0.5, 0, 7)", "meanwhile": true},
              {"do": "fire", "pattern": "p"}]}])json");
        addRow("whole ticks", 79, 976151.0376968384, 120, R"json(
            [{"loop": [{"do": "wait", "ticks": 2.7}, {"do": "wait", "ticks": "difficulty * 1.5"},
              {"do": "wait", "ticks": ""}, {"do": "fire", "pattern": "p"}]}])json");
        addRow("a phase that begins in a move", 21, 81534.53232192993, 431, R"json(
            [{"once": [{"do": "path", "ticks": 50}, {"do": "fire", "pattern": "p"}]},
              {"health": 0.8, "loop": [{"do": "fire", "pattern": "p"}, {"do": "dive", "ticks": 4}]}])json");
        addRow("parameters and a missing pattern", 3, 922.3875389099121, 120, R"json(
            [{"once": [{"do": "fire", "pattern": "gone"}, {"do": "roam", "ticks": 9},
              {"do": "fire", "pattern": "p", "params": {"a": "3 * rand"}, "direction": 20},
              {"do": "leave"}, {"do": "fire", "pattern": "p"}]}])json");
    }

    void theyPlayAsTheyDid()
    {
        QFETCH(QByteArray, phases);
        Warnings warnings;
        const Level level = levelFromJson(levelToJson(withPhases(phases.toStdString())), warnings);
        World world(level, indexWalls(level));
        const Points places = test::play(world, 120).barrage().bullets().places();
        double sum = 0;
        for (int k = 0; k < places.size(); ++k)
            sum += (k + 1) * (places[k].x + 2 * places[k].y);
        QTEST(world.bulletCount(), "bullets");
        QTEST(sum, "checksum");
        QTEST(int(world.player()->score), "score");
    }

    void aLoopThatAlwaysWaitsBecomesAPlainRepeat()
    {
        const Level level = withPhases(R"([{"once": [{"do": "roam"}],
            "loop": [{"do": "fire", "pattern": "p", "properties": [1]}, {"do": "wait", "ticks": "9 + difficulty"}]}])");
        const Step gun{.kind = StepKind::Start, .pattern = "p", .properties = {"[1]"}};
        const Step pause{.kind = StepKind::Wait, .ticks = {"9 + difficulty"}};
        const Phase phase{.steps = {{.kind = StepKind::Roam}, {.kind = StepKind::Repeat, .steps = {gun, pause}}}};
        QVERIFY(level.enemies.value("e").phases == List{phase});
    }

    void theOldHashOutlastsAChangeThatIsSavedAndTakenBack()
    {
        const Level original = withPhases(R"([{"once": [{"do": "roam"}]}])");
        Level changed = original;
        changed.rules.health += 1;
        Warnings warnings;
        changed = levelFromJson(levelToJson(changed), warnings);
        QVERIFY(!hashesOf(changed).inVersion1);
        changed.rules.health -= 1;
        QCOMPARE(hashesOf(changed).inVersion1.value_or(0), hashesOf(original).inVersion1.value());
    }

    void aMapThatVersion1ExportedKeepsItsEnemiesAndItsHash()
    {
        const Message map{R"json({"type": "map", "orientation": "orthogonal", "width": 9, "height": 9,
            "tilewidth": 16, "tileheight": 16, "layers": [{"type": "objectgroup", "objects": [
                {"id": 1, "class": "player", "point": true, "x": 20, "y": 20}]}],
            "properties": [{"name": "gloam_version", "type": "int", "value": 1},
                           {"name": "enemies", "type": "string", "value": "%1"}]})json"};
        const char* enemies = R"({\"e\": {\"phases\": [{\"once\": [{\"do\": \"roam\"}]}]}})";
        const Level level = openLevel(map.arg(enemies), "guard.tmj").level;
        QCOMPARE(level.enemies.value("e").phases.value(0).steps.value(0).kind, StepKind::Roam);
        QCOMPARE(hashesOf(level).inVersion1.value_or(0), std::uint64_t{0x64bb2de1ad78cce1});
    }
};

GLOAM_SUITE(OrdersTest)

} // namespace gloam

#include "orders_test.moc"
