#include "core/files/level_file.h"
#include "tests/app/cli/run_gloam.h"
#include "tests/support/files.h"
#include "tests/support/floor_levels.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class CheckCommandTest : public QObject {
    Q_OBJECT

    std::string saved(const std::string& name, const Level& level) const
    {
        saveLevel(level, m_folder / name);
        return m_folder / name;
    }

    Folder m_folder;

private Q_SLOTS:
    void onlyErrorsMakeItFail()
    {
        const std::string sound = saved("sound.json", crossingLevel({}));
        const std::string untidy = saved("untidy.json", crossingLevel({wallAlong({{9, 9}, {9, 9}})}));
        const Ran ran = runGloam({"check", sound, untidy});
        QCOMPARE(ran.status, 0);
        QCOMPARE(ran.results,
                 sound + ": no problems\n" + untidy + ": 9,9: warning: A wall has no length. [wall-zero-length]\n");
        QCOMPARE(runGloam({"check", sound, m_folder / "absent.json"}).status, 2);
    }

    void jsonNamesTheFileAndThePlaceOfEachProblem()
    {
        const std::string shut = saved("shut é.json", crossingLevel({wallAlong({{200, 0}, {200, 390}})}));
        const Ran ran = runGloam({"check", "--json", shut, saved("empty.json", Level())});
        QCOMPARE(ran.status, 1);
        const QJsonObject first = ran.json()[0].toObject();
        QCOMPARE(first["file"], toQt(shut));
        QCOMPARE(first["code"], "exit-unreachable");
        QCOMPARE(first["severity"], "error");
        QCOMPARE(first["at"], (QJsonArray{200, 395}));
        QVERIFY(ran.json()[1]["at"].isNull());
    }
};

GLOAM_SUITE(CheckCommandTest)

} // namespace gloam

#include "check_test.moc"
