// The outline, the layers, the prefabs and the minimap.
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/panels/objects/layers_panel.h"
#include "editor/panels/objects/minimap.h"
#include "editor/panels/objects/outline.h"
#include "editor/panels/objects/prefabs_panel.h"
#include "editor/preview/preview.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/widgets.h"

#include <QListWidget>
#include <QTableView>
#include <QUndoStack>

namespace gloam {

using test::child;

class OrganisingTest : public QObject {
    Q_OBJECT

    Document m_document;

    const Level& level() const { return m_document.level(); }

    static void clickCell(QAbstractItemView& view, int row, int column = 0, Qt::KeyboardModifiers keys = {})
    {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, keys,
                          view.visualRect(view.model()->index(row, column)).center());
    }

    /// Types into the editor that `view` has open, which commits from the event loop.
    static void name(QAbstractItemView& view, const QString& text)
    {
        test::enter(child<QLineEdit>(view), text);
        QTRY_VERIFY_WITH_TIMEOUT(!view.findChild<QLineEdit*>(), test::patience);
    }

private Q_SLOTS:
    void init()
    {
        test::Scene scene;
        scene.addWall({0, 0}, {100, 0});
        scene.addWall({0, 50}, {100, 50}).door = Door{.key = "red"};
        scene.addLight({10, 20}, 100).name = "<i>Lamp</i>";
        scene.addPlayer({50, 20});
        m_document.reset(scene);
    }

    void theOutlineAndTheDocumentShareOneSelection()
    {
        Outline outline(m_document, {});
        test::showActive(outline);
        auto& view = child<QTableView>(outline);
        QTRY_COMPARE_WITH_TIMEOUT(view.model()->rowCount(), 4, test::patience);
        QCOMPARE(view.model()->index(0, 0).data(), "<i>Lamp</i>");
        clickCell(view, 0);
        clickCell(view, 3, 0, Qt::ControlModifier);
        QCOMPARE(m_document.selection(), (List{level().walls[1].id, level().lights[0].id}));
        m_document.select({level().tokens[0].id});
        QTRY_COMPARE_WITH_TIMEOUT(view.selectionModel()->selectedRows(), QList{view.model()->index(1, 0)},
                                  test::patience);
        QTest::keyClick(&view, Qt::Key_End);
        QCOMPARE(m_document.selection(), List{level().walls[1].id});
        QTest::keyClick(&view, Qt::Key_Home);
        QCOMPARE(m_document.selection(), List{level().lights[0].id});
    }

    void searchingNarrowsTheOutlineAndEnterSelectsWhatIsLeft()
    {
        Outline outline(m_document, {});
        test::showActive(outline);
        test::enter(child<QLineEdit>(outline), "RED door");
        QCOMPARE(m_document.selection(), List{level().walls[1].id});
        auto& view = child<QTableView>(outline);
        QTRY_VERIFY_WITH_TIMEOUT(view.currentIndex().isValid(), test::patience);
        QTest::keyClick(&view, Qt::Key_F2);
        name(view, "Portão 门");
        QCOMPARE(level().walls[1].name, "Portão 门");

        m_document.select({});
        test::enter(child<QLineEdit>(outline), "门 PORTÃO");
        QCOMPARE(m_document.selection(), List{level().walls[1].id});
    }

