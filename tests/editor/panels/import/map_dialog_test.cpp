#include "editor/document/document.h"
#include "editor/panels/import/map_dialog.h"
#include "editor/panels/import/review_import.h"
#include "tests/core/authoring/exchange/tiled_maps.h"
#include "tests/support/widgets.h"

#include <QPlainTextEdit>
#include <QTreeWidget>

namespace gloam {

using namespace test;

class MapDialogTest : public QObject, TiledFolder {
    Q_OBJECT

    std::string mapWith(const std::string& walls) const
    {
        return writeMap(tileset() + floor() + layer("Walls", walls) +
                        objects("Things", "<object name='crate' x='48' y='32' width='16' height='16'/>"));
    }

    static QTreeWidgetItem* rowNamed(const QDialog& dialog, const QString& name)
    {
        return child<QTreeWidget>(dialog).findItems(name, Qt::MatchExactly | Qt::MatchRecursive).value(0);
    }

    static void choose(QDialog& dialog, const QString& name, const QString& use)
    {
        QTRY_VERIFY(rowNamed(dialog, name));
        child<QTreeWidget>(dialog).setCurrentItem(rowNamed(dialog, name));
        QTest::keyClick(&child(dialog, use), Qt::Key_Space);
    }

private Q_SLOTS:
    void itShowsTheGuessesAndFollowsEachChoice()
    {
        MapDialog dialog(mapWith("2,2,0,0, 0,0,0,0, 0,0,0,0"), {});
        showActive(dialog);
        QTRY_VERIFY(rowNamed(dialog, "crate"));
        QCOMPARE(rowNamed(dialog, "Walls")->text(2), "solid");
        QCOMPARE(child<QPlainTextEdit>(dialog).toPlainText(), "left out: Things/crate (1)");
        choose(dialog, "crate", "solid");
        choose(dialog, "Walls", "art");
        QTRY_COMPARE(rowNamed(dialog, "Walls")->text(2), "art");
        QCOMPARE(solidCellsOf(dialog.outcome().value().opened.level), ".... .... ...#");
        choose(dialog, "Things", "guess");
        dialog.accept(); // before that choice has been worked out
        QCOMPARE(solidCellsOf(dialog.outcome().value().opened.level), ".... .... ....");
    }

    void aFileThatFailsCannotBeAccepted()
    {
        MapDialog dialog(writeMap("<layer"), {});
        showActive(dialog);
        dialog.accept();
        QVERIFY(dialog.isVisible() && !child(dialog, "import").isEnabled());
        QVERIFY(child<QPlainTextEdit>(dialog).toPlainText().startsWith("line 1: "));
    }

    void aRefreshKeepsTheChoicesAndIsOneUndoStep()
    {
        QWidget window;
        Dialogs dialogs;
        LoadedLevel loaded = loadLevel(mapWith("2,2,0,0, 0,0,0,0, 0,0,0,0"));
        dialogs.then([](QDialog& dialog) { dialog.reject(); });
        QVERIFY(!reviewImport(window, loaded));
        dialogs.then([](QDialog& dialog) {
            choose(dialog, "crate", "solid");
            dialog.accept();
        });
        QVERIFY(reviewImport(window, loaded));
        Document document(loaded.level);
        document.edit("Add", [](Level& level) { level.lights.append({}); });
        const Level before = document.level();

        dialogs.then([](QDialog& dialog) { dialog.accept(); });
        QVERIFY(refreshFromMap(window, document, mapWith("0,0,2,2, 0,0,0,0, 0,0,0,0")));
        QCOMPARE(solidCellsOf(document.level()), "..## .... ...#");
        QCOMPARE(document.level().lights.size(), 1);
        QCOMPARE(importedMapOf(document.level()), "map.tmx");
        dialogs.then([](QDialog& dialog) { dialog.accept(); });
        QVERIFY(refreshFromMap(window, document, mapWith("2,0,0,0, 0,0,0,0, 0,0,0,0")));
        QCOMPARE(solidCellsOf(document.level()), "#... .... ...#");
        document.undoStack().undo();
        document.undoStack().undo();
        QVERIFY(document.level() == before);
        QVERIFY(dialogs.wentAsPlanned());
    }
};

GLOAM_SUITE(MapDialogTest)

} // namespace gloam

#include "map_dialog_test.moc"
