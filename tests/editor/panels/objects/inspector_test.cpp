#include "core/authoring/qt/conversions.h"
#include "core/base/files.h"
#include "core/files/level_file.h"
#include "editor/document/document.h"
#include "editor/panels/objects/inspector.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QScopeGuard>
#include <QScrollArea>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QUndoStack>

namespace gloam {

using test::child;

class InspectorTest : public QObject {
    Q_OBJECT

    Document m_document;
    std::unique_ptr<Inspector> m_inspector;

    const Level& level() const { return m_document.level(); }
    int steps() const { return m_document.undoStack().index(); }
    QLineEdit& edit(const QString& path) const { return child<QLineEdit>(*m_inspector, path); }
    QLabel& refusal(const QString& path) const { return child<QLabel>(*m_inspector, path + ":refusal"); }

    void settle()
    {
        child<LazyRefresh>(*m_inspector).flush();
        QApplication::processEvents();
    }

    void select(const List<Id>& ids)
    {
        m_inspector = std::make_unique<Inspector>(m_document);
        m_document.select(ids);
        m_inspector->resize(300, 800);
        test::showActive(*m_inspector);
        settle();
    }

    void choose(const QString& path, const QString& text)
    {
        auto& box = child<QComboBox>(*m_inspector, path);
        const int by = box.findText(text) - box.currentIndex();
        QVERIFY(box.findText(text) >= 0);
        for (int step = 0; step < std::abs(by); ++step)
            QTest::keyClick(&box, by > 0 ? Qt::Key_Down : Qt::Key_Up);
    }

    bool isShown(const QString& name) const
    {
        const auto* widget = test::childIfAny(*m_inspector, name);
        return widget && widget->isVisible();
    }

private Q_SLOTS:
    void init()
    {
        test::Scene scene;
        scene.addLight({10, 20}, 100);
        scene.addLight({30, 40}, 200);
        scene.addWall({0, 0}, {100, 0});
        scene.addWall({0, 50}, {100, 50}).blocks = Blocks::Light;
        scene.patterns["fan"] = {.params = {{"count", {"12"}}}, .steps = {test::shot(0, 2)}};
        scene.emitters.append({.pattern = "fan"});
        m_document.reset(scene);
    }

    void cleanup() { m_inspector.reset(); }

    void anotherObjectShowsFromTheTop()
    {
        select({level().lights[0].id});
        m_inspector->resize(300, 120);
        settle();
        QScrollBar& bar = *m_inspector->findChild<QScrollArea*>()->verticalScrollBar();
        bar.setValue(40);
        m_document.editPart("", m_document.selection(), [](Level& part) { part.lights[0].radius = 50; });
        settle();
        QCOMPARE(bar.value(), 40);
        m_document.select({level().lights[1].id});
        settle();
        QCOMPARE(bar.value(), 0);
    }

    void aKindThatComesBackShowsItsNewObjectAndNothingOfTheLast()
    {
        select({level().lights[0].id});
        test::enter(edit("radius"), "wide");
        QVERIFY(refusal("radius").isVisible());
        m_document.select({level().walls[0].id});
        settle();
        QVERIFY(!test::childIfAny(*m_inspector, "radius"));
        QVERIFY(isShown("width") && isShown("color"));

        m_document.select({level().lights[1].id});
        settle();
        QVERIFY(isShown("radius") && !isShown("width") && !refusal("radius").isVisible());
        QCOMPARE(edit("radius").text(), "200");
        test::enter(edit("radius"), "70");
        QCOMPARE(level().lights[1].radius, 70.0);
        QCOMPARE(steps(), 1);
    }

    void aPointAndACommaBothMarkDecimalsInAnyLocale()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        Strings files;
        for (const QLocale::Language language : {QLocale::German, QLocale::English}) {
            QLocale::setDefault(QLocale(language));
            init();
            select({level().lights[0].id});
            test::enter(edit("radius"), "80,0");
            test::enter(edit("intensity"), "0,5");
            QCOMPARE(edit("intensity").text(), language == QLocale::German ? "0,5" : "0.5");
            test::enter(edit("flicker"), "1.0");
            QCOMPARE(level().lights[0].radius, 80.0);
            QCOMPARE(level().lights[0].flicker, 1.0);
            files.append(levelToJson(level()));
        }
        QCOMPARE(files[0], files[1]);
    }

