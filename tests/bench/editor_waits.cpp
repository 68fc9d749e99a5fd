// What a designer waits for. Each row has a fresh window on a maze, and starts as soon as that shows.
#include "core/base/angles.h"
#include "editor/canvas/canvas.h"
#include "editor/panels/analysis/problems_panel.h"
#include "editor/panels/objects/inspector.h"
#include "editor/panels/objects/maze_dialog.h"
#include "editor/panels/objects/outline.h"
#include "editor/panels/timeline/timeline_view.h"
#include "editor/preview/preview.h"
#include "editor/ui/theme.h"
#include "tests/bench/driven_editor.h"
#include "tests/bench/maze_files.h"

#include <QAbstractButton>
#include <QAction>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QScrollBar>
#include <QStandardPaths>
#include <QTableView>
#include <QUndoStack>

namespace gloam::bench {
namespace {

using Script = std::function<void(DrivenEditor&)>;

constexpr int manyEvents = 300; // enough for a 99th percentile

Wait inOverview(const QString& work, const Script& script)
{
    return {"editor: " + work, usualWalls, [script](int walls) {
                applyTheme();
                const QString copy = scratchFile("edited.json");
                QFile::remove(copy);
                QFile::copy(mazeFile(walls), copy);
                DrivenEditor editor(copy);
                script(editor);
                return editor.times();
            }};
}

Wait closeUp(const QString& work, const Script& script)
{
    return inOverview(work, [script](DrivenEditor& editor) {
        editor.zoomIn();
        script(editor);
    });
}

Times startEditor(int walls)
{
    const QString path = mazeFile(walls);
    std::optional<DrivenEditor> editor;
    return {secondsOfOne([&] {
        applyTheme();
        editor.emplace(path);
    })};
}

/// The middle of the wall that is nearest to the middle of the arena, where the light is.
Vec2 placeOnWall(DrivenEditor& editor)
{
    const auto middleOf = [](const Wall& wall) { return lerp(wall.points[0], wall.points[1], 0.5); };
    const Vec2 target = editor.middle() - Vec2{32, 32};
    return middleOf(*std::ranges::min_element(editor.document().level().walls, {},
                                              [&](const Wall& wall) { return distance(middleOf(wall), target); }));
}

void selectWalls(DrivenEditor& editor, qsizetype most)
{
    List<Id> ids;
    for (const Wall& wall : editor.document().level().walls.mid(0, most))
        ids.append(wall.id);
    editor.untimed([&] { editor.document().select(ids); });
    editor.awaitPanels();
}

void requireEdit(DrivenEditor& editor)
{
    require(editor.document().undoStack().canUndo(), "the level did not change");
}

void nudge(DrivenEditor& editor, int count)
{
    editor.key(count % 2 == 0 ? Qt::Key_Right : Qt::Key_Left);
}

/// In the tab that is left once `commands` have closed its level.
void reopenAfter(DrivenEditor& editor, const QStringList& commands)
{
    for (const QString& name : commands)
        editor.untimed([&] { editor.run(name); });
    editor.respondTo([&] { editor.window().open(scratchFile("edited.json")); });
    require(editor.window().levelPath() == scratchFile("edited.json"), "it is not open");
}

void openCopy(DrivenEditor& editor)
{
    const QString copy = scratchFile("second.json");
    QFile::remove(copy);
    QFile::copy(scratchFile("edited.json"), copy);
    editor.respondTo([&] { editor.window().open(copy); });
    require(editor.window().levelPath() == copy, "it is not open");
}

void switchTabs(DrivenEditor& editor)
{
    editor.untimed([&] { openCopy(editor); });
    for (int count = 0; count < 10; ++count)
        editor.run("tab.next");
}

void save(DrivenEditor& editor)
{
    selectWalls(editor, 1);
    editor.untimed([&] { nudge(editor, 0); });
    editor.run("file.save");
    require(!editor.window().isWindowModified(), "it was not saved");
}

/// Round and round, in steps so long that no two snap to the same place.
void dragWall(DrivenEditor& editor)
{
    const Vec2 grip = placeOnWall(editor);
    const auto placeAt = [&](int move) { return grip + heading(25 * move) * 100 / editor.window().canvas().zoom(); };
    editor.mouse(QEvent::MouseButtonPress, grip);
    for (int move = 0; move < manyEvents; ++move)
        editor.mouse(QEvent::MouseMove, placeAt(move));
    editor.mouse(QEvent::MouseButtonRelease, placeAt(manyEvents - 1));
    requireEdit(editor);
}

void pan(DrivenEditor& editor)
{
    for (int step = 0; step < manyEvents; ++step)
        editor.respondTo([&] { editor.window().canvas().centreOn(editor.middle() + Vec2{9, 5} * (step % 50)); });
}

void zoom(DrivenEditor& editor)
{
    for (int step = 0; step < manyEvents; ++step)
        editor.run(step % 20 < 10 ? "view.zoom-in" : "view.zoom-out");
}

/// One gesture that makes something with every tool: a drag from a wall, three clicks, and Enter.
void useTool(DrivenEditor& editor, const QString& name)
{
    const Vec2 start = placeOnWall(editor);
    editor.run("tool." + name);
    editor.drag(start, start + Vec2{170, 110}, 20);
    editor.click(start + Vec2{200, 20});
    editor.click(start + Vec2{40, 170});
    editor.click(start);
    editor.key(Qt::Key_Return);
    if (name != "ruler")
        requireEdit(editor);
}

Wait tool(const QString& name)
{
    return closeUp("tool: " + name, [name](DrivenEditor& editor) {
        while (std::ssize(editor.times()) < manyEvents) {
            useTool(editor, name);
            editor.untimed([&] {
                editor.run("tool.select");
                editor.document().undoStack().setIndex(0);
                editor.document().select({});
            });
        }
    });
}

void selectAll(DrivenEditor& editor)
{
    editor.run("edit.select-all");
    editor.awaitPanels();
    require(editor.document().selection().size() > editor.document().level().walls.size(), "some are left out");
}

Wait onTenThousand(const QString& work, const QStringList& before, const QString& command)
{
    return inOverview(work + " up to 10k walls", [=](DrivenEditor& editor) {
        selectWalls(editor, 10'000);
        for (const QString& name : before) {
            editor.untimed([&] { editor.run(name); });
            editor.awaitPanels();
        }
        editor.run(command);
        editor.awaitPanels();
    });
}

void useOutline(DrivenEditor& editor)
{
    auto& outline = editor.child<Outline>();
    QScrollBar* bar = outline.findChild<QTableView*>()->verticalScrollBar();
    for (int step = 1; step <= 20; ++step)
        editor.respondTo([&] { bar->setValue(bar->maximum() / 20 * step); });
    for (const QChar letter : QString("wall #12"))
        editor.respondTo([&] { outline.findChild<QLineEdit*>()->insert(letter); });
    editor.awaitPanels();
}

void inspectAllWalls(DrivenEditor& editor)
{
    selectWalls(editor, editor.document().level().walls.size());
    editor.awaitPanels();
    auto& box = editor.child<QAbstractButton>("blocks.light");
    editor.respondTo([&] { box.click(); });
    requireEdit(editor);
}

void editUntilAutosaved(DrivenEditor& editor)
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
    selectWalls(editor, 1);
    editor.repeatUntil([&] { return !QDir(folder, "*.json").isEmpty(); }, [&](int count) { nudge(editor, count); });
}

void hoverUntilChecked(DrivenEditor& editor)
{
    const ProblemFinder& finder = editor.child<ProblemsPanel>().finder();
    editor.run("panel.problems");
    const auto hover = [&](int count) { editor.mouse(QEvent::MouseMove, editor.middle() + Vec2{3, 2} * (count % 50)); };
    editor.repeatUntil([&] { return finder.isCurrent(); }, hover);
    hover(0);
}

void previewAfterEdits(DrivenEditor& editor)
{
    editor.document().select({editor.document().level().emitters.first().id});
    for (int count = 0; count < manyEvents; ++count) {
        editor.respondTo([&] {
            editor.untimed([&] { nudge(editor, count); });
            editor.window().preview().catchUp();
        });
    }
    requireEdit(editor);
}

void scrub(DrivenEditor& editor)
{
    auto& timeline = editor.child<TimelineView>();
    editor.mouse(*timeline.viewport(), QEvent::MouseButtonPress, timeline.rulerPoint(0));
    for (int move = 1; move <= 50; ++move) {
        editor.respondTo([&] {
            const QPoint point = timeline.rulerPoint(move * 67);
            editor.untimed([&] { editor.mouse(*timeline.viewport(), QEvent::MouseMove, point); });
            editor.window().preview().catchUp();
        });
    }
    require(editor.window().preview().world()->tick() > 3000, "the preview did not follow");
}

void generateMazes(DrivenEditor& editor)
{
    selectWalls(editor, editor.document().level().walls.size());
    editor.untimed([&] { editor.run("edit.delete"); });
    editor.run("level.maze");
    for (const char* name : {"another", "another", "add"})
        editor.respondTo([&] { editor.child<MazeDialog>().findChild<QAbstractButton*>(name)->click(); });
    require(!editor.document().level().walls.isEmpty(), "there is no maze");
}

void openMenus(DrivenEditor& editor)
{
    for (const QAction* title : editor.window().menuBar()->actions()) {
        editor.respondTo([&] { title->menu()->popup(editor.window().pos()); });
        editor.untimed([&] { title->menu()->close(); });
    }
}

void showPanels(DrivenEditor& editor)
{
    for (const char* name : {"prefabs", "layers", "minimap", "enemies", "patterns", "problems", "solver"})
        editor.run(QString("panel.") + name);
}

const bool addedEditorWaits = addWaits({
    {"editor: start, and show a level", usualWalls, startEditor},
    inOverview("open", [](auto& editor) { reopenAfter(editor, {"file.close", "file.start-page"}); }),
    inOverview("open from the start page", [](auto& editor) { reopenAfter(editor, {"file.close"}); }),
    inOverview("open in a second tab", openCopy),
    inOverview("go to another tab", switchTabs),
    inOverview("save", save),
    closeUp("drag a wall, with shadows", dragWall),
    inOverview("drag a wall in the overview", dragWall),
    closeUp("pan", pan),
    inOverview("zoom", zoom),
    tool("wall"),
    tool("polygon"),
    tool("rectangle"),
    tool("regular-polygon"),
    tool("circle"),
    tool("arc"),
    tool("door"),
    tool("split"),
    tool("eraser"),
    tool("light"),
    tool("token"),
    tool("emitter"),
    tool("wave"),
    tool("launcher"),
    tool("ruler"),
    inOverview("select all", selectAll),
    onTenThousand("delete", {}, "edit.delete"),
    onTenThousand("undo deleting", {"edit.delete"}, "edit.undo"),
    onTenThousand("copy", {}, "edit.copy"),
    onTenThousand("paste", {"edit.cut"}, "edit.paste-in-place"),
    onTenThousand("flip", {}, "arrange.flip-horizontally"),
    inOverview("outline: scroll and search", useOutline),
    inOverview("inspector: change every wall", inspectAllWalls),
    closeUp("nudge during an autosave", editUntilAutosaved),
    closeUp("hover while problems are checked", hoverUntilChecked),
    closeUp("preview after an edit", previewAfterEdits),
    closeUp("scrub a minute", scrub),
    inOverview("maze generator", generateMazes),
    inOverview("open each menu", openMenus),
    inOverview("show each panel", showPanels),
    inOverview("start a playtest", [](auto& editor) { editor.run("play.playtest"); }),
});

} // namespace
} // namespace gloam::bench
