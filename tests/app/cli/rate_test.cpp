#include "tests/app/cli/run_gloam.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class RateCommandTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    const std::string m_ambush = m_folder.write(
        "ambush.json",
        levelWith("'rules': {'goal': 'boss', 'health': 10, 'laser': 'off'}, "
                  "'tokens': [{'kind': 'player', 'at': [200, 350]}], 'waves': [{'at': [200, 100], 'enemy': 'e'}], "
                  "'enemies': {'e': {'boss': true, 'phases': [{'name': 'Calm', 'time': 30, 'steps': []}, "
                  "{'name': 'Storm', 'time': 120, 'steps': "
                  "[{'do': 'fire', 'shape': 'ring', 'count': 400, 'speed': 8}]}]}}"));

private Q_SLOTS:
    void eachNamedPhaseHasItsOwnRating()
    {
        const QJsonDocument whole = runGloam({"rate", m_ambush, "--runs", "4"}).json();
        QCOMPARE(whole["runs"], 6);
        QCOMPARE(whole["win"], 0);
        QCOMPARE(whole["sections"][0]["name"], "Calm");
        QCOMPARE(whole["sections"][0]["rating"], 0);
        QCOMPARE(whole["sections"][1]["rating"], whole["rating"]);

        const QJsonDocument calm = runGloam({"rate", m_ambush, "--runs", "3", "--from", "Calm", "--alone"}).json();
        QCOMPARE(calm["win"], 1);
        QCOMPARE(calm["start_is_safe"], true);
    }

    void theRunThatItSavesIsLost()
    {
        const std::string replay = m_folder / "lost.json";
        QCOMPARE(runGloam({"rate", m_ambush, "--runs", "3", "--save", replay}).status, 0);
        QCOMPARE(runGloam({"simulate", m_ambush, "--ticks", "999", "--replay", replay}).json()["outcome"], "lost");
    }
};

GLOAM_SUITE(RateCommandTest)

} // namespace gloam

#include "rate_test.moc"
