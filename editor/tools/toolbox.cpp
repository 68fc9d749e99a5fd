#include "editor/tools/toolbox.h"

#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/document/level_mime.h"
#include "editor/tools/commands/commands.h"
#include "editor/tools/commands/context_menu.h"
#include "editor/tools/commands/wire_commands.h"
#include "editor/tools/gestures/chain_tools.h"
#include "editor/tools/gestures/cut_tools.h"
#include "editor/tools/gestures/measure_tools.h"
#include "editor/tools/gestures/place_tools.h"
#include "editor/tools/gestures/prop_tools.h"
#include "editor/tools/gestures/shape_tools.h"
#include "editor/tools/gestures/tool_host.h"
#include "editor/tools/gestures/wire_tool.h"
#include "editor/tools/gestures/zone_tool.h"
#include "editor/tools/options_bar.h"
#include "editor/ui/action_list.h"

#include <QActionGroup>
#include <QUndoStack>

namespace gloam {

struct Toolbox::Parts {
    explicit Parts(Canvas& canvas)
        : host(canvas), toolList(canvas), editList(canvas), arrangeList(canvas), viewList(canvas)
    {
    }

    void addTool(const ActionSpec& spec, Tool& tool)
    {
        QAction* action = toolList.add(spec, [this, &tool] {
            host.choose(tool);
            host.bench().canvas.setFocus();
        });
        action->setCheckable(true);
        toolGroup.addAction(action);
    }

    template <class T> void addTool(const ActionSpec& spec)
    {
        addTool(spec, *tools.emplace_back(std::make_unique<T>(host.bench())));
    }

    std::array<ActionList*, 4> lists() { return {&toolList, &editList, &arrangeList, &viewList}; }

