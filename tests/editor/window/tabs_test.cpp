#include "editor/ui/theme.h"
#include "tests/editor/window/editor_rig.h"
#include "tests/support/files.h"

#include <QDockWidget>
#include <QWindow>

namespace gloam {

using test::child;

class TabsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::EditorRig> m_rig;
    std::unique_ptr<test::Dialogs> m_dialogs;

    std::string path(const std::string& name) const { return fromQt(m_rig->folder.filePath(toQt(name + ".json"))); }
    QTabBar& bar() const { return child<QTabBar>(m_rig->window, "levelTabs"); }

    /// Each is called by its name.
    void open(const Strings& names) const
    {
        for (const std::string& name : names) {
            Level level = starterLevel();
            level.name = name;
            saveLevel(level, path(name));
            QVERIFY(m_rig->window.open(toQt(path(name))));
        }
    }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void init()
    {
        test::forgetUserData();
        m_rig = std::make_unique<test::EditorRig>();
        m_dialogs = std::make_unique<test::Dialogs>();
    }

    void cleanup()
    {
        const bool wentAsPlanned = m_dialogs->wentAsPlanned();
        m_rig.reset();
        m_dialogs.reset();
        QVERIFY(wentAsPlanned);
    }

    void theBarShowsOnlyWithSeveralLevelsAndTheKeysGoRoundThem()
    {
        open({"a"});
        QVERIFY(!bar().isVisible());
        open({"b", "R&D"});
        QVERIFY(bar().isVisible());
        QCOMPARE(bar().tabText(2), "R&&D.json");
        for (const auto& [keys, name] : {std::pair("Ctrl+Tab", "a"),
                                         {"Ctrl+PgDown", "b"},
                                         {"Ctrl+Shift+Tab", "a"},
                                         {"Ctrl+PgUp", "R&D"},
                                         {"Ctrl+W", "b"},
                                         {"Ctrl+W", "a"}}) {
            m_rig->press({keys});
            QCOMPARE(m_rig->level().name, name);
            QVERIFY(m_rig->window.canvas().hasFocus());
        }
        QVERIFY(!bar().isVisible());
        m_rig->press({"Ctrl+W"});
        QVERIFY(child(m_rig->window, "examples").isVisible());
        open({"c"});
        QCOMPARE(bar().count(), 1);
    }

    void filesOfOneNameShowTheirFolders()
    {
        QVERIFY(QDir(m_rig->folder.path()).mkdir("old") && QDir(m_rig->folder.path()).mkdir("new"));
        open({"old/a", "b", "new/a"});
        QCOMPARE(bar().tabText(0), QDir::toNativeSeparators("old/a.json"));
        QCOMPARE(bar().tabText(1), "b.json");
        QCOMPARE(bar().tabText(2), QDir::toNativeSeparators("new/a.json"));
        m_rig->press({"Ctrl+W"});
        QCOMPARE(bar().tabText(0), "a.json");
    }

    void eachHasItsOwnHistorySelectionViewPlayheadAndMark()
    {
        open({"a"});
        m_rig->rename("A");
        m_rig->document().select({m_rig->level().lights[0].id});
        m_rig->window.canvas().setZoom(3);
        m_rig->window.preview().playhead().seek(33);
        open({"b"});
        QVERIFY(!m_rig->window.isWindowModified() && m_rig->document().selection().isEmpty());
        QCOMPARE(bar().tabText(0), "a.json*");
        m_rig->press(QKeySequence::Undo);
        m_rig->rename("B");

        QTest::mouseClick(&bar(), Qt::LeftButton, {}, bar().tabRect(0).center());
        QCOMPARE(m_rig->level().name, "A");
        QCOMPARE(m_rig->document().selection().size(), 1);
        QCOMPARE(m_rig->window.canvas().zoom(), 3);
        QCOMPARE(m_rig->window.preview().tick(), 33);
        m_rig->press(QKeySequence::Undo);
        QCOMPARE(m_rig->level().name, "a");
        QCOMPARE(m_rig->tabs().all()[1]->document.level().name, "B");
    }

