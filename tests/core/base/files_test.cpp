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

    void aWriteThatIsCutShortNamesTheCauseAndKeepsTheOldFile()
    {
        const std::string path = fromQt(m_folder.filePath("limited.json"));
        saveFile(path, "old");
        for (const int size : {5'000, 500'000}) {
            const std::string error = errorUnderSizeLimit(path, std::string(size, 'x'));
            QCOMPARE(error, path + ": cannot write it: " + fromQt(qt_error_string(EFBIG)));
            QCOMPARE(readFile(path), "old");
        }
    }

    void aPipeIsWrittenToAndStaysAPipe()
    {
        const std::string path = fromQt(m_folder.filePath("pipe"));
        QCOMPARE(mkfifo(path.c_str(), 0600), 0);
        QFile reader;
        QVERIFY(reader.open(::open(path.c_str(), O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly, QFile::AutoCloseHandle));
        saveFile(path, "through");
        QCOMPARE(reader.readAll(), "through");
        QVERIFY(!QFileInfo(toQt(path)).isFile());
    }

    void aFileOverTheLimitIsRefused()
    {
        QFile huge(m_folder.filePath("huge.json"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(limits::fileBytes + 1));
        VERIFY_CONTAINS(test::errorFrom([&] { readFile(fromQt(huge.fileName())); }), "256 MiB");
    }

private:
    static std::string errorUnderSizeLimit(const std::string& path, const std::string& bytes)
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