    void theOutlineShowsAScatteredSelectionAmongAHundredThousandObjects()
    {
        Level large;
        large.tokens = List<Token>(100'000, {.kind = TokenKind::Bonus});
        m_document.reset(large);
        Outline outline(m_document, {});
        test::showActive(outline);
        auto& view = child<QTableView>(outline);
        for (const int first : {0, 1}) {
            List<Id> ids;
            for (int index = first; index < 100'000; index += 2)
                ids.append(level().tokens[index].id);
            m_document.select(ids);
            QTRY_VERIFY_WITH_TIMEOUT(view.selectionModel()->isSelected(view.model()->index(99'998 + first, 0)),
                                     test::patience);
            QVERIFY(!view.selectionModel()->isSelected(view.model()->index(99'999 - first, 0)));
        }
    }

    void layersAreAddedNamedOrderedHiddenAndLocked()
    {
        LayersPanel panel(m_document);
        test::showActive(panel);
        auto& list = child<QTableView>(panel);
        for (const char* text : {"Low", "High"}) {
            test::click(child(panel, "add"));
            name(list, text);
        }
        QCOMPARE(m_document.currentLayer(), level().layers[1].id);
        test::click(child(panel, "down"));
        QCOMPARE(level().layers[0].name, "High");
        clickCell(list, 0, 1);
        QCOMPARE(m_document.currentLayer(), level().layers[0].id);
        clickCell(list, 1, 2);
        QVERIFY(level().layers[1].hidden && !level().layers[1].locked);
        QVERIFY(level().layers[0].locked && !level().layers[0].hidden);
        m_document.undoStack().setIndex(0);
        QCOMPARE(list.model()->rowCount(), 1);
    }

    void removingALayerKeepsItsObjects()
    {
        LayersPanel panel(m_document);
        test::showActive(panel);
        test::click(child(panel, "add"));
        name(child<QTableView>(panel), "Doors");
        m_document.select({level().walls[1].id});
        test::click(child(panel, "layer"));
        QCOMPARE(level().walls[1].layer, level().layers[0].id);
        test::click(child(panel, "delete"));
        QVERIFY(level().layers.isEmpty());
        QCOMPARE(level().walls[1].layer, noId);
    }

    void aPrefabIsThereForAnotherWindowUntilItIsDeleted()
    {
        PrefabsPanel first(m_document);
        test::showActive(first);
        m_document.select({level().walls[1].id, level().lights[0].id});
        test::click(child(first, "add"));
        name(child<QListWidget>(first), "../<b>Gate</b>");

        Document other;
        PrefabsPanel second(other);
        Fragment chosen;
        connect(&second, &PrefabsPanel::chosen, this, [&](const Fragment& fragment) { chosen = fragment; });
        test::showActive(second);
        auto& list = child<QListWidget>(second);
        QTRY_COMPARE_WITH_TIMEOUT(list.count(), 1, test::patience);
        clickCell(list, 0);
        QTest::keyClick(&list, Qt::Key_Return);
        QCOMPARE(list.item(0)->text(), "../<b>Gate</b>");
        QCOMPARE(chosen.walls.value(0).door.value().key, "red");
        QCOMPARE(chosen.lights.size(), 1);

        test::Dialogs dialogs;
        dialogs.press(QMessageBox::Yes);
        test::click(child(second, "delete"));
        QTRY_COMPARE_WITH_TIMEOUT(child<QListWidget>(first).count(), 0, test::patience);
    }

    void aClickOnTheMinimapTakesTheCanvasThere()
    {
        Preview preview(m_document);
        Canvas canvas(m_document, preview);
        canvas.show();
        canvas.setZoom(4);
        Minimap map(canvas);
        map.resize(100, 100);
        test::showActive(map);
        QTest::mouseClick(&map, Qt::LeftButton, {}, {25, 75});
        QVERIFY(distance(canvas.visibleBox().centre(), {100, 300}) < 1);
    }

    void theBaseLayerIsLockedAndHiddenLikeAnother()
    {
        LayersPanel panel(m_document);
        test::showActive(panel);
        const Id wall = level().walls[0].id;
        m_document.select({wall});
        clickCell(child<QTableView>(panel), 0, 2);
        QVERIFY(level().isBaseLocked && m_document.isShown(wall) && !m_document.isEditable(wall));
        test::click(child(panel, "eye"));
        QVERIFY(level().isBaseHidden && !m_document.isShown(wall) && m_document.selection().isEmpty());
        m_document.undoStack().setIndex(0);
        QVERIFY(m_document.isEditable(wall));
    }

    void theOutlinesSearchEndsWithItsLevel()
    {
        Outline outline(m_document, {});
        test::showActive(outline);
        test::enter(child<QLineEdit>(outline), "door");
        m_document.reset(Level{{.tokens = {{}, {}}}});
        QCOMPARE(child<QLineEdit>(outline).text(), "");
        QTRY_COMPARE_WITH_TIMEOUT(child<QTableView>(outline).model()->rowCount(), 2, test::patience);
    }
};

GLOAM_SUITE(OrganisingTest)

} // namespace gloam

#include "organising_test.moc"
