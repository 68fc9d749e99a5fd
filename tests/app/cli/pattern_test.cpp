#include "core/base/files.h"
#include "tests/app/cli/run_gloam.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace gloam {

class PatternCommandTest : public QObject {
    Q_OBJECT

    test::Ran runBulletml(const std::string& speed, const Strings& options) const
    {
        const std::string path = m_folder / "shot.xml";
        saveFile(path, "<bulletml><action label='top'><fire><speed>" + speed +
                           "</speed><bullet/></fire></action></bulletml>");
        return test::runGloam(Strings{"pattern", path, "--ticks", "1000"} + options);
    }

    test::Folder m_folder;

private Q_SLOTS:
    void bulletsFlyAtTheTargetWithNoArenaToLeave()
    {
        const test::Ran ran =
            runBulletml("$rank + 8 * $rand", {"--rank", "1", "--rand", "0.25", "--target", "-5,0", "--bullets"});
        QCOMPARE(ran.json()["bullet_count"], 1);
        QCOMPARE(ran.json()["bullets"][0], QJsonValue(QJsonArray{-3000, 0}));
    }

    void theRankFollowsTheDifficulty()
    {
        QCOMPARE(runBulletml("$rank", {"--difficulty", "easy", "--bullets"}).json()["bullets"][0][1], 250);
    }

    void aPatternFileRunsToo()
    {
        const test::Ran ran = test::runGloam({"pattern", ":/patterns/ring.json", "--ticks", "1"});
        QCOMPARE(ran.json()["bullet_count"], 22);
        QVERIFY(ran.json()["bullets"].isUndefined());
    }

    void aFaultInTheRunNamesTheFile()
    {
        const test::Ran ran = runBulletml("1 / 0", {});
        QCOMPARE(ran.status, 2);
        QVERIFY(test::contains(ran.messages, "shot.xml") && ran.results.empty());
    }
};

GLOAM_SUITE(PatternCommandTest)

} // namespace gloam

#include "pattern_test.moc"