    ToolHost host;
    std::vector<std::unique_ptr<Tool>> tools;
    QActionGroup toolGroup{nullptr};
    ActionList toolList;
    ActionList editList;
    ActionList arrangeList;
    ActionList viewList;
    QList<QAction*> contextActions;
    QString hint; // the last that was announced
};

Toolbox::Toolbox(Canvas& canvas, QObject* parent) : QObject(parent), m_parts(std::make_unique<Parts>(canvas))
{
    ToolHost& host = m_parts->host;
    addTools();
    addEditCommands(m_parts->editList, host);
    addWireCommands(m_parts->editList, host);
    addArrangeCommands(m_parts->arrangeList, host);
    addViewCommands(m_parts->viewList, host);
    // In a panel these keys are meant for the panel's own items, not for a selection that may be out of sight.
    for (QAction* local : arrangeActions() + QList{action("edit.cut"), action("edit.delete")})
        local->setShortcutContext(Qt::WidgetWithChildrenShortcut);

    connect(&host, &ToolHost::refused, this, &Toolbox::refused);
    connect(&host, &ToolHost::escaped, action("tool.select"), &QAction::trigger);
    connect(&host, &ToolHost::menuWanted, this, [this](Vec2 place) {
        openContextMenu(m_parts->host, place, m_parts->editList, m_parts->arrangeList, m_parts->contextActions);
    });
    connect(&host, &ToolHost::dropped, this,
            [this](const QMimeData& data, Vec2 at) { m_parts->host.run([&] { place(fromMimeData(data), at); }); });
    connect(&host, &ToolHost::stateChanged, this, &Toolbox::update);
    connect(&canvas.document(), &Document::selectionChanged, this, &Toolbox::update);
    connect(&canvas.document().undoStack(), &QUndoStack::indexChanged, this, &Toolbox::update);
    action("tool.select")->setChecked(true);
    update();
}

Toolbox::~Toolbox() = default;

void Toolbox::addTools()
{
    Parts& parts = *m_parts;
    parts.addTool({"tool.select", tr("Select"), tr("Select, move and reshape objects"), {Qt::Key_V}, "select"},
                  parts.host.selectTool());
    parts.toolList.addSeparator();
    parts.addTool<WallTool>({"tool.wall", tr("Wall"), tr("Draw a wall, or a chain of them"), {Qt::Key_W}, "wall"});
    parts.addTool<PolygonTool>({"tool.polygon", tr("Polygon"), tr("Draw a solid polygon"), {Qt::Key_P}, "polygon"});
    parts.addTool<RectangleTool>(
        {"tool.rectangle", tr("Rectangle"), tr("Draw a room or a block"), {Qt::Key_R}, "rectangle"});
    parts.addTool<RegularPolygonTool>({"tool.regular-polygon",
                                       tr("Regular polygon"),
                                       tr("Draw a figure with equal sides"),
                                       {Qt::Key_N},
                                       "regular-polygon"});
    parts.addTool<CircleTool>(
        {"tool.circle", tr("Circle"), tr("Draw a round room or a pillar"), {Qt::Key_C}, "circle"});
    parts.addTool<ArcTool>({"tool.arc", tr("Arc"), tr("Draw a curved wall"), {Qt::Key_A}, "arc"});
    parts.toolList.addSeparator();
    parts.addTool<OpeningTool>(
        {"tool.door", tr("Door or window"), tr("Cut a door, a window or a gap into a wall"), {Qt::Key_D}, "door"});
    parts.addTool<SplitTool>({"tool.split", tr("Split"), tr("Split a wall in two"), {Qt::Key_K}, "split"});
    parts.addTool<EraserTool>(
        {"tool.eraser", tr("Eraser"), tr("Trim a wall to the next crossing"), {Qt::Key_E}, "eraser"});
    parts.toolList.addSeparator();
    parts.addTool<ZoneTool>(
        {"tool.zone", tr("Zone"), tr("Draw a switch, a hazard, a checkpoint or another zone"), {Qt::Key_O}, "zone"});
    parts.addTool<LightTool>({"tool.light", tr("Light"), tr("Place a light"), {Qt::Key_L}, "light"});
    parts.addTool<TokenTool>(
        {"tool.token", tr("Token"), tr("Place the player, an exit, a key or a pickup"), {Qt::Key_T}, "token"});
    parts.addTool<EmitterTool>(
        {"tool.emitter", tr("Emitter"), tr("Place something that fires a bullet pattern"), {Qt::Key_B}, "emitter"});
    parts.addTool<WaveTool>({"tool.wave", tr("Wave"), tr("Place a wave of enemies"), {Qt::SHIFT | Qt::Key_B}, "wave"});
    parts.addTool<LauncherTool>(
        {"tool.launcher", tr("Fireworks"), tr("Place a firework launcher"), {Qt::Key_F}, "launcher"});
    parts.addTool<WireTool>(
        {"tool.wire", tr("Wire"), tr("Link a switch, zone or guard to what it drives"), {Qt::Key_I}, "wire"});
    parts.toolList.addSeparator();
    parts.addTool<PropTool>({"tool.prop", tr("Prop"), tr("Place a picture of your own"), {Qt::Key_S}, "prop"});
    parts.addTool<TextTool>({"tool.text", tr("Text"), tr("Place some text"), {Qt::SHIFT | Qt::Key_T}, "text"});
    parts.addTool<RulerTool>({"tool.ruler", tr("Ruler"), tr("Measure a distance and an angle"), {Qt::Key_U}, "ruler"});
}

void Toolbox::update()
{
    for (ActionList* list : m_parts->lists())
        list->update();
    if (const QString now = hint(); now != m_parts->hint) {
        m_parts->hint = now;
        emit hintChanged(now);
    }
}

QList<QAction*> Toolbox::toolActions() const
{
    return m_parts->toolList.actions();
}

QList<QAction*> Toolbox::editActions() const
{
    return m_parts->editList.actions();
}

QList<QAction*> Toolbox::arrangeActions() const
{
    return m_parts->arrangeList.actions();
}

QList<QAction*> Toolbox::viewActions() const
{
    return m_parts->viewList.actions();
}

QAction* Toolbox::action(const QString& name) const
{
    for (const ActionList* list : m_parts->lists()) {
        if (QAction* found = list->find(name))
            return found;
    }
    return nullptr;
}

QWidget* Toolbox::createOptionsBar(QWidget* parent)
{
    return new OptionsBar(m_parts->host, viewActions(), parent);
}

void Toolbox::addContextAction(QAction* action)
{
    m_parts->contextActions.append(action);
}

void Toolbox::setEnabled(bool isEnabled)
{
    if (!isEnabled)
        finishGesture();
    for (ActionList* list : m_parts->lists())
        list->setEnabled(isEnabled);
}

void Toolbox::finishGesture()
{
    m_parts->host.finish();
}

QString Toolbox::hint() const
{
    return m_parts->host.tool().hint();
}

int Toolbox::snappingGridSize() const
{
    const Workbench& bench = m_parts->host.bench();
    return bench.snapper.usesGrid ? bench.canvas.look().gridSize : 0;
}

void Toolbox::place(const Fragment& fragment, Vec2 place)
{
    m_parts->host.run([&] { m_parts->host.bench().place(fragment, place, tr("Place")); });
}

void Toolbox::startPlacing(const Fragment& fragment)
{
    m_parts->host.borrow(std::make_unique<StampTool>(m_parts->host.bench(), fragment));
}

void Toolbox::askForRegion(const QString& prompt, std::function<void(Box)> done)
{
    m_parts->host.borrow(std::make_unique<RegionTool>(m_parts->host.bench(), prompt, std::move(done)));
}

} // namespace gloam