    void anInvalidValueIsExplainedAndStaysToBeCorrected()
    {
        select({level().lights[0].id});
        for (const auto& [path, text, why] : {std::tuple("spread", "400", "0 to 360"),
                                              {"radius", "wide", "number"},
                                              {"color", "#12", "colour"},
                                              {"radius", "", "number"}}) {
            test::enter(edit(path), text);
            QVERIFY(refusal(path).isVisible());
            QVERIFY2(refusal(path).text().contains(why), qPrintable(refusal(path).text()));
            QCOMPARE(edit(path).text(), text);
            QTest::keyClick(&edit(path), Qt::Key_Escape);
            QVERIFY(!refusal(path).isVisible());
        }
        QCOMPARE(edit("spread").text(), "360");
        QCOMPARE(steps(), 0);
    }

    void eachDragOfALabelIsOneStepAndStopsAtTheEndOfTheRange()
    {
        select({level().lights[0].id});
        test::dragAcross(child(*m_inspector, "radius:label"), {5, 5}, {105, 5}, 50);
        QCOMPARE(level().lights[0].radius, 150.0);
        test::dragAcross(child(*m_inspector, "radius:label"), {5, 5}, {-995, 5}, 50);
        QCOMPARE(level().lights[0].radius, 0.0);
        QCOMPARE(steps(), 2);
        m_document.undoStack().undo();
        QCOMPARE(level().lights[0].radius, 150.0);
    }

    void manyObjectsChangeOnlyInWhatWasEdited()
    {
        select({level().lights[0].id, level().lights[1].id});
        QCOMPARE(edit("radius").placeholderText(), "Mixed");
        QCOMPARE(edit("spread").text(), "360");
        test::enter(edit("at.x"), "7");
        QTest::keyClick(&edit("radius"), Qt::Key_Up, Qt::ShiftModifier);
        QCOMPARE(level().lights[0].at, (Vec2{7, 20}));
        QCOMPARE(level().lights[1].at, (Vec2{7, 40}));
        QCOMPARE(level().lights[0].radius, 110.0);
        QCOMPARE(level().lights[1].radius, 210.0);
        QCOMPARE(steps(), 2);
    }

    void differentKindsShowTheFieldsThatTheyShare()
    {
        select({level().lights[0].id, level().walls[0].id});
        QVERIFY(!test::childIfAny(*m_inspector, "radius"));
        test::enter(edit("color"), "ff0000");
        QCOMPARE(level().lights[0].color, (Color{255, 0, 0}));
        QCOMPARE(level().walls[0].color, (Color{255, 0, 0}));
    }

    void clearingAFieldThatOnlySomeMayLeaveEmptyIsRefused()
    {
        m_document.edit("Add", [](Level& changed) { changed.tokens = {{.color = Color{0, 0, 255}}}; });
        m_document.edit("Add", [](Level& changed) { changed.walls.append(Wall{.points = {{0, 9}, {9, 9}}}); });
        for (const Id other : {level().walls.first().id, level().walls.last().id}) {
            select({level().tokens[0].id, other});
            test::enter(edit("color"), "red");
            const Level before = level();
            test::enter(edit("color"), "");
            QVERIFY(refusal("color").isVisible());
            QVERIFY(level() == before);
        }
    }

    void textTypedForARecordThatHasGoneIsRefused()
    {
        m_document.edit("Add", [](Level& changed) { changed.waves = {{.variants = {{}}}}; });
        select({level().waves[0].id});
        QLineEdit& count = edit("variants[0].count");
        m_document.edit("Remove", [](Level& changed) { changed.waves[0].variants.clear(); });
        test::enter(count, "5");
        QVERIFY(refusal("variants[0].count").text().contains("gone"));
    }

    void aColourIsTakenOnlyIfAFileCanHoldIt()
    {
        select({level().lights[0].id});
        for (const char* text : {"transparent", "#80ff0000", "#ff112233", "ff112233", "#123456789", "#111122223333"}) {
            test::enter(edit("color"), text);
            QVERIFY2(refusal("color").text().contains("opaque") && refusal("color").isVisible(), text);
        }
        QCOMPARE(steps(), 0);
        test::enter(edit("color"), " Teal ");
        QCOMPARE(edit("color").text(), "#008080");
    }

