#include "core/base/files.h"
#include "core/base/limits.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace gloam {

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatIsSavedReadsBack()
    {
        const std::string path = fromQt(m_folder.filePath("salão 迷宫.json"));
        const std::string bytes(200'000, 'x');
        saveFile(path, "old");
        saveFile(path, bytes);
        QCOMPARE(readFile(path), bytes);
    }

    void failuresNameTheFile()
    {
        const std::string path = fromQt(m_folder.filePath("nowhere/level.json"));
        QVERIFY(test::errorFrom([&] { readFile(path); }).starts_with(path + ": cannot read it"));
        QVERIFY(test::errorFrom([&] { saveFile(path, "{}"); }).starts_with(path + ": cannot write it"));
        VERIFY_CONTAINS(test::errorFrom([&] { readFile(fromQt(m_folder.path())); }), "cannot read it");
    }

    void aFileOverTheLimitIsRefused()
    {
        QFile huge(m_folder.filePath("huge.json"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(limits::fileBytes + 1));
        VERIFY_CONTAINS(test::errorFrom([&] { readFile(fromQt(huge.fileName())); }), "256 MiB");
    }

private:
    QTemporaryDir m_folder;
};

GLOAM_SUITE(FilesTest)

} // namespace gloam

#include "files_test.moc"
