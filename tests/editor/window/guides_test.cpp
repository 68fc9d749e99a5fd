// Follows docs/first-level.md, first-course.md, first-boss.md and first-game.md, in their order.
#include "core/authoring/checks/problems.h"
#include "core/authoring/exchange/open_game.h"
#include "core/authoring/solver/solver.h"
#include "editor/panels/scripts/step_tree.h"
#include "editor/ui/theme.h"
#include "tests/editor/window/guide_reader.h"

#include <QInputDialog>

namespace gloam {

class GuidesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::GuideReader> m_reader;

    /// The level must have no problem, and a way to win.
    void checkAndSave(const QString& name) const
    {
        const Document& document = m_reader->document();
        Progress progress;
        for (const Problem& problem : findProblems(document.level(), document.wallIndex(), progress).problems)
            QFAIL(problem.message.c_str());
        const Challenge challenge{.seconds = test::patience / 1000.0};
        QCOMPARE(solve(document.level(), document.wallIndex(), challenge, progress).verdict, Verdict::Clear);

        test::Dialogs dialogs;
        dialogs.chooseFile(m_reader->folder.filePath(name));
        m_reader->press({"Ctrl+S"});
        QVERIFY(dialogs.wentAsPlanned());
    }

private Q_SLOTS:
    void initTestCase()
    {
        applyTheme();
        test::forgetUserData();
        m_reader = std::make_unique<test::GuideReader>();
    }

    void cleanupTestCase() { m_reader.reset(); }

    void aFirstLevel()
    {
        test::GuideReader& you = *m_reader;
        you.startFrom("Empty");
        you.press({"R"});
        you.drag({32, 32}, {928, 608});
        you.press({"W"});
        you.drag({288, 32}, {288, 608});
        you.drag({672, 32}, {672, 608});

        you.press({"D"});
        you.click({288, 528});
        you.click({672, 112});
        you.press({"V"});
        you.click({672, 118});
        you.type("inspector", "Key", "red");
        you.press({"T"});
        you.click({816, 496});
        you.choose("main", "Kind", "Key");
        you.click({496, 80});

        you.press({"L"});
        you.drag({144, 176}, {144, 480});
        you.drag({800, 336}, {800, 608});
        you.type("inspector", "Colour", "#4be3a0");
        you.press({"P"});
        for (const Vec2 corner : {Vec2{384, 416}, {448, 432}, {400, 480}})
            you.click(corner);
        you.press({"Return"});

        you.dropPreset("Bullets", "Ring", you.canvas(), you.pointOf({528, 256}));
        test::dragAcross(test::child(you.panel("inspector"), "params.bullets:label"), {20, 5}, {5, 5});

        const Level& level = you.level();
        const auto isRedDoor = [](const Wall& wall) { return wall.door && wall.door->key == "red"; };
        QCOMPARE(std::ranges::count_if(level.walls, isRedDoor), 1);
        QCOMPARE(level.lights.last().color, (Color{0x4b, 0xe3, 0xa0}));
        QCOMPARE(level.polygons.size(), 1);
        QVERIFY(level.emitters.value(0).params.contains("bullets"));
        checkAndSave("rooms.json");
    }

    void aFirstObstacleCourse()
    {
        test::GuideReader& you = *m_reader;
        you.startFrom("Empty");
        you.press({"Ctrl+L"});
        you.type("inspector", "Name", "Gauntlet");
        you.type("inspector", "Damage", "50");
        you.tick("No limit");
        you.choose("inspector", "Ranks by", "Time");
        you.click({128, 320});
        you.type("inspector", "Speed", "4");
        you.press({"R"});
        you.drag({32, 208}, {928, 432});
        you.press({"T"});
        you.click({880, 320});

        you.press({"C"});
        you.choose("main", "Draw as", "A solid");
        you.drag({240, 256}, {272, 256});
        you.tick("Hurts");
        you.press({"V"});
        const QPoint zigzag = you.pointOf({240, 288}) + QPoint(-24, 30);
        test::dragAcross(you.canvas(), zigzag, you.pointOf({240, 384}));
        you.type("inspector", "Period", "120");
        you.dropPreset("Obstacles", "Rotor", you.canvas(), you.pointOf({624, 320}));
        you.drag({560, 320}, {528, 320});
        you.drag({688, 320}, {720, 320});

        you.press({"W"});
        you.drag({800, 208}, {800, 432});
        you.press({"O"});
        you.drag({352, 224}, {400, 272});
        you.choose("inspector", "Sets it", "While inside");
        you.type("inspector", "Stays on for", "180");
        you.choose("main", "Acts as", "Checkpoint");
        you.drag({352, 352}, {400, 416});
        you.press({"I"});
        you.drag({376, 248}, {800, 256});

        const Level& level = you.level();
        QCOMPARE(level.rules.lives, Rules::unlimitedLives);
        QVERIFY(level.polygons.value(0).hurts);
        QCOMPARE(level.polygons.value(0).motion->path, (Points{{240, 384}}));
        QCOMPARE(level.walls.value(1).points, (Points{{528, 320}, {720, 320}}));
        QCOMPARE(level.walls.last().when.text, "switch == 0");
        QCOMPARE(level.zones.value(0).ticks, 180);
        QVERIFY(level.zones.value(1).checkpoint);
        checkAndSave("gauntlet.json");
    }