    void anEmptyFieldShowsWhatIsInForceAndNudgesFromThere()
    {
        m_document.edit("Add", [](Level& changed) { changed.tokens = {{.kind = TokenKind::Exit}, {}}; });
        select({level().tokens[0].id});
        QCOMPARE(edit("sides").placeholderText(), "8");
        QCOMPARE(edit("color").placeholderText(), toQt(colorOf(level().tokens[0]).name()));
        select({level().tokens[0].id, level().tokens[1].id});
        QCOMPARE(edit("sides").placeholderText(), "Mixed");
        QTest::keyClick(&edit("sides"), Qt::Key_Up);
        QCOMPARE(level().tokens[0].sides, 9);
        QCOMPARE(level().tokens[1].sides, 6);
        select({level().emitters[0].id});
        QCOMPARE(edit("end").placeholderText(), "Never");
        select({});
        QCOMPARE(child<QComboBox>(*m_inspector, "rules.goal").currentText(), "Auto: Reach an exit");
        QCOMPARE(edit("rules.view.height").placeholderText(), "400");
    }

    void draggingAParameterStopsBeforeItFiresNothingOnEasy()
    {
        m_document.edit("Ring", [](Level& changed) {
            changed.patterns["fan"] = {.params = {{"bullets", {"14 + 8 * difficulty"}}, {"tilt", {"3 * difficulty"}}},
                                       .steps = {{.shape = ShotShape::Ring, .count = {"bullets"}, .angle = {"tilt"}}}};
        });
        select({level().emitters[0].id});
        test::dragAcross(child(*m_inspector, "params.bullets:label"), {5, 5}, {-95, 5}, 2);
        QCOMPARE(level().emitters[0].params.value("bullets").text, "1 + 8 * difficulty");
        test::dragAcross(child(*m_inspector, "params.tilt:label"), {5, 5}, {-5, 5}, 1);
        QCOMPARE(level().emitters[0].params.value("tilt").text, "-2 * difficulty");
    }

    void draggingAParameterMindsTheFormulasThatUseIt()
    {
        m_document.edit("Ring", [](Level& changed) {
            changed.patterns["ring"] = {.params = {{"n", {"1"}}},
                                        .steps = {{.shape = ShotShape::Ring, .count = {"n * 2"}}}};
            changed.patterns["fan"] = {
                .params = {{"count", {"12"}}, {"fewer", {"count - 3"}}},
                .steps = {{.kind = StepKind::Call, .pattern = "ring", .params = {{"n", {"fewer"}}}}}};
        });
        select({level().emitters[0].id});
        test::dragAcross(child(*m_inspector, "params.count:label"), {5, 5}, {-95, 5}, 2);
        QCOMPARE(level().emitters[0].params.value("count").text, "4");
    }

    void aRunOfNudgesKeepsItsStepPastAWholeNumber()
    {
        select({level().emitters[0].id});
        test::enter(edit("params.count"), "0.95 * rank");
        for (int press = 0; press < 2; ++press)
            QTest::keyClick(&edit("params.count"), Qt::Key_Up);
        QCOMPARE(edit("params.count").text(), "1.05 * rank");
    }

    void aDoorIsHeadedAsOne()
    {
        select({level().walls[0].id});
        QCOMPARE(child<QLabel>(*m_inspector, "heading").text(), "Wall");
        test::click(child(*m_inspector, "door"));
        QCOMPARE(child<QLabel>(*m_inspector, "heading").text(), "Door");
    }

    void flagsAndOptionalRecordsWorkOnMixedValues()
    {
        select({level().walls[0].id, level().walls[1].id});
        QCOMPARE(child<QCheckBox>(*m_inspector, "blocks.bullets").checkState(), Qt::PartiallyChecked);
        test::click(child(*m_inspector, "blocks.light"));
        QCOMPARE(int(level().walls[0].blocks), 6);
        QCOMPARE(int(level().walls[1].blocks), 0);
        test::click(child(*m_inspector, "door"));
        test::enter(*child<QComboBox>(*m_inspector, "door.key").lineEdit(), "brass");
        QCOMPARE(level().walls[1].door.value().key, "brass");
        test::click(child(*m_inspector, "door"));
        QVERIFY(!level().walls[0].door && !level().walls[1].door);
    }

    void pointsAreEditedOneAtATime()
    {
        select({level().walls[0].id});
        test::click(child(*child(*m_inspector, "points").parentWidget(), "add"));
        test::enter(edit("points.y"), "9");
        QCOMPARE(level().walls[0].points, (Points{{0, 0}, {50, 9}, {100, 0}}));
    }

