// Runs the suites of one test program, with no display, sound or contact with the user's files.
// `test_sim` runs them all; `test_sim WorldTest [Qt Test arguments]` runs one.
#include "tests/support/suite.h"
#include "tests/support/victim.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

std::vector<gloam::test::SuiteFactory>& gloam::test::suites()
{
    static std::vector<SuiteFactory> all;
    return all;
}

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, QFile::encodeName(home.path()));
#ifdef Q_OS_WIN
    // Windows heeds no such variables. Qt's folder for tests is shared, so one program must run at a time.
    QStandardPaths::setTestModeEnabled(true);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    if (!gloam::test::Victim::isThisProcess())
        QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)).removeRecursively();
#endif
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("SDL_AUDIODRIVER", "dummy");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("gloam");
    QApplication::setApplicationName("gloam-tests");

    QStringList arguments = QApplication::arguments();
    const QString only = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    arguments << "-nocrashhandler"; // with several suites in one process, Qt's handler loops for ever
    int ran = 0;
    int failures = 0;
    for (const auto make : gloam::test::suites()) {
        const auto suite = make();
        if (only.isEmpty() || QString(suite->metaObject()->className()).section("::", -1) == only) {
            failures += QTest::qExec(suite.get(), arguments);
            ++ran;
        }
    }
    return ran > 0 && failures == 0 ? 0 : 1;
}