    void aFirstBoss()
    {
        test::GuideReader& you = *m_reader;
        you.startFrom("Vertical shooter");
        you.drag({-96, -56}, {480, 224});
        you.press({"Del"});

        you.action("panel.enemies").trigger();
        test::click(test::child(you.panel("enemies"), "new"));
        you.chooseInMenu("enemies", "Rename…");
        auto& question = test::child<QInputDialog>(you.window);
        question.setTextValue("Ember");
        question.accept();
        you.chooseInMenu("enemies", "Add a spell card");
        you.chooseInMenu("enemies", "Add a spell card");
        you.press({"Esc"});
        you.press({"Shift+B"});
        you.choose("main", "Enemy", "Ember");
        you.drag({192, -16}, {192, 112});

        you.clickRow("enemies", "Phases", "Spell card 1");
        you.type("enemies", "Spell card", "Ash Rings");
        you.clickRow("enemies", "Steps", "Fire a ring");
        you.type("enemies", "Count", "[20, 32, 48]");
        you.clickRow("enemies", "Phases", "Spell card 2");
        you.type("enemies", "Spell card", "Fire Wheel");
        QWidget& steps = *you.control<StepTree>("enemies", "Steps").viewport();
        you.dropPreset("Bullets", "Spiral", steps, steps.rect().bottomLeft());
        you.clickRow("enemies", "Phases", "Phase 1");
        you.clickRow("enemies", "Steps", "Wait until inside the arena");
        you.chooseInMenu("enemies", "Say a line");
        you.type("enemies", "Text", "Mind the sparks.");

        you.press({"W"});
        you.drag({64, 304}, {128, 304});
        you.drag({256, 304}, {320, 304});

        const Level& level = you.level();
        QCOMPARE(level.waves.size(), 1);
        QCOMPARE(level.walls.size(), 2);
        const List<Phase> phases = level.enemies.value(level.waves.first().enemy).phases;
        QCOMPARE(phases.size(), 3);
        QCOMPARE(phases[0].steps.value(2).text, "Mind the sparks.");
        QCOMPARE(phases[1].steps.last().steps.first().count.text, "[20, 32, 48]");
        QCOMPARE(phases[2].name, "Fire Wheel");
        QCOMPARE(phases[2].steps.value(2).pattern, "spiral");
        checkAndSave("ember.json");
    }

    void sharingAGame()
    {
        test::GuideReader& you = *m_reader;
        test::Dialogs dialogs;
        you.action("game.new").trigger();
        for (const char* file : {"rooms.json", "gauntlet.json", "ember.json"}) {
            dialogs.chooseFile(you.folder.filePath(file));
            you.action("game.add-files").trigger();
        }
        you.clickRow("game", "Levels", "1");
        you.press({"Return"});
        QTRY_VERIFY_WITH_TIMEOUT(you.window.levelPath().endsWith("rooms.json"), test::patience);
        you.press({"Ctrl+L"});
        you.type("inspector", "Name", "Three Rooms");
        test::child<QTabWidget>(you.panel("game")).setCurrentIndex(1);
        you.type("game", "Title", "Night Shift");
        you.press({"Ctrl+F5"});
        QCOMPARE(you.host.playedGame.value_or(Pack()).game.title, "Night Shift");

        dialogs.then(&QDialog::accept);
        you.action("game.save").trigger();
        dialogs.then(&QDialog::accept).then(&QDialog::accept);
        you.action("export.pack").trigger();
        QVERIFY(dialogs.wentAsPlanned());
        for (const char* file : {"night-shift.json", "night-shift.gloam"}) {
            const Pack pack = openGame(fromQt(you.folder.filePath(file))).pack;
            QCOMPARE(pack.game.levels.size(), 3);
            QCOMPARE(pack.levels.value(pack.game.levels.first()).name, "Three Rooms");
        }
    }
};

GLOAM_SUITE(GuidesTest)

} // namespace gloam

#include "guides_test.moc"
