#include "core/files/level_file.h"
#include "tests/app/cli/run_gloam.h"
#include "tests/support/floor_levels.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace gloam {

using namespace test;

class CheckCommandTest : public QObject {
    Q_OBJECT

    QString saved(const QString& name, const Level& level) const
    {
        saveLevel(level, m_folder.filePath(name));
        return m_folder.filePath(name);
    }

    QTemporaryDir m_folder;

private slots:
    void onlyErrorsMakeItFail()
    {
        const QString sound = saved("sound.json", crossingLevel({}));
        const QString untidy = saved("untidy.json", crossingLevel({wallAlong({{9, 9}, {9, 9}})}));
        const Ran ran = runGloam({"check", sound, untidy});
        QCOMPARE(ran.status, 0);
        QCOMPARE(ran.results,
                 sound + ": no problems\n" + untidy + ": 9,9: warning: A wall has no length. [wall-zero-length]\n");
        QCOMPARE(runGloam({"check", sound, m_folder.filePath("absent.json")}).status, 2);
    }

    void jsonNamesTheFileAndThePlaceOfEachProblem()
    {
        const QString shut = saved("shut é.json", crossingLevel({wallAlong({{200, 0}, {200, 390}})}));
        const Ran ran = runGloam({"check", "--json", shut, saved("empty.json", Level())});
        QCOMPARE(ran.status, 1);
        const QJsonObject first = ran.json()[0].toObject();
        QCOMPARE(first["file"], shut);
        QCOMPARE(first["code"], "exit-unreachable");
        QCOMPARE(first["severity"], "error");
        QCOMPARE(first["at"], (QJsonArray{200, 395}));
        QVERIFY(ran.json()[1]["at"].isNull());
    }
};

GLOAM_SUITE(CheckCommandTest)

} // namespace gloam

#include "check_test.moc"
