#include "core/authoring/edit/transform.h"
#include "core/authoring/qt/encoding.h"
#include "core/files/presets.h"
#include "editor/document/level_mime.h"
#include "editor/ui/action_list.h"
#include "tests/editor/tools/tool_rig.h"
#include "tests/support/drops.h"
#include "tests/support/level_of.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QDoubleSpinBox>
#include <QMimeData>
#include <QScopeGuard>

namespace gloam {

using test::ToolRig;

class EditCommandsTest : public QObject {
    Q_OBJECT

    static Points tokenPlaces(const ToolRig& rig)
    {
        Points places;
        for (const Token& token : rig.level().tokens)
            places.append(token.at);
        return places;
    }

private Q_SLOTS:
    void everyActionHasANameATipAndShortcutsOfItsOwn()
    {
        const ToolRig rig;
        QSet<QKeySequence> taken;
        const Toolbox& box = rig.toolbox;
        for (const QAction* action : box.toolActions() + box.editActions() + box.arrangeActions() + box.viewActions()) {
            QVERIFY(action->isSeparator() ||
                    (box.action(action->objectName()) == action && !action->statusTip().isEmpty()));
            for (const QKeySequence& shortcut : action->shortcuts()) {
                QVERIFY2(!taken.contains(shortcut), qPrintable(shortcut.toString()));
                taken.insert(shortcut);
            }
        }
    }

    void aPasteInAnotherWindowBringsPatternsAndImagesAndOverwritesNothing()
    {
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(Qt::red);
        const Level source{{.lights = {{.at = {32, 32}, .image = encodePicture(image)}},
                            .emitters = {{.at = {96, 32}, .pattern = "fire"}},
                            .patterns = {{"fire", presetPattern("ring")}, {"unused", {}}}}};
        {
            ToolRig first(source);
            first.key(Qt::Key_A, Qt::ControlModifier);
            first.key(Qt::Key_X, Qt::ControlModifier);
            QVERIFY(first.level().lights.isEmpty());
        }
        QVERIFY(QGuiApplication::clipboard()->text().contains("gloam-level"));

        ToolRig second(Level{{.patterns = {{"fire", presetPattern("spiral")}}}});
        second.move({322, 205});
        second.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(extentOf(second.level()), (Box{{288, 208}, {352, 208}}));
        QCOMPARE(second.level().lights[0].image, source.lights[0].image);
        QCOMPARE(second.level().patterns,
                 (Patterns{{"fire", presetPattern("spiral")}, {"fire 2", presetPattern("ring")}}));
        QCOMPARE(second.level().emitters[0].pattern, "fire 2");
        QCOMPARE(second.document.selection().size(), 2);
        second.key(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(second.level().emitters.last().at, (Vec2{96, 32}));
    }

    void pastingOtherTextSaysWhyNothingHappens()
    {
        ToolRig rig;
        for (const char* text : {"", "hello", "{ not json"}) {
            QGuiApplication::clipboard()->setText(text);
            rig.refusal.clear();
            rig.run("edit.paste");
            QVERIFY(!rig.refusal.isEmpty() && rig.steps() == 0);
        }
    }

    void aDroppedPatternBecomesAnEmitter()
    {
        ToolRig rig;
        const std::unique_ptr<QMimeData> data(toMimeData(Level{{.patterns = {{"ring", presetPattern("ring")}}}}));
        const QPoint position = rig.canvas.toViewport({130, 65}).toPoint();
        test::dropOn(*rig.canvas.viewport(), position, *data);
        QCOMPARE(rig.level().emitters, (List<Emitter>{{{.id = 1}, {128, 64}, "ring"}}));
        QCOMPARE(rig.steps(), 1);
    }

    void aPrefabFollowsThePointerUntilAClickPlacesIt()
    {
        ToolRig rig;
        rig.toolbox.startPlacing(test::fourWallRoom());
        rig.move({100, 100});
        QVERIFY(rig.walls().isEmpty());
        rig.click({322, 318});
        rig.click({500, 50});
        QCOMPARE(extentOf(rig.level()), (Box{{224, 256}, {416, 384}}));
    }

    void theSelectionIsTurnedFlippedAndDuplicated()
    {
        ToolRig rig(test::levelOfWalls({{{0, 0}, {64, 0}, {64, 32}}}));
        rig.run("edit.select-all");
        rig.key(Qt::Key_X);
        QCOMPARE(rig.walls()[0], (Points{{64, 0}, {0, 0}, {0, 32}}));
        rig.key(Qt::Key_Z);
        rig.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(rig.walls(), (List<Points>{{{48, 48}, {48, -16}, {16, -16}}, {{64, 64}, {64, 0}, {32, 0}}}));
        QCOMPARE(rig.document.selection(), List{2});
    }

    void objectsAreAlignedAndDistributed()
    {
        ToolRig rig(Level{{.tokens = {{.at = {100, 50}}, {.at = {0, 10}}, {.at = {20, 90}}}}});
        rig.run("edit.select-all");
        rig.run("arrange.distribute-horizontally");
        rig.run("arrange.align-bottom");
        QCOMPARE(tokenPlaces(rig), (Points{{100, 90}, {0, 90}, {50, 90}}));
    }

    void repeatingShowsTheCopiesAndKeepsThemOnlyIfAccepted()
    {
        ToolRig rig(test::levelOf({.size = {400, 400}}, {.tokens = {{.at = {300, 200}}}}));
        rig.run("edit.select-all");
        rig.run("arrange.repeat-row");
        QCOMPARE(tokenPlaces(rig), (Points{{300, 200}, {332, 200}, {364, 200}}));
        QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Escape);
        QCOMPARE(tokenPlaces(rig).size(), 1);

        rig.run("arrange.repeat-circle");
        test::enter(test::child<QLineEdit>(*QApplication::activeModalWidget()), "4");
        QCOMPARE(tokenPlaces(rig), (Points{{300, 200}, {200, 300}, {100, 200}, {200, 100}}));
        QCOMPARE(rig.steps(), 1);
    }

    void aRowsStepTakesAPointForDecimalsInGerman()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale::German);
        ToolRig rig(test::levelOf({.size = {400, 400}}, {.tokens = {{.at = {100, 200}}}}));
        rig.run("edit.select-all");
        rig.run("arrange.repeat-row");
        test::enter(test::child<QDoubleSpinBox>(*QApplication::activeModalWidget()), "12.5");
        QCOMPARE(tokenPlaces(rig), (Points{{100, 200}, {112.5, 200}, {125, 200}}));
    }

    void aMnemonicInBracketsShowsOnlyInMenus()
    {
        QCOMPARE(withoutMnemonic("打开(&O)…"), "打开…");
        QCOMPARE(withoutMnemonic("Cu&t && run"), "Cut & run");
    }
};

GLOAM_SUITE(EditCommandsTest)

} // namespace gloam

#include "commands_test.moc"
