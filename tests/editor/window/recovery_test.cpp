#include "core/authoring/exchange/open_level.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/files.h"
#include "editor/document/autosave.h"
#include "tests/editor/window/editor_rig.h"
#include "tests/support/suite.h"
#include "tests/support/victim.h"

#include <QThreadPool>

namespace gloam {
namespace {

/// An autosave whose first write fails, though the next would work.
class OnceFailingAutosave : public QObject {
public:
    /// Calls `meanwhile` after the write has failed and before the Autosave has heard of it.
    OnceFailingAutosave(QString folder, std::function<void(OnceFailingAutosave&)> meanwhile)
        : m_folder(std::move(folder)), m_meanwhile(std::move(meanwhile))
    {
        QDir().mkpath(QFileInfo(m_folder).path());
        saveFile(fromQt(m_folder), "a file in the folder's place");
        connect(&autosave, &Autosave::failed, this, [this] { ++failures; });
        qApp->installEventFilter(this);
        document.edit("Rename", [](Level& level) { level.name = "Unsaved"; });
    }

    Document document;
    DocumentFile file{document};
    Autosave autosave{document, file};
    int failures = 0;
    bool hasRun = false;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (!qobject_cast<QThreadPool*>(watched) || event->type() != QEvent::MetaCall || hasRun)
            return false;
        hasRun = true;
        QFile::remove(m_folder);
        m_meanwhile(*this);
        return false;
    }

private:
    QString m_folder;
    std::function<void(OnceFailingAutosave&)> m_meanwhile;
};

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

    static QDir recoveryFolder()
    {
        return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
    }
    static qsizetype recoveryFiles() { return recoveryFolder().entryList({"*.json"}).size(); }

    static std::string recoveryFile(const QString& pattern)
    {
        return fromQt(recoveryFolder().entryInfoList({pattern}).at(0).filePath());
    }

    /// What this program does when the test below runs it as a second process.
    static void editUntilKilled()
    {
        test::Victim::shareUserData();
        test::EditorRig rig;
        rig.rename("Unsaved");
        QEventLoop().exec();
    }

    /// A window that goes without being closed, as at a logout.
    static void abandonWork(const std::string& path = {})
    {
        test::EditorRig rig;
        QVERIFY(path.empty() || rig.window.open(toQt(path)));
        rig.rename("Unsaved");
    }

private Q_SLOTS:
    void init() { test::forgetUserData(); }

    void anUntitledLevelIsRecoveredAfterItsEditorIsKilledAndNotBefore()
    {
#ifdef __SANITIZE_THREAD__
        QSKIP("QProcess forks in shared memory, and ThreadSanitizer then takes this process for the child.");
#endif
        if (test::Victim::isThisProcess())
            return editUntilKilled();

        test::Victim victim("RecoveryTest");
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(), 1, test::patience);
        QVERIFY(RecoverySlot::abandoned().empty());
        victim.kill();
        QVERIFY(victim.waitForFinished(test::patience));

