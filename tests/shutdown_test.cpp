// Each test ends a second process of this program in the middle of its work.
#include "app/desktop/game_window.h"
#include "app/run_window.h"
#include "app/shutdown.h"
#include "core/files/level_file.h"
#include "editor/document/autosave.h"
#include "tests/editor/window/editor_rig.h"
#include "tests/end_requests.h"
#include "tests/support/playable.h"
#include "tests/support/suite.h"
#include "tests/support/victim.h"

#include <QSemaphore>
#include <QThreadPool>

#include <csignal>

#include <unistd.h>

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
            test::requestEnd(way);
    }

    /// The program's own kind of application takes the place of the tests', so the process ends with `program`.
    [[noreturn]] static void runAsProgram(const std::function<void()>& program)
    {
        test::Victim::shareUserData();
        test::heedEndRequests();
        std::destroy_at(qApp);
        int count = 0;
        const Application application(count, nullptr);
        Application::setApplicationName("gloam-tests");
        connect(qApp, &Application::aboutToQuit, [] { std::_Exit(0); }); // before a destructor can keep anything
        program();
        std::abort();
    }

    template <class T> static T* openWindow()
    {
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* window = qobject_cast<T*>(widget))
                return window;
        }
        return nullptr;
    }

    /// Edits a level, plays a run, and is ended while it asks whether to save.
    static void workUntilEnded(const QString& way)
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("level.json");
        saveLevel({}, fromQt(path));
        QTimer user;
        user.callOnTimeout([&] {
            auto* window = openWindow<EditorWindow>();
            if (!window || window->levelPath().isEmpty())
                return;
            user.stop();
            test::child<Commands>(*window).find("play.game")->trigger();
            auto* game = openWindow<GameWindow>();
            game->loop().start(openPlayable(shippedLevels().first()));
            game->loop().screen()->tick();
            window->document().edit("Rename", [](Level& level) { level.name = "Unsaved"; });
            QTimer::singleShot(0, window, [&] { endBy(way); });
            window->close();
        });
        user.start(1);
        runEditor(path);
    }

private Q_SLOTS:
    void theEditAndTheRunAreKept_data()
    {
        QTest::addColumn<QString>("way");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("message");
        for (const auto& [name, status] : test::endRequests().toStdMap())
            QTest::newRow(qPrintable(name)) << name << status << QByteArray();
        for (const auto& [way, status, message] : {std::tuple("logout", 0, ""),
                                                   {"exception", 2, "variant"},
                                                   {"no memory", 2, "not enough memory"},
                                                   {"exception on a thread", 2, "planned"}})
            QTest::newRow(way) << way << status << QByteArray(message);
#ifndef Q_OS_WIN // where there is no connection to lose
        QTest::newRow("lost display") << "lost display" << 1 << QByteArray();
#endif
    }

    void theEditAndTheRunAreKept()
    {
        QFETCH(QString, way);
        QFETCH(int, status);
        QFETCH(QByteArray, message);
        if (test::Victim::isThisProcess())
            runAsProgram([&] { workUntilEnded(way); });

        test::forgetUserData();
        test::Victim victim("ShutdownTest");
        QVERIFY(victim.waitForFinished(test::patience));
        QCOMPARE(victim.exitCode(), status);
        QVERIFY(victim.readAllStandardError().contains(message));

        const auto abandoned = RecoverySlot::abandoned();
        QCOMPARE(abandoned.size(), 1U);
        QCOMPARE(abandoned.front()->read().level.name, "Unsaved");
        const std::uint64_t level = openPlayable(shippedLevels().first()).hashes.current;
        QVERIFY(host::fileExists(ScoreBook(gameDataFolder()).replayPath(level, Difficulty::Normal, KeptRun::Last)));
    }

    void aSecondSignalDoesNotStartTheGraceAgain()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows has no signals, and no alarm that a second one could put off.");
#else
        const auto signalTwice = [] {
            std::raise(SIGTERM);
            const bool wasStarted = ::alarm(0) > 0;
            std::raise(SIGINT);
            std::_Exit(wasStarted && ::alarm(0) == 0 ? 7 : 8);
        };
        if (test::Victim::isThisProcess())
            runAsProgram([&] { runKeepingWork(signalTwice, [] {}, 1'000'000); });

        test::Victim victim("ShutdownTest");
        QVERIFY(victim.waitForFinished(test::patience));
        QCOMPARE(victim.exitCode(), 7);
#endif
    }

    void aFailedThreadLeavesTheWorkOfABusyMainThreadAlone()
    {
        const auto stayBusy = [] {
            endBy("exception on a thread");
            QSemaphore().acquire();
        };
        if (test::Victim::isThisProcess())
            runAsProgram([&] { runKeepingWork(stayBusy, [] { std::_Exit(7); }, 1); });

        test::Victim victim("ShutdownTest");
        QVERIFY(victim.waitForFinished(test::patience));
        QCOMPARE(victim.exitCode(), 2);
        QVERIFY(victim.readAllStandardError().contains("planned"));
    }

    void cleanup() { test::forgetUserData(); }
};

GLOAM_SUITE(ShutdownTest)

} // namespace gloam

#include "shutdown_test.moc"