    void anOptionalValueIsUnsetByClearingIt()
    {
        select({level().emitters[0].id});
        test::enter(edit("end"), "90");
        QCOMPARE(level().emitters[0].end, 90);
        test::enter(edit("end"), "9.5");
        QVERIFY(refusal("end").text().contains("whole"));
        test::enter(edit("end"), "");
        QVERIFY(!level().emitters[0].end);
    }

    void anEmitterShowsItsPatternsParametersWithTheirDefaults()
    {
        select({level().emitters[0].id});
        QCOMPARE(edit("params.count").placeholderText(), "12");
        test::dragAcross(child(*m_inspector, "params.count:label"), {5, 5}, {11, 5}, 3);
        QCOMPARE(level().emitters[0].params.value("count").text, "15");
        test::enter(edit("params.count"), "3 +");
        QVERIFY(refusal("params").isVisible());
        QCOMPARE(level().emitters[0].params.value("count").text, "15");
        test::enter(edit("params.count"), "");
        QVERIFY(level().emitters[0].params.isEmpty());
    }

    void customPropertiesKeepTheirOrderAndTheirNamesStayText()
    {
        select({level().lights[0].id});
        test::enter(edit("properties"), "zone");
        test::enter(edit("properties"), "<b>loot</b>");
        test::enter(edit("properties.zone"), "3");
        test::enter(edit("properties.<b>loot</b>"), "gold");
        QCOMPARE(level().lights[0].properties.json(), "{\"zone\":3,\"<b>loot</b>\":\"gold\"}");
        QCOMPARE(child<QLabel>(*m_inspector, "properties.<b>loot</b>:label").textFormat(), Qt::PlainText);
    }

    void textInAnyScriptIsKeptWholeAndNamesKeepTheirOrder()
    {
        select({level().lights[0].id});
        const auto paste = [this](const QString& path, const QString& text) {
            edit(path).insert(text);
            QTest::keyClick(&edit(path), Qt::Key_Return);
        };
        paste("name", "灯 🔥");
        for (const char* name : {"ｚ", "🔑", "é"})
            paste("properties", name);
        paste("properties.🔑", "金");
        settle();
        QCOMPARE(level().lights[0].name, "灯 🔥");
        QCOMPARE(edit("name").text(), "灯 🔥");
        QCOMPARE(edit("properties.🔑").text(), "金");

        const auto top = [this](const QString& name) { return edit("properties." + name).parentWidget()->y(); };
        QTRY_VERIFY_WITH_TIMEOUT(top("é") < top("🔑") && top("🔑") < top("ｚ"), test::patience);
    }

    void withNothingSelectedItEditsTheLevel()
    {
        select({});
        QVERIFY(!isShown("rules.duration"));
        choose("rules.goal", "Survive");
        QVERIFY(edit("rules.duration").isVisible());
        test::enter(edit("size.width"), "800");
        test::enter(edit("rules.view.width"), "300");
        QCOMPARE(level().rules.goal, Goal::Survive);
        QCOMPARE(level().size, (Vec2{800, 400}));
        QCOMPARE(level().rules.view, (Vec2{300, 400}));
        choose("rules.goal", "Auto: Endless");
        QVERIFY(!level().rules.goal);
    }

    void aPictureIsEmbeddedAndAFileThatIsNoneIsExplained()
    {
        const QTemporaryDir folder;
        QImage image(4, 2, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(folder.filePath("good.png")));
        saveFile(fromQt(folder.filePath("bad.png")), "no picture");
        select({});
        test::Dialogs dialogs;
        dialogs.chooseFile(folder.filePath("bad.png")).chooseFile(folder.filePath("good.png"));
        test::click(child(*m_inspector, "backdrop"));
        QVERIFY(refusal("backdrop").isVisible());
        test::click(child(*m_inspector, "backdrop"));
        QCOMPARE(level().backdrop.size(), (Size{4, 2}));
    }

    void aRefreshKeepsTheFocusAndHalfTypedText()
    {
        select({level().lights[0].id});
        QLineEdit* name = &edit("name");
        name->setFocus();
        QTest::keyClicks(name, "Lam");
        m_document.edit("Move", [](Level& changed) { changed.lights[0].at.x = 55; });
        QTRY_COMPARE_WITH_TIMEOUT(edit("at.x").text(), "55", test::patience);
        QCOMPARE(QApplication::focusWidget(), name);
        QCOMPARE(name->text(), "Lam");
    }

