// What only the real program shows: how it starts, and what it does before any command.
#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/resource.h>

namespace gloam {

class StartUpTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_messages;

    /// With no display. Returns the exit status, or -1 if a signal ended it.
    int run(const QStringList& arguments, rlim_t largestFile = RLIM_INFINITY)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM"})
            environment.remove(name);
        environment.insert("LANGUAGE", "en");
        QProcess gloam;
        gloam.setProcessEnvironment(environment);
        gloam.setWorkingDirectory(m_folder.path());
        gloam.setChildProcessModifier([largestFile] {
            const rlimit limit{largestFile, largestFile};
            setrlimit(RLIMIT_FSIZE, &limit);
        });
        gloam.start(QCoreApplication::applicationDirPath() + "/gloam", arguments);
        const bool hasExited = gloam.waitForFinished(test::patience) && gloam.exitStatus() == QProcess::NormalExit;
        m_messages = QString::fromUtf8(gloam.readAllStandardError());
        return hasExited ? gloam.exitCode() : -1;
    }

private Q_SLOTS:
    void withNoDisplayAWindowIsAnErrorThatNamesTheCause()
    {
        for (const QStringList& arguments :
             {QStringList{}, {"play"}, {"-session", "1_2"}, {"-session", "1_2", "play"}}) {
            QCOMPARE(run(arguments), 2);
            QVERIFY2(m_messages.startsWith("gloam: cannot open a window"), qPrintable(m_messages));
        }
        QCOMPARE(run({"play", "-platform", "nonsense"}), 2);
        QVERIFY2(m_messages.contains("nonsense"), qPrintable(m_messages));
    }

    void qtsOwnOptionsAreAcceptedAnywhere()
    {
        QCOMPARE(run({"-platform", "offscreen", "maze", "-reverse", "a.json", "--cells", "3x3", "--style=fusion"}), 0);
        QVERIFY(QFile::exists(m_folder.filePath("a.json")));
        QCOMPARE(run({"check", "a.json", "-platform"}), 2);
    }

    void aCommandThatDecodesNoSoundLoadsNoSdl()
    {
        qputenv("LD_DEBUG", "files");
        const int status = run({"pattern", ":/patterns/ring.json", "--ticks", "1"});
        qunsetenv("LD_DEBUG");
        QCOMPARE(status, 0);
        if (!m_messages.contains("libQt6Core"))
            QSKIP("This system's loader does not say what it loads.");
        QVERIFY(!m_messages.contains("libSDL2"));
    }

    void aWritePastTheLimitOnFileSizeIsAnError()
    {
        QCOMPARE(run({"maze", "big.json", "--cells", "40x40"}, 4096), 2);
        QVERIFY2(m_messages.contains("big.json"), qPrintable(m_messages));
        QVERIFY(QDir(m_folder.path()).entryList({"big*"}).isEmpty());
    }
};

GLOAM_SUITE(StartUpTest)

} // namespace gloam

#include "start_up_posix_test.moc"
