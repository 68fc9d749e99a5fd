// Works the editor as the manual's guides tell a reader to: by keys, by places on the canvas, and by what labels say.
#pragma once

#include "editor/panels/scripts/gallery.h"
#include "editor/ui/lazy_refresh.h"
#include "tests/editor/window/editor_rig.h"
#include "tests/support/drops.h"

#include <QComboBox>
#include <QMenu>
#include <QMimeData>
#include <QTabWidget>
#include <QTreeWidget>

namespace gloam::test {

struct GuideReader : EditorRig {
    /// Each time that it is asked for, it has caught up with the level.
    QWidget& panel(const QString& name) const
    {
        QWidget& found = child(tabs().current().workspace, name);
        QList<LazyRefresh*> refreshes;
        for (QObject* object : found.findChildren<QObject*>()) {
            if (auto* refresh = dynamic_cast<LazyRefresh*>(object))
                refreshes.append(refresh);
        }
        for (LazyRefresh* refresh : refreshes)
            refresh->flush();
        QCoreApplication::processEvents();
        return found;
    }

    /// Ends the test program if the panel shows no such control.
    template <class T = QWidget> T& control(const QString& panelName, const QString& label) const
    {
        for (T* each : panel(panelName).findChildren<T*>()) {
            const auto* button = qobject_cast<QAbstractButton*>(each);
            if (each->isVisible() && (each->accessibleName() == label || (button && button->text() == label)))
                return *each;
        }
        qFatal("the panel '%s' shows no '%s'", qPrintable(panelName), qPrintable(label));
    }

    /// Then Enter, and Esc to go back to the canvas.
    void type(const QString& panelName, const QString& label, const QString& text)
    {
        enter(control(panelName, label), text);
        press({"Esc"});
    }

    void tick(const QString& label) const { test::click(control<QAbstractButton>("inspector", label)); }

    void choose(const QString& panelName, const QString& label, const QString& entry) const
    {
        auto& box = control<QComboBox>(panelName, label);
        QTest::keyClick(&box, Qt::Key_Home);
        for (int row = 0; row < box.findText(entry); ++row)
            QTest::keyClick(&box, Qt::Key_Down);
        QCOMPARE(box.currentText(), entry);
    }

    void chooseInMenu(const QString& panelName, const QString& entry) const
    {
        const QList<QAction*> all = panel(panelName).findChildren<QAction*>();
        const auto found = std::ranges::find(all, entry, &QAction::text);
        QVERIFY2(found != all.end(), qPrintable(entry));
        (*found)->trigger();
    }

    void clickRow(const QString& panelName, const QString& list, const QString& start,
                  Qt::KeyboardModifiers held = {}) const
    {
        auto& view = control<QAbstractItemView>(panelName, list);
        const QAbstractItemModel& rows = *view.model();
        const QModelIndex row =
            rows.match(rows.index(0, 0), Qt::DisplayRole, start, 1, Qt::MatchStartsWith | Qt::MatchRecursive).value(0);
        QVERIFY2(row.isValid(), qPrintable(start));
        view.scrollTo(row);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, held, view.visualRect(row).center());
    }

    QWidget& canvas() { return *window.canvas().viewport(); }
    QPoint pointOf(Vec2 place) { return window.canvas().toViewport(place).toPoint(); }
    void click(Vec2 place) { QTest::mouseClick(&canvas(), Qt::LeftButton, {}, pointOf(place)); }
    void drag(Vec2 from, Vec2 to) { dragAcross(canvas(), pointOf(from), pointOf(to)); }

    void dropPreset(const QString& tab, const QString& title, QWidget& target, QPoint at) const
    {
        auto& galleries = child<QTabWidget>(panel("gallery"));
        for (int index = 0; index < galleries.count(); ++index) {
            if (galleries.tabText(index) == tab)
                galleries.setCurrentIndex(index);
        }
        const auto& gallery = control<Gallery>("gallery", tab);
        const QList<QListWidgetItem*> found = gallery.findItems(title, Qt::MatchExactly);
        QCOMPARE(found.size(), 1);
        const std::unique_ptr<QMimeData> data(gallery.model()->mimeData({gallery.indexFromItem(found.first())}));
        test::dropOn(target, at, *data);
    }
};

} // namespace gloam::test
