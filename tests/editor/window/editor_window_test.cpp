#include "core/authoring/exchange/open_level.h"
#include "core/authoring/publish/shipped_games.h"
#include "editor/preview/preview.h"
#include "editor/ui/screen_fit.h"
#include "editor/ui/theme.h"
#include "editor/window/commands/commands.h"
#include "editor/window/notices.h"
#include "tests/editor/window/editor_rig.h"
#include "tests/support/short_stage.h"
#include "tests/support/suite.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QScrollArea>
#include <QSpinBox>
#include <QSplitter>
#include <QStatusBar>
#include <QToolBar>

namespace gloam {

using test::child;

class EditorWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(); }
    void init() { test::forgetUserData(); }

    void theTimelinesTickFieldsHaveRoomForTheirText()
    {
        test::EditorRig rig;
        rig.window.start();
        for (const char* name : {"tick", "length"}) {
            const auto* text = child<QSpinBox>(rig.window, name).findChild<QLineEdit*>();
            QTRY_VERIFY(text->isVisible() && text->width() >= text->fontMetrics().horizontalAdvance("99999"));
        }
    }

    void theFirstStartShowsAnExampleAndLaterOnesTheStartPage()
    {
        test::EditorRig first;
        first.window.start();
        QVERIFY(first.window.canvas().isVisible());
        QVERIFY(first.level() == openLevel(":/levels/01-first-light.json").level);

        test::EditorRig later;
        later.window.start();
        QVERIFY(!later.window.canvas().isVisible() && !later.action("file.save").isEnabled());
        auto& examples = child<QListWidget>(later.window, "examples");
        QTRY_VERIFY_WITH_TIMEOUT(examples.count() >= shippedGames().size(), test::patience);
        const QListWidgetItem* firstLevel = examples.item(int(shippedGames().size()) - 1); // the other games come first
        QTest::mouseClick(examples.viewport(), Qt::LeftButton, {}, examples.visualItemRect(firstLevel).center());
        QVERIFY(later.window.canvas().isVisible());
        QVERIFY(later.level() == openLevel(shippedLevels().first()).level);
    }

    void aPlaytestReturnsToTheSameViewSelectionAndHistory()
    {
        test::EditorRig rig;
        child<Notices>(rig.window).post({"topic", "A notice, which makes way for the playtest"});
        QApplication::processEvents();
        rig.rename("Before");
        rig.document().select({rig.level().lights[0].id});
        rig.window.canvas().zoomTo(Box::around({100, 100}, 80));
        const auto view = rig.window.canvas().visibleBox();

        rig.press(Qt::Key_F5);
        QVERIFY(rig.host.view && rig.host.view->isVisible() && rig.host.view->hasFocus());
        QCOMPARE(rig.host.view->start.leadIn.options.difficulty, Difficulty::Lunatic);
        for (const QKeySequence& keys : {QKeySequence(QKeySequence::Undo), {QKeySequence::New}, {Qt::Key_Delete}})
            rig.press(keys);
        rig.press(Qt::Key_Escape);
        QApplication::processEvents();
        QVERIFY(rig.window.canvas().hasFocus());
        QVERIFY(rig.window.canvas().visibleBox() == view);
        QCOMPARE(rig.document().selection(), List{rig.level().lights[0].id});
        QVERIFY(rig.window.preview().isShowingRun());
        QTRY_VERIFY_WITH_TIMEOUT(!rig.host.view, test::patience);

        rig.rename("After");
        rig.press(QKeySequence::Undo);
        QCOMPARE(rig.level().name, "Before");
        rig.press(QKeySequence::Undo);
        QCOMPARE(rig.level().name, "");
        QCOMPARE(rig.level().lights.size(), 1);
    }

    void wallsDrawnInAPlaytestStayAsUndoableEdits()
    {
        test::EditorRig rig;
        rig.press(Qt::Key_F5);
        emit rig.host.view->wallDrawn({{0, 0}, {50, 50}});
        rig.press(Qt::Key_Escape);
        QCOMPARE(rig.level().walls.size(), 1);
        rig.press(QKeySequence::Undo);
        QVERIFY(rig.level().walls.isEmpty());
    }

    void aPlaytestsWallNeverLandsOnAHiddenOrLockedLayer()
    {
        test::EditorRig rig;
        rig.document().reset({.layers = {{.id = 8, .hidden = true}, {.id = 9}}});
        rig.document().edit("Lock", [](Level& level) { level.isBaseLocked = true; });
        rig.press(Qt::Key_F5);
        emit rig.host.view->wallDrawn({{0, 0}, {50, 50}});
        QCOMPARE(rig.level().walls.value(0).layer, 9);
        rig.document().edit("Lock", [](Level& level) { level.layers[1].locked = true; });
        emit rig.host.view->wallDrawn({{0, 9}, {50, 59}});
        QCOMPARE(rig.level().walls.size(), 1);
        QVERIFY(rig.window.statusBar()->currentMessage().contains("not kept"));
    }

    void keysThatRemoveOrTurnTheSelectionWorkOnlyInTheCanvasAndTheOutline()
    {
        test::EditorRig rig;
        rig.document().edit("Fire", [](Level& level) {
            level.patterns["ring"].steps = {{.shape = ShotShape::Ring}};
            level.emitters.append({.at = {100, 100}, .pattern = "ring"});
        });
        const Level before = rig.level();
        const auto changesTheSelection = [&](QWidget& focus, const char* keys) {
            rig.document().reset(before);
            rig.document().select({before.emitters[0].id, before.lights[0].id});
            focus.setFocus();
            rig.press({keys});
            return rig.level().lights != before.lights || rig.level().emitters != before.emitters;
        };
        for (const char* keys : {"Del", "Backspace", "Ctrl+X", "X", "Y", "Z"}) {
            QVERIFY2(changesTheSelection(rig.window.canvas(), keys), keys);
            for (const QString panel : {"outline", "layers", "prefabs", "gallery", "patterns"}) {
                rig.action("panel." + panel).trigger();
                const auto lists = child<QDockWidget>(rig.window, panel).findChildren<QAbstractItemView*>();
                QWidget& list = **std::ranges::find_if(lists, &QWidget::isVisible);
                QVERIFY2(changesTheSelection(list, keys) == (panel == "outline"), qPrintable(panel + ' ' + keys));
            }
        }
    }

    void playFromHereStartsAtThePreviewsTickAndThePointer()
    {
        test::EditorRig rig;
        rig.window.preview().playhead().seek(77);
        Canvas& canvas = rig.window.canvas();
        QTest::mouseMove(rig.window.windowHandle(), canvas.viewport()->mapTo(&rig.window, QPoint(200, 150)));
        rig.press({"Shift+F5"});
        QCOMPARE(rig.host.view->start.tick, 77);
        QCOMPARE(rig.host.view->start.leadIn.options.startAt, canvas.toLevel({200, 150}));
    }

    void aPlaytestThatTakesOverARunLeavesThePlayheadThere()
    {
        test::EditorRig rig;
        for (const int tick : {200, 77}) {
            rig.window.preview().playhead().seek(tick);
            rig.press({"Shift+F5"});
            rig.press({"Esc"});
            QCOMPARE(rig.window.preview().tick(), tick);
        }
    }

    void theBottomPanelsKeepTheirHeightAsTheTabsChange()
    {
        test::EditorRig rig;
        rig.window.document().reset(test::shortStage());
        QCoreApplication::processEvents();
        const int height = rig.window.canvas().height();
        for (const char* panel : {"panel.enemies", "panel.timeline", "panel.enemies", "panel.timeline"}) {
            rig.action(panel).trigger();
            QCoreApplication::processEvents();
            QCOMPARE(rig.window.canvas().height(), height);
        }
    }

    void aPlaytestStartsAtThePreviewedPhaseAndAnotherGoesOnFromIt()
    {
        test::EditorRig rig;
        Preview& preview = rig.window.preview();
        rig.window.document().reset(test::shortStage());
        preview.focusPhase(PhaseStart{2, 2});
        rig.press({"Shift+F5"});
        QCOMPARE(rig.host.view->start.leadIn.options.from, (PhaseStart{2, 2}));
        const Replay recording = rig.host.view->recording();
        rig.press({"Esc"});
        QCOMPARE(preview.focusedPhase(), (PhaseStart{2, 2}));
        rig.press({"Shift+F5"});
        QCOMPARE(rig.host.view->start.leadIn, recording);
        rig.press({"Esc"});
        rig.press({"F5"});
        QCOMPARE(rig.host.view->start.tick, 0);
        QCOMPARE(rig.host.view->start.leadIn.options.from, (PhaseStart{2, 2}));
    }

    void thePaletteRunsACommandByPartOfItsName()
    {
        test::EditorRig rig;
        rig.press({"Ctrl+K"});
        test::enter(child<QLineEdit>(child(rig.window, "palette")), "GAME pla");
        QTRY_COMPARE_WITH_TIMEOUT(rig.host.gamesOpened, 1, test::patience);
    }

    void thePaletteSaysWhenNothingMatches()
    {
        test::EditorRig rig;
        rig.press({"Ctrl+K"});
        QWidget& palette = child(rig.window, "palette");
        QVERIFY(!child(palette, "nothingFound").isVisible());
        test::enter(child<QLineEdit>(palette), "xyzzy");
        QVERIFY(child(palette, "nothingFound").isVisible());
    }

    void everyCommandIsInAMenuWithItsOwnNameAndKeys()
    {
        test::EditorRig rig;
        QSet<QString> taken;
        for (const QAction* action : child<Commands>(rig.window).all()) {
            const auto isMenu = [](const QObject* owner) { return owner->inherits("QMenu"); };
            QVERIFY2(std::ranges::any_of(action->associatedObjects(), isMenu), qPrintable(action->objectName()));
            QStringList marks{action->objectName()};
            for (const QKeySequence& keys : action->shortcuts())
                marks.append(keys.toString());
            for (const QString& mark : std::as_const(marks)) {
                QVERIFY2(!taken.contains(mark), qPrintable(mark));
                taken.insert(mark);
            }
        }
    }

    void aShortcutMovesToAnotherCommandAndStaysThereUntilRestored()
    {
        const auto openPage = [](test::EditorRig& rig) -> QWidget& {
            rig.press({"Ctrl+,"});
            test::showActive(*rig.host.shortcutPage);
            return *rig.host.shortcutPage;
        };
        test::EditorRig first;
        QWidget& page = openPage(first);
        test::enter(child<QLineEdit>(page), "play the game");
        QTest::keyClick(&child<QKeySequenceEdit>(page), Qt::Key_F5);

        test::EditorRig later;
        later.press(Qt::Key_F5);
        QCOMPARE(later.host.gamesOpened, 1);
        QVERIFY(!later.host.view);
        test::click(child(openPage(later), "restoreShortcuts"));
        later.press(Qt::Key_F5);
        QVERIFY(later.host.view);
    }

    void escapeInAPanelReturnsToTheCanvas()
    {
        test::EditorRig rig;
        rig.press(QKeySequence::Find);
        QVERIFY(child<QLineEdit>(child(rig.window, "outline")).hasFocus());
        rig.press(Qt::Key_Escape);
        QVERIFY(rig.window.canvas().hasFocus());
    }

    void everyPanelTakesTheKeyboardAndGivesItBack()
    {
        test::EditorRig rig;
        for (const QDockWidget* dock : rig.window.findChildren<QDockWidget*>()) {
            const QString name = dock->objectName();
            rig.action("panel." + name).trigger();
            QVERIFY2(dock->isAncestorOf(QApplication::focusWidget()), qPrintable(name));
            rig.press(Qt::Key_Escape);
            QVERIFY2(rig.window.canvas().hasFocus(), qPrintable(name));
        }
    }

    void theStartPageLeavesTheLevelsCommandsOff()
    {
        test::EditorRig rig;
        for (const bool isEditing : {false, true}) {
            rig.action("file.start-page").trigger();
            for (const char* name : {"file.save", "tool.wall", "timeline.play", "level.solve"})
                QCOMPARE(rig.action(name).isEnabled(), isEditing);
        }
    }

    void theGridAndSnappingAreRemembered()
    {
        test::EditorRig first;
        first.window.canvas().setLook({.gridSize = 24});
        first.action("view.snap-walls").trigger();
        QVERIFY(first.window.close());

        test::EditorRig later;
        QCOMPARE(later.window.canvas().look().gridSize, 24);
        QVERIFY(!later.action("view.snap-walls").isChecked() && later.action("view.snap-grid").isChecked());
    }

    void docksAreRememberedAndCanBeReset()
    {
        test::EditorRig first;
        child<QDockWidget>(first.window, "layers").close();
        QVERIFY(first.window.close());
        test::EditorRig later;
        QVERIFY(child<QDockWidget>(later.window, "layers").isHidden());
        later.action("panel.reset").trigger();
        QVERIFY(!child<QDockWidget>(later.window, "layers").isHidden());
    }

    void aLayoutOfTheFirstVersionIsKeptButForTheEnemiesPanel()
    {
        test::EditorRig first;
        auto& workspace = child<QMainWindow>(first.window);
        workspace.addDockWidget(Qt::LeftDockWidgetArea, &child<QDockWidget>(workspace, "enemies"));
        workspace.addDockWidget(Qt::TopDockWidgetArea, &child<QDockWidget>(workspace, "layers"));
        for (const char* setting : {"editor/layout", "editor/layoutOnShortScreen"})
            QSettings().setValue(setting, workspace.saveState(1));

        test::EditorRig later;
        auto& restored = child<QMainWindow>(later.window);
        later.action("panel.patterns").trigger();
        later.action("panel.enemies").trigger();
        QVERIFY(restored.tabifiedDockWidgets(&child<QDockWidget>(restored, "patterns"))
                    .contains(&child<QDockWidget>(restored, "enemies")));
        QCOMPARE(restored.dockWidgetArea(&child<QDockWidget>(restored, "layers")), Qt::TopDockWidgetArea);
    }

    void aLayoutFromBeforeAPanelExistedGivesItItsFirstPlace()
    {
        test::EditorRig first;
        auto& workspace = child<QMainWindow>(first.window);
        workspace.removeDockWidget(&child<QDockWidget>(workspace, "game"));
        for (const char* setting : {"editor/layout", "editor/layoutOnShortScreen"})
            QSettings().setValue(setting, workspace.saveState(2));

        test::EditorRig later;
        later.action("panel.game").trigger();
        QVERIFY(child<QMainWindow>(later.window)
                    .tabifiedDockWidgets(&child<QDockWidget>(later.window, "prefabs"))
                    .contains(&child<QDockWidget>(later.window, "game")));
    }

    void aSplittersPlaceIsRememberedAndCanBeReset()
    {
        const auto treeFraction = [](test::EditorRig& rig) {
            rig.action("panel.patterns").trigger();
            QApplication::processEvents();
            const auto& splitter = child<QSplitter>(rig.window, "patternColumns");
            return std::lround(10.0 * splitter.sizes().first() / splitter.width());
        };
        test::EditorRig first;
        QCOMPARE(treeFraction(first), 3);
        child<QSplitter>(first.window, "patternColumns").setSizes({5000, 2000, 3000});
        QVERIFY(first.window.close());
        test::EditorRig later;
        QCOMPARE(treeFraction(later), 5);
        later.action("panel.reset").trigger();
        QCOMPARE(treeFraction(later), 3);
    }

    void theWindowAndTheMazeDialogFitALaptopsScreenAtScaleTwo()
    {
        const QRect room(20, 20, 683, 340);
        test::EditorRig rig;
        const QSize least = rig.window.minimumSizeHint();
        QCOMPARE(least.boundedTo(room.size()), least);

        rig.action("level.maze").trigger();
        auto& dialog = *qobject_cast<QDialog*>(child(rig.window, "another").window());
        fitDialog(dialog, room);
        QApplication::processEvents();
        QCOMPARE(dialog.geometry() & room, dialog.geometry());
        QVERIFY(dialog.rect().contains(child<QDialogButtonBox>(dialog).geometry()));
        QVERIFY(child<QScrollArea>(dialog).isAncestorOf(&child(dialog, "torch")));
        test::click(*child<QDialogButtonBox>(dialog).findChild<QPushButton*>("add"));
        QVERIFY(!rig.level().walls.isEmpty() && !rig.document().hasDraft());
    }

    void aToolsOptionsAndPlaytestStayInSightInANarrowWindow()
    {
        test::EditorRig rig;
        rig.window.resize(683, 340);
        rig.action("tool.door").trigger();
        QApplication::processEvents();
        const auto& bar = child<QToolBar>(rig.window, "main");
        QVERIFY(bar.findChildren<QComboBox*>().last()->isVisible());
        QVERIFY(bar.widgetForAction(bar.actions().last())->isVisible());
    }

    void everyPanelFitsASmallScreenBesideAUsefulCanvas()
    {
        test::EditorRig rig;
        for (QDockWidget* dock : rig.window.findChildren<QDockWidget*>()) {
            rig.action("panel." + dock->objectName()).trigger();
            QApplication::processEvents();
            QCOMPARE(rig.window.size(), QSize(1366, 700));
            QVERIFY2(rig.window.canvas().width() > 700 && rig.window.canvas().height() > 280,
                     qPrintable(dock->objectName()));
        }
    }

    void everyIconDrawsSomethingAtEachScale()
    {
        for (const QFileInfo& file : QDir(":/icons").entryInfoList()) {
            for (const double scale : {1.0, 1.5, 2.0}) {
                const QImage drawn = icon(file.baseName()).pixmap({20, 20}, scale).toImage();
                QImage blank = drawn;
                blank.fill(Qt::transparent);
                QCOMPARE(drawn.width(), int(20 * scale));
                QVERIFY2(drawn != blank, qPrintable(file.baseName()));
            }
        }
    }
};

GLOAM_SUITE(EditorWindowTest)

} // namespace gloam

#include "editor_window_test.moc"
