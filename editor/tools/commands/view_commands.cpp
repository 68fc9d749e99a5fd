#include "core/authoring/edit/transform.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/tools/commands/commands.h"
#include "editor/tools/gestures/tool_host.h"
#include "editor/ui/action_list.h"

#include <numbers>

namespace gloam {
namespace {

class ViewCommands {
    Q_DECLARE_TR_FUNCTIONS(ViewCommands)

public:
    static void addZooms(ActionList& list, Canvas& canvas)
    {
        const Document& document = canvas.document();
        list.add({"view.zoom-in",
                  tr("Zoom &in"),
                  tr("Look closer"),
                  {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal},
                  "zoom-in"},
                 [&] { canvas.setZoom(canvas.zoom() * std::numbers::sqrt2); });
        list.add({"view.zoom-out", tr("Zoom &out"), tr("See more"), {QKeySequence::ZoomOut}, "zoom-out"},
                 [&] { canvas.setZoom(canvas.zoom() / std::numbers::sqrt2); });
        list.add({"view.actual-size", tr("&Actual size"), tr("Zoom to 100%"), {Qt::CTRL | Qt::Key_1}},
                 [&] { canvas.setZoom(1); });
        list.add({"view.fit", tr("&Fit the level"), tr("Show the whole arena"), {Qt::CTRL | Qt::Key_0}, "fit"},
                 [&] { canvas.fit(); });
        list.add(
            {"view.selection", tr("Fit the &selection"), tr("Zoom to the selected objects"), {Qt::CTRL | Qt::Key_2}},
            [&] { canvas.zoomTo(extentOf(document.selectedPart())); }, [&] { return !document.selection().isEmpty(); });
    }

    static void addLooks(ActionList& list, Canvas& canvas)
    {
        const auto add = [&](const ActionSpec& spec, bool CanvasLook::* choice) {
            list.addToggle(spec, canvas.look().*choice, [&canvas, choice](bool isOn) {
                CanvasLook look = canvas.look();
                look.*choice = isOn;
                canvas.setLook(look);
            });
        };
        add({"view.lit",
             tr("&Lighting"),
             tr("Show light and shadow, or everything at full brightness"),
             {Qt::SHIFT | Qt::Key_L},
             "lit"},
            &CanvasLook::isLit);
        add({"view.probe", tr("&Probe light"), tr("Carry a light at the pointer, to find leaks"), {Qt::Key_Q}, "probe"},
            &CanvasLook::hasProbe);
        add({"view.grid", tr("&Grid"), tr("Show the grid"), {Qt::Key_G}, "grid"}, &CanvasLook::showsGrid);
        add({"view.markers", tr("&Markers"), tr("Mark lights, waves, fireworks, paths and regions"), {Qt::Key_H}},
            &CanvasLook::showsMarkers);
    }

    static void addSnapping(ActionList& list, Workbench& bench)
    {
        const auto add = [&](const ActionSpec& spec, bool& choice) {
            list.addToggle(spec, choice, [&choice](bool isOn) { choice = isOn; });
        };
        add({"view.snap-grid",
             tr("Snap to the grid"),
             tr("Put points on the grid"),
             {Qt::SHIFT | Qt::Key_G},
             "snap-grid"},
            bench.snapper.usesGrid);
        add({"view.snap-walls",
             tr("Snap to walls"),
             tr("Catch on vertices, crossings, midpoints and edges"),
             {Qt::SHIFT | Qt::Key_W},
             "snap-walls"},
            bench.snapper.usesWalls);
        add({"view.snap-angles",
             tr("Snap to angles"),
             tr("Catch on multiples of 15°"),
             {Qt::SHIFT | Qt::Key_A},
             "snap-angles"},
            bench.snapper.usesAngles);
        add({"view.keep-joints",
             tr("Keep joints"),
             tr("Move the ends of walls that meet together"),
             {Qt::Key_J},
             "joint"},
            bench.keepsJoints);
    }
};

} // namespace

void addViewCommands(ActionList& list, ToolHost& host)
{
    ViewCommands::addZooms(list, host.bench().canvas);
    list.addSeparator();
    ViewCommands::addLooks(list, host.bench().canvas);
    list.addSeparator();
    ViewCommands::addSnapping(list, host.bench());
}

} // namespace gloam