    void aFileThatIsOpenComesIntoViewByAnyOfItsPaths()
    {
        open({"a", "b"});
#ifdef Q_OS_WIN
        const char* const alias = "A"; // links take a privilege there
#else
        const char* const alias = "link";
        QVERIFY(QFile::link(toQt(path("a")), toQt(path(alias))));
#endif
        for (const char* name : {"a", "./a", alias}) {
            QVERIFY(m_rig->window.open(toQt(path("b"))) && m_rig->window.open(toQt(path(name))));
            QCOMPARE(m_rig->level().name, "a");
            QCOMPARE(bar().count(), 2);
        }
    }

    void whatIsHalfTypedOrHalfDrawnStaysInItsOwnLevel()
    {
        open({"a", "b"});
        LevelTab& b = m_rig->tabs().current();
        QTRY_VERIFY_WITH_TIMEOUT(b.findChild<QLineEdit*>("description"), test::patience);
        child(b, "description").setFocus();
        QTest::keyClicks(&child(b, "description"), "Dark");
        m_rig->press({"Ctrl+Tab"});
        m_rig->press(Qt::Key_W);
        for (const QPoint at : {QPoint(200, 100), QPoint(300, 100)})
            QTest::mouseClick(m_rig->window.canvas().viewport(), Qt::LeftButton, {}, at);
        const Level& a = m_rig->level();
        m_rig->press({"Ctrl+Tab"});
        QVERIFY(a.description.empty() && a.walls.size() == 1);
        QVERIFY(b.document.level().description == "Dark" && b.document.level().walls.isEmpty());
    }

    void aDialogsDraftEndsWhenItsTabIsLeft()
    {
        open({"a", "b"});
        const Document& b = m_rig->document();
        m_rig->action("level.maze").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(b.hasDraft(), test::patience);
        m_rig->press({"Ctrl+Tab"});
        QVERIFY(!b.hasDraft() && b.level().walls.isEmpty() && m_rig->level().walls.isEmpty());
    }

    void nothingOfTheLastLevelThatIsClosedReachesTheNext()
    {
        open({"a"});
        m_rig->window.preview().setDifficulty(Difficulty::Easy);
        m_rig->tabs().current().notices.post({"disk", "Something about a"});
        m_rig->action("level.maze").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(m_rig->document().hasDraft(), test::patience);
        m_rig->action("file.close").trigger();
        QVERIFY(m_rig->tabs().isBlank() && m_rig->window.levelPath().isEmpty());
        QVERIFY(!m_rig->document().hasDraft() && m_rig->level() == starterLevel());
        QVERIFY(std::ranges::none_of(m_rig->window.findChildren<QDialog*>(), &QWidget::isVisible));

        open({"b"});
        QCOMPARE(m_rig->tabs().all().size(), 1);
        QCOMPARE(m_rig->window.preview().difficulty(), m_rig->host.difficulty());
        QVERIFY(!m_rig->hasNotice("disk") && !m_rig->document().undoStack().canUndo());
        QVERIFY(m_rig->action("level.maze").isEnabled());
    }

    void objectsAreCopiedFromOneToAnother()
    {
        open({"a", "b"});
        m_rig->document().select({m_rig->level().lights[0].id});
        for (const char* keys : {"Ctrl+X", "Ctrl+Tab", "Ctrl+V"})
            m_rig->press({keys});
        QCOMPARE(m_rig->level().lights.size(), 2);
        QVERIFY(m_rig->tabs().all()[1]->document.level().lights.isEmpty());
    }

    void panelsSnappingShortcutsAndMenusFollowTheUser()
    {
        open({"a", "b"});
        child<QDockWidget>(m_rig->tabs().current(), "layers").close();
        auto& floating = child<QDockWidget>(m_rig->tabs().current(), "outline");
        floating.setFloating(true);
        m_rig->action("view.snap-walls").trigger();
        m_rig->action("panel.arrange").trigger();
        child<Commands>(m_rig->window).setShortcuts(&m_rig->action("tool.wall"), {Qt::Key_F9});
        m_rig->press({"Ctrl+Tab"});

        QVERIFY(child<QDockWidget>(m_rig->tabs().current(), "layers").isHidden());
        QVERIFY(child<QDockWidget>(m_rig->tabs().current(), "outline").isFloating() && !floating.isVisible());
        QVERIFY(!m_rig->action("view.snap-walls").isChecked());
        QVERIFY(m_rig->action("panel.arrange").isChecked());
        m_rig->press(Qt::Key_F9);
        QVERIFY(m_rig->action("tool.wall").isChecked());
        QVERIFY(commandTitle(m_rig->action("tool.wall")).startsWith("Tools"));
        m_rig->press({"Ctrl+Tab"});
        QVERIFY(floating.isVisible());
    }

