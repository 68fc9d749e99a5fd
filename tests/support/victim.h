// A second process of the test program, for tests that need one to be ended.
#pragma once

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace gloam::test {

/// It runs the current test again, with the current row of data. The test tells the two apart by isThisProcess().
class Victim : public QProcess {
public:
    explicit Victim(const QString& suite)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(dataVariable, qEnvironmentVariable("XDG_DATA_HOME"));
        environment.insert("TMPDIR", m_scratch.path());
        setProcessEnvironment(environment);
#ifdef Q_OS_WIN
        // In a console of its own, so that Ctrl+C there reaches no other process.
        constexpr unsigned createNoWindow = 0x08000000;
        setCreateProcessArgumentsModifier(
            [](CreateProcessArguments* arguments) { arguments->flags |= createNoWindow; });
#endif
        const QString row = QTest::currentDataTag();
        const QString test = QTest::currentTestFunction() + (row.isEmpty() ? row : ':' + row);
        start(QCoreApplication::applicationFilePath(), {suite, test});
    }

    static bool isThisProcess() { return qEnvironmentVariableIsSet(dataVariable); }
    /// Makes the victim write where the process that started it reads.
    static void shareUserData() { qputenv("XDG_DATA_HOME", qgetenv(dataVariable)); }

private:
    static constexpr auto dataVariable = "GLOAM_VICTIM_DATA";

    QTemporaryDir m_scratch; // it gets no chance to remove its own
};

} // namespace gloam::test