        test::EditorRig rig;
        rig.window.start();
        QVERIFY(RecoverySlot::abandoned().empty()); // it is on offer in one editor only
        rig.answerNotice("recovery");
        QCOMPARE(rig.level().name, "Unsaved");
        QVERIFY(rig.window.isWindowModified());
        QCOMPARE(recoveryFiles(), 1);
        test::Dialogs dialogs;
        rig.saveAs("kept.json", dialogs);
        QCOMPARE(recoveryFolder().entryList(QDir::Files), QStringList());
    }

    void twoEditorsKeepSeparateFilesAndEachRemovesOnlyItsOwn()
    {
        test::EditorRig first;
        test::EditorRig second;
        first.rename("First");
        second.rename("Second");
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(), 2, test::patience);
        test::Dialogs dialogs;
        dialogs.press(QMessageBox::Discard);
        QVERIFY(first.window.close());
        QCOMPARE(recoveryFiles(), 1);
        QCOMPARE(openLevel(recoveryFile("*.json")).level.name, "Second");
        second.press(QKeySequence::Undo);
        QCOMPARE(recoveryFiles(), 0);
    }

    void recoveredWorkSavesToItsOwnFileButNotOverLaterChanges()
    {
        test::EditorRig rig;
        const std::string path = fromQt(rig.folder.filePath("a.json"));
        saveLevel({}, path);
        abandonWork(path);
        QCOMPARE(openLevel(path).level.name, "");
        saveLevel({.name = "Later"}, path);
        rig.window.start();
        rig.answerNotice("recovery");
        test::Dialogs dialogs;
        dialogs.press(QMessageBox::Save);
        rig.press(QKeySequence::Save);
        QVERIFY(dialogs.wentAsPlanned());
        QCOMPARE(openLevel(path).level.name, "Unsaved");
    }

    void anOfferThatIsIgnoredComesAgainUntilItIsDiscarded()
    {
        abandonWork();
        for (const auto answer : {QMessageBox::NoButton, QMessageBox::Cancel, QMessageBox::Discard}) {
            test::EditorRig rig;
            rig.window.start();
            QVERIFY(rig.hasNotice("recovery"));
            test::Dialogs dialogs;
            if (answer != QMessageBox::NoButton) {
                dialogs.press(answer);
                rig.answerNotice("recovery", 1);
            }
            QVERIFY(dialogs.wentAsPlanned());
            QCOMPARE(rig.hasNotice("recovery"), answer != QMessageBox::Discard);
            QVERIFY(rig.window.close());
        }
        QCOMPARE(recoveryFiles(), 0);
    }

    void workIsRecoveredEvenIfTheNoteOfItsOriginIsDamaged()
    {
        abandonWork();
        saveFile(recoveryFile("*.origin"), "{");
        QCOMPARE(RecoverySlot::abandoned().at(0)->read().level.name, "Unsaved");
    }

    void aGestureUnderWayHoldsBackNoFinishedEditAndIsNotWrittenItself()
    {
        test::EditorRig rig;
        rig.rename("Finished");
        for (const double x : {10, 20})
            rig.document().draft({}, [&](Level& level) { level.walls.append(Wall{.points = {{0, 0}, {x, 0}}}); });
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(), 1, test::patience);
        const std::string path = recoveryFile("*.json");
        QVERIFY(rig.document().hasDraft());
        QCOMPARE(openLevel(path).level.name, "Finished");
        QVERIFY(openLevel(path).level.walls.isEmpty());
        rig.document().commitDraft("Draw");
        rig.window.keepWork();
        QVERIFY(openLevel(path).level == rig.level());
    }

    void aFailureInTheMiddleOfAGestureKeepsTheFinishedEdits()
    {
        test::EditorRig rig;
        rig.rename("Finished");
        rig.document().draft({}, [](Level& level) { level.walls.append(Wall{.points = {{0, 0}, {10, 0}}}); });
        rig.document().draft({}, [&](Level&) { rig.window.keepWork(); });
        const Level kept = openLevel(recoveryFile("*.json")).level;
        QCOMPARE(kept.name, "Finished");
        QVERIFY(kept.walls.isEmpty());
    }

    void workThatWasDiscardedIsNotKeptAfterAll()
    {
        test::EditorRig rig;
        rig.rename("Unwanted");
        test::Dialogs dialogs;
        dialogs.press(QMessageBox::Discard);
        QVERIFY(rig.window.close());
        rig.window.keepWork();
        QCOMPARE(recoveryFiles(), 0);
    }

    void workIsOfferedWhateverItsDeadLockSays()
    {
        abandonWork();
        const QString name = recoveryFolder().entryInfoList({"*.json"}).at(0).completeBaseName();
        for (const char* lock : {"", "nonsense", "1\ngloam\nanother-host\n0123\n4567\n"}) {
            saveFile(fromQt(recoveryFolder().filePath(name + ".lock")), lock);
            const auto offered = RecoverySlot::abandoned();
            QCOMPARE(offered.size(), 1U);
            QVERIFY(RecoverySlot::abandoned().empty());
        }
    }

    void aFlushWritesAgainIfTheWriteThatItWaitedForFailed()
    {
        const OnceFailingAutosave bench(recoveryFolder().path(), [](auto& self) { self.autosave.flush(); });
        QTRY_VERIFY_WITH_TIMEOUT(bench.hasRun, test::patience);
        QCOMPARE(recoveryFiles(), 1);
    }

    void aLateFailureDoesNotBringBackDiscardedWork()
    {
        OnceFailingAutosave bench(recoveryFolder().path(), [](auto& self) { self.autosave.discard(); });
        QTRY_VERIFY_WITH_TIMEOUT(bench.hasRun, test::patience);
        QApplication::processEvents();
        bench.autosave.flush();
        QCOMPARE(recoveryFiles(), 0);
        QCOMPARE(bench.failures, 0);
    }

    void theUserHearsOfAnAutosaveThatFails()
    {
        QVERIFY(QDir().mkpath(QFileInfo(recoveryFolder().path()).path()));
        saveFile(fromQt(recoveryFolder().path()), "a file in the folder's place");
        test::EditorRig rig;
        rig.rename("Unsaved");
        QTRY_VERIFY_WITH_TIMEOUT(rig.hasNotice("autosave"), test::patience);
    }
};

GLOAM_SUITE(RecoveryTest)

} // namespace gloam

#include "recovery_test.moc"
