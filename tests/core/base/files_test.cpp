#include "core/base/files.h"
#include "core/base/limits.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace gloam {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsSavedReadsBack()
    {
        const QString path = m_folder.filePath("salão 迷宫.json");
        const QByteArray bytes(200'000, 'x');
        saveFile(path, "old");
        saveFile(path, bytes);
        QCOMPARE(readFile(path), bytes);
    }

    void failuresNameTheFile()
    {
        const QString path = m_folder.filePath("nowhere/level.json");
        QVERIFY(test::errorFrom([&] { readFile(path); }).startsWith(path + ": cannot read it"));
        QVERIFY(test::errorFrom([&] { saveFile(path, "{}"); }).startsWith(path + ": cannot write it"));
        QVERIFY(test::errorFrom([&] { readFile(m_folder.path()); }).contains("cannot read it"));
    }

    void aFileOverTheLimitIsRefused()
    {
        QFile huge(m_folder.filePath("huge.json"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(limits::fileBytes + 1));
        QVERIFY(test::errorFrom([&] { readFile(huge.fileName()); }).contains("256 MiB"));
    }

private:
    QTemporaryDir m_folder;
};

GLOAM_SUITE(FilesTest)

} // namespace gloam

#include "files_test.moc"
