#include "core/base/files.h"
#include "core/base/limits.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QTemporaryDir>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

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

    void aWriteThatIsCutShortNamesTheCauseAndKeepsTheOldFile()
    {
        const QString path = m_folder.filePath("limited.json");
        saveFile(path, "old");
        for (const int size : {5'000, 500'000}) {
            const QString error = errorUnderSizeLimit(path, QByteArray(size, 'x'));
            QCOMPARE(error, path + ": cannot write it: " + qt_error_string(EFBIG));
            QCOMPARE(readFile(path), "old");
        }
    }

    void aPipeIsWrittenToAndStaysAPipe()
    {
        const QString path = m_folder.filePath("pipe");
        QCOMPARE(mkfifo(QFile::encodeName(path), 0600), 0);
        QFile reader;
        QVERIFY(reader.open(::open(QFile::encodeName(path), O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly,
                            QFile::AutoCloseHandle));
        saveFile(path, "through");
        QCOMPARE(reader.readAll(), "through");
        QVERIFY(!QFileInfo(path).isFile());
    }

    void aFileOverTheLimitIsRefused()
    {
        QFile huge(m_folder.filePath("huge.json"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(limits::fileBytes + 1));
        QVERIFY(test::errorFrom([&] { readFile(huge.fileName()); }).contains("256 MiB"));
    }

private:
    static QString errorUnderSizeLimit(const QString& path, const QByteArray& bytes)
    {
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        const QScopeGuard restore([&] {
            setrlimit(RLIMIT_FSIZE, &before);
            std::signal(SIGXFSZ, handler);
        });
        const rlimit limited{4096, before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limited);
        return test::errorFrom([&] { saveFile(path, bytes); });
    }

    QTemporaryDir m_folder;
};

GLOAM_SUITE(FilesTest)

} // namespace gloam

#include "files_test.moc"
