// A canvas with its tools and their options.
#pragma once

#include "editor/tools/toolbox.h"
#include "tests/support/canvas_rig.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QMenu>
#include <QUndoStack>

namespace gloam::test {

struct ToolRig : CanvasRig {
    explicit ToolRig(Level level = {}) : CanvasRig(std::move(level))
    {
        QObject::connect(&toolbox, &Toolbox::refused, [this](const QString& reason) { refusal = reason; });
    }

    /// Right-clicks there, and chooses that entry.
    void chooseInMenuAt(Vec2 place, const QString& text)
    {
        click(place, Qt::RightButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        const QList<QAction*> entries = menu->actions();
        const auto entry = std::ranges::find(entries, text, &QAction::text);
        QVERIFY(entry != entries.end());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*entry).center());
    }

    void run(const QString& action) const { toolbox.action(action)->trigger(); }

    /// Picks an entry of the current tool's option that has this label.
    void choose(const QString& label, const QString& entry) const
    {
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        for (QComboBox* box : options->findChildren<QComboBox*>()) {
            if (box->accessibleName() == label) {
                QTest::keyClick(box, Qt::Key_Home);
                for (int row = 0; row < box->findText(entry); ++row)
                    QTest::keyClick(box, Qt::Key_Down);
                QCOMPARE(box->currentText(), entry);
            }
        }
    }

    int steps() const { return document.undoStack().index(); }

    List<Points> walls() const
    {
        List<Points> chains;
        for (const Wall& wall : level().walls)
            chains.append(wall.points);
        return chains;
    }

    Toolbox toolbox{canvas};
    std::unique_ptr<QWidget> options{toolbox.createOptionsBar(nullptr)};
    QString refusal;
};

inline Level levelOfWalls(const List<Points>& chains)
{
    Level level;
    for (const Points& chain : chains)
        level.walls.append(Wall{.points = chain});
    return level;
}

/// Four separate walls round (96, 96) to (288, 224), clockwise from the top, with ids 1 to 4.
inline Level fourWallRoom()
{
    return levelOfWalls(
        {{{96, 96}, {288, 96}}, {{288, 96}, {288, 224}}, {{288, 224}, {96, 224}}, {{96, 224}, {96, 96}}});
}

} // namespace gloam::test
