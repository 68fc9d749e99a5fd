#include "core/base/files.h"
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

class PosixFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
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

GLOAM_SUITE(PosixFilesTest)

} // namespace gloam

#include "files_posix_test.moc"
