// Each test ends a second process of this program in the middle of its work.
#include "app/play/app_host.h"
#include "app/play/game.h"
#include "app/play/shutdown.h"
#include "app/settings/settings.h"
#include "core/formats/level_file.h"
#include "editor/document/autosave.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"
#include "tests/support/victim.h"

#include <QThread>

#include <csignal>

namespace gloam {

class ShutdownTest : public QObject {
    Q_OBJECT

    static void endBy(const QString& way)
    {
        if (way == "logout")
            QCoreApplication::quit();
        else if (way == "lost display")
            std::exit(1);
        else if (way == "exception")
            throw std::bad_variant_access();
        else if (way == "no memory")
            throw std::bad_alloc();
        else if (way == "exception on a thread")
            QThreadPool::globalInstance()->start([] { throw Error("planned"); });
        else
            std::raise(way.toInt());
    }

    /// Edits a level, plays a run, and is ended while it asks whether to save.
    static void workUntilEnded(const QString& way)
    {
        test::Victim::shareUserData();
        for (const int number : {SIGTERM, SIGINT, SIGHUP})
            std::signal(number, SIG_DFL); // whatever started the tests may ignore some
        // The program's own kind of application takes the place of the tests'. This function never returns.
        std::destroy_at(qApp);
        int count = 0;
        const Application application(count, nullptr);
        Application::setApplicationName("gloam-tests");
        SettingsStore settings;
        AppHost host(settings);
        EditorWindow window(host);
        const auto start = [&] {
            window.show();
            host.openGame();
            for (QWidget* widget : QApplication::topLevelWidgets()) {
                if (auto* game = qobject_cast<Game*>(widget)) {
                    game->start(PlayableLevel::open(shippedLevels().first()));
                    game->gameScreen()->tick();
                }
            }
            window.document().edit("Rename", [](Level& level) { level.name = "Unsaved"; });
            QTimer::singleShot(0, &window, [&] { endBy(way); });
            window.close();
        };
        runKeepingWork(start, [&] {
            window.keepWork();
            host.closeGame();
        });
        std::_Exit(0); // before a destructor can keep anything
    }

private slots:
    void theEditAndTheRunAreKept_data()
    {
        QTest::addColumn<QString>("way");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("message");
        for (const auto& [name, number] : {std::pair("SIGTERM", SIGTERM), {"SIGINT", SIGINT}, {"SIGHUP", SIGHUP}})
            QTest::newRow(name) << QString::number(number) << number << QByteArray();
        for (const auto& [way, status, message] : {std::tuple("logout", 0, ""),
                                                   {"lost display", 1, ""},
                                                   {"exception", 2, "variant"},
                                                   {"no memory", 2, "not enough memory"},
                                                   {"exception on a thread", 2, "planned"}})
            QTest::newRow(way) << way << status << QByteArray(message);
    }

    void theEditAndTheRunAreKept()
    {
        QFETCH(QString, way);
        QFETCH(int, status);
        QFETCH(QByteArray, message);
        if (test::Victim::isThisProcess())
            return workUntilEnded(way);

        test::forgetUserData();
        test::Victim victim("ShutdownTest");
        QVERIFY(victim.waitForFinished(300'000));
        QCOMPARE(victim.exitCode(), status);
        QVERIFY(victim.readAllStandardError().contains(message));

        const auto abandoned = RecoverySlot::abandoned();
        QCOMPARE(abandoned.size(), 1U);
        QCOMPARE(abandoned.front()->read().level.name, "Unsaved");
        const std::uint64_t level = PlayableLevel::open(shippedLevels().first()).hashes.current;
        QVERIFY(QFile::exists(ScoreBook().replayPath(level, Difficulty::Normal, KeptRun::Last)));
    }

    void cleanup() { test::forgetUserData(); }
};

GLOAM_SUITE(ShutdownTest)

} // namespace gloam

#include "shutdown_test.moc"