    void halfTypedTextGoesToTheObjectThatItWasTypedFor()
    {
        select({level().lights[0].id});
        QTest::keyClicks(&edit("name"), "Lamp");
        m_document.select({level().lights[1].id});
        QTRY_COMPARE_WITH_TIMEOUT(edit("radius").text(), "200", test::patience);
        QCOMPARE(level().lights[0].name, "Lamp");
        QCOMPARE(level().lights[1].name, "");
        QCOMPARE(edit("name").text(), "");
    }

    void conditionsArePickedFromLists()
    {
        const Points outline{{0, 0}, {64, 0}, {64, 64}};
        m_document.reset(Level{{.walls = {Wall{{.id = 1}, outline}}, .zones = {Zone{{.id = 2}, outline, "gate"}}}});
        select({1});
        for (const char* name : {"period", "phase", "smooth", "easing", "rest", "pivot", "moves_when"})
            QVERIFY2(!isShown(QString(name) + ":label"), name);
        QVERIFY(child(*m_inspector, "when").width() > 100);
        choose("when", "gate is off");
        QCOMPARE(level().walls[0].when.text, "gate == 0");
        test::click(child(*m_inspector, "when.add"));
        QCOMPARE(level().walls[0].when.text, "gate == 0 && bonuses_left == 0");
        choose("when.needs", "Any of these");
        choose("when.1", "On and off in a cycle");
        test::enter(edit("when.1.on"), "20");
        QCOMPARE(level().walls[0].when.text, "gate == 0 || tick % 80 < 20");
        test::enter(edit("when.1.off"), "0");
        QVERIFY(refusal("when").isVisible());

        test::enter(edit("when.formula"), "gate + other > 1");
        QCOMPARE(child<QComboBox>(*m_inspector, "when").currentText(), "gate + other > 1");
        choose("when", "Always");
        QVERIFY(!level().walls[0].when.isSet());
    }

    void aSignalIsRenamedEverywhereByTypingOverIt()
    {
        const Points outline{{0, 0}, {64, 0}, {64, 64}};
        m_document.reset(Level{{.walls = {Wall{{.id = 1, .when = {"gate == 0"}}, outline}},
                                .zones = {Zone{{.id = 2}, outline, "gate"}, Zone{{.id = 3}, outline, "lamp"}}}});
        select({2});
        QLineEdit& name = *child<QComboBox>(*m_inspector, "sets").lineEdit();
        test::enter(name, "door");
        QCOMPARE(level().walls[0].when.text, "door == 0");
        QCOMPARE(steps(), 1);
        test::enter(name, "tick");
        QVERIFY(refusal("sets").isVisible());
        test::enter(name, "lamp");
        QCOMPARE(level().zones[0].sets, "lamp");
        QCOMPARE(level().walls[0].when.text, "door == 0");

        test::click(child(*m_inspector, "checkpoint.add"));
        QCOMPARE(level().zones[0].checkpoint.value_or(Vec2{}), (Vec2{32, 32}));
        test::click(child(*m_inspector, "checkpoint.remove"));
        QVERIFY(!level().zones[0].checkpoint);
    }

    void livesAndTheHudAreSetByTicking()
    {
        select({});
        test::click(child(*m_inspector, "rules.lives.unlimited"));
        QCOMPARE(level().rules.lives, Rules::unlimitedLives);
        test::click(child(*m_inspector, "rules.hud"));
        settle();
        test::click(child(*m_inspector, "rules.hud.deaths"));
        QVERIFY(int(level().rules.hud.value_or(HudRows())) & int(HudRows::Deaths));
        test::click(child(*m_inspector, "rules.hud"));
        QVERIFY(!level().rules.hud);
    }

    void aFormulaThatReadsASignalIsNudgedFreely()
    {
        m_document.reset(Level{{.waves = {Wave{{.id = 1}}}}});
        select({1});
        test::enter(edit("count"), "1 + alarm");
        QTest::keyClick(&edit("count"), Qt::Key_Down);
        QCOMPARE(level().waves[0].count.text, "0 + alarm");
    }
};

GLOAM_SUITE(InspectorTest)

} // namespace gloam

#include "inspector_test.moc"