    void aFloatingPanelLeavesTheScreenWithItsLevelButStaysInTheLayout()
    {
        open({"a"});
        auto& floating = child<QDockWidget>(m_rig->tabs().current(), "outline");
        floating.setFloating(true);
        QTRY_VERIFY_WITH_TIMEOUT(floating.windowHandle()->isVisible(), test::patience);
        m_rig->action("play.playtest").trigger();
        QVERIFY(!floating.windowHandle()->isVisible());
        m_rig->tabs().current().playtester.stop();
        QVERIFY(floating.windowHandle()->isVisible());

        m_rig->action("file.close").trigger();
        QVERIFY(!floating.windowHandle()->isVisible());
        QVERIFY(m_rig->window.close());
        const test::EditorRig next;
        const auto& restored = child<QDockWidget>(next.tabs().current(), "outline");
        QVERIFY(restored.isFloating() && restored.isVisible());
    }

    void thePanelsKeepTheirSizesAsTabsComeAndGo()
    {
        const auto sizes = [this] {
            QApplication::processEvents();
            const LevelTab& tab = m_rig->tabs().current();
            return List{child(tab, "outline").size(), child(tab, "timeline").size(), tab.workspace.canvas().size()};
        };
        open({"a"});
        sizes();
        const List<QSize> before = sizes();
        for (int round = 0; round < 3; ++round) {
            open({"b"});
            m_rig->press({"Ctrl+W"});
            QTRY_COMPARE_WITH_TIMEOUT(sizes(), before, 3000);
        }
    }

    void quittingAsksAboutEachModifiedLevelAndCancellingKeepsThemAll()
    {
        for (const char* name : {"a", "b", "c"}) {
            open({name});
            m_rig->rename("Changed");
        }
        m_dialogs->press(QMessageBox::Discard).press(QMessageBox::Save).press(QMessageBox::Cancel);
        QVERIFY(!m_rig->window.close());
        QVERIFY(m_dialogs->lastMessage.contains("c.json"));
        QCOMPARE(openLevel(path("a")).level.name, "a");
        QCOMPARE(openLevel(path("b")).level.name, "Changed");
        m_rig.reset();
        QCOMPARE(RecoverySlot::abandoned().size(), 2U);
    }

    void aLevelIsNotSavedOverOneThatIsOpen()
    {
        m_rig->rename("Untitled");
        open({"a"});
        m_rig->press({"Ctrl+Tab"});
        m_dialogs->chooseFile(toQt(path("a"))).press(QMessageBox::Ok);
        m_rig->press({"Ctrl+Shift+S"});
        QCOMPARE(openLevel(path("a")).level.name, "a");
    }

    void theWorkOfEveryTabIsRecoveredAtOnce()
    {
        open({"a", "b"});
        {
            test::EditorRig crashed;
            crashed.rename("Untitled");
            for (const char* name : {"a", "b"}) {
                QVERIFY(crashed.window.open(toQt(path(name))));
                crashed.rename(name + std::string(" changed"));
            }
            crashed.window.keepWork();
        }
        m_rig->window.start(toQt(path("a")));
        m_rig->answerNotice("recovery");
        Strings names;
        for (const LevelTab* tab : m_rig->tabs().all()) {
            QVERIFY(tab->file.isModified());
            names.append(tab->document.level().name);
        }
        QCOMPARE(names, (Strings{"a changed", "b changed", "Untitled"}));
        QVERIFY(!m_rig->hasNotice("recovery"));
    }
};

GLOAM_SUITE(TabsTest)

} // namespace gloam

#include "tabs_test.moc"
