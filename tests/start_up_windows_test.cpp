// What only the real programs show on Windows: which has a console, and what passes between it and a command.
#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <windows.h>

namespace gloam {

class WindowsStartUpTest : public QObject {
    Q_OBJECT

    static QString pathOf(const QString& program) { return QCoreApplication::applicationDirPath() + '/' + program; }

    static int subsystemOf(const QString& program)
    {
        QFile file(pathOf(program));
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(4096) : QByteArray(4096, 0);
        const auto* stub = reinterpret_cast<const IMAGE_DOS_HEADER*>(bytes.data());
        return reinterpret_cast<const IMAGE_NT_HEADERS*>(bytes.data() + stub->e_lfanew)->OptionalHeader.Subsystem;
    }

private Q_SLOTS:
    void onlyTheProgramForConsolesOpensOne()
    {
        QCOMPARE(subsystemOf("gloam.exe"), IMAGE_SUBSYSTEM_WINDOWS_GUI);
        QCOMPARE(subsystemOf("gloam.com"), IMAGE_SUBSYSTEM_WINDOWS_CUI);
    }

    void commandsTakePathsInAnyScriptAndPrintUtf8_data()
    {
        QTest::addColumn<QString>("program");
        for (const char* program : {"gloam.exe", "gloam.com"})
            QTest::newRow(program) << program;
    }

    void commandsTakePathsInAnyScriptAndPrintUtf8()
    {
        QFETCH(QString, program);
        const QTemporaryDir folder(QDir::tempPath() + "/уровни 迷宫 XXXXXX");
        QProcess gloam;
        const auto run = [&](const QStringList& arguments) {
            gloam.start(pathOf(program), arguments);
            return gloam.waitForFinished(test::patience) ? gloam.exitCode() : -1;
        };
        const QString maze = folder.filePath("متاهة 🦇.json");
        QCOMPARE(run({"maze", QDir::toNativeSeparators(maze), "--cells", "3x3"}), 0);
        QVERIFY(QFile::exists(maze));

        const QString missing = folder.filePath("ไม่มี.json");
        QCOMPARE(run({"render", QDir::toNativeSeparators(missing), folder.filePath("out.png")}), 2);
        VERIFY_CONTAINS(QString::fromUtf8(gloam.readAllStandardError()), missing);

        QCOMPARE(run({"--version"}), 0);
        QCOMPARE(gloam.readAllStandardOutput(), "gloam " GLOAM_VERSION "\n");
    }
};

GLOAM_SUITE(WindowsStartUpTest)

} // namespace gloam

#include "start_up_windows_test.moc"
