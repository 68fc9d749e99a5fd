#include "core/base/random.h"
#include "core/schema/validate.h"
#include "tests/editor/tools/asset_samples.h"
#include "tests/editor/tools/tool_rig.h"
#include "tests/support/suite.h"

namespace gloam {

using test::ToolRig;

class InterruptionTest : public QObject {
    Q_OBJECT

    static void addEachTool()
    {
        QTest::addColumn<QString>("tool");
        const ToolRig rig;
        for (const QAction* action : rig.toolbox.toolActions()) {
            // Splitting is over with the press, so it has no middle.
            if (!action->isSeparator() && action->objectName() != "tool.split")
                QTest::newRow(qPrintable(action->objectName())) << action->objectName();
        }
    }

    /// A wire needs something at each end of the drag, and a prop a sprite.
    static Level roomFor(const QString& tool)
    {
        Level room = test::fourWallRoom();
        if (tool == "tool.wire") {
            room.zones = {Zone{.points = {{128, 80}, {176, 80}, {128, 128}}}};
            room.lights = {Light{.at = {208, 256}}};
        }
        if (tool == "tool.prop")
            room.sprites["crate"].image = test::plainPicture(8, 8);
        return room;
    }

private Q_SLOTS:
    void aGestureThatIsInterruptedLeavesNothingBehind_data() { addEachTool(); }

    void aGestureThatIsInterruptedLeavesNothingBehind()
    {
        QFETCH(QString, tool);
        ToolRig rig(roomFor(tool));
        const Level original = rig.level();
        Level withoutTop = original;
        withoutTop.walls.removeAt(0);
        const auto interrupt = [&](const std::function<void()>& interruption) {
            rig.run(tool);
            rig.document.select({1});
            rig.pull({144, 96}, {208, 256});
            interruption();
            rig.move({224, 272});
            rig.release({224, 272});
            return !rig.document.hasDraft();
        };

        QVERIFY(interrupt([&] { rig.key(Qt::Key_Escape); }));
        QVERIFY(interrupt([&] { rig.key(Qt::Key_Z, Qt::ControlModifier); }));
        QVERIFY(interrupt([&] { rig.canvas.clearFocus(); }));
        rig.canvas.setFocus();
        QCOMPARE(rig.level(), original);
        QCOMPARE(rig.steps(), 0);

        QVERIFY(interrupt([&] { rig.key(Qt::Key_Delete); }));
        QCOMPARE(rig.level(), withoutTop);
        rig.document.undoStack().undo();
        rig.document.editPart("", {3}, [](Level& part) { part.walls[0].width = 9; });
        QVERIFY(interrupt([&] { rig.document.undoStack().undo(); }));
        QCOMPARE(rig.level(), original);
        QVERIFY(interrupt([&] { rig.document.reset({}); }));
        QCOMPARE(rig.level(), Level());
    }

    void aDragOfFiftyMovesIsAtMostOneStep_data() { addEachTool(); }

    void aDragOfFiftyMovesIsAtMostOneStep()
    {
        QFETCH(QString, tool);
        ToolRig rig(roomFor(tool));
        const Level original = rig.level();
        rig.run(tool);
        QVERIFY(!rig.toolbox.hint().isEmpty());
        rig.drag({144, 96}, {208, 256}, 50);
        if (tool == "tool.polygon" || tool == "tool.arc") {
            rig.click({400, 160});
            rig.click({400, 320});
            rig.key(Qt::Key_Return);
        }
        QCOMPARE(rig.steps(), tool == "tool.ruler" ? 0 : 1);
        rig.run("edit.undo");
        QCOMPARE(rig.level(), original);
    }

    void whateverAMonkeyDoesUndoesAndRedoesExactly()
    {
        for (int seed = 1; seed <= 6; ++seed) {
            Random random(seed);
            ToolRig rig(test::fourWallRoom());
            QList<QAction*> actions =
                rig.toolbox.toolActions() + rig.toolbox.editActions() + rig.toolbox.arrangeActions();
            actions.removeIf([](const QAction* action) { return action->objectName().contains("repeat"); });
            const std::array keys{Qt::Key_Return, Qt::Key_Escape, Qt::Key_Backspace,
                                  Qt::Key_Left,   Qt::Key_Space,  Qt::Key_V};
            const std::array modifiers{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier,
                                       Qt::AltModifier};
            List<Level> versions{rig.level()};
            connect(&rig.document.undoStack(), &QUndoStack::indexChanged, &rig.toolbox, [&](int index) {
                versions.resize(std::max<std::ptrdiff_t>(versions.size(), index + 1));
                versions[index] = rig.level();
            });
            for (int round = 0; round < 500; ++round) {
                const Vec2 place{32.0 * random.below(12), 32.0 * random.below(10)};
                rig.modifiers = modifiers.at(random.below(modifiers.size()));
                const int choice = random.below(10);
                if (choice < 2)
                    actions[random.below(int(actions.size()))]->trigger();
                else if (choice < 3)
                    rig.key(keys.at(random.below(keys.size())));
                else if (choice < 5)
                    rig.move(place);
                else if (choice < 6 && !rig.held)
                    rig.doubleClick(place);
                else
                    rig.held ? rig.release(place) : rig.press(place);
                if (round % 100 == 0)
                    rig.canvas.repaint();
            }
            rig.toolbox.finishGesture();
            QVERIFY(!rig.document.hasDraft());
            QVERIFY(rig.document.undoStack().count() > 20);
            const List<Level> expected = versions;
            for (int jump = 0; jump < 20; ++jump) {
                const int index = jump == 0 ? 0 : random.below(rig.document.undoStack().count() + 1);
                rig.document.undoStack().setIndex(index);
                QVERIFY2(rig.level() == expected[index], qPrintable(QString("seed %1").arg(seed)));
                validate(ConstRecord::of(rig.level()));
            }
        }
    }
};

GLOAM_SUITE(InterruptionTest)

} // namespace gloam

#include "interruption_test.moc"
