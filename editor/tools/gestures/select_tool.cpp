#include "editor/tools/gestures/select_tool.h"

#include "core/authoring/edit/joints.h"
#include "core/authoring/edit/transform.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/guides.h"
#include "editor/canvas/markers.h"
#include "editor/canvas/overlay.h"
#include "editor/document/document.h"
#include "editor/tools/workbench/picking.h"
#include "editor/ui/theme.h"

#include <QSet>

namespace gloam {

SelectTool::SelectTool(Workbench& bench) : Tool(bench), m_items(*bench.canvas.scene())
{
    QObject::connect(&bench.document, &Document::changed, &m_listener, [this](const Change& change) {
        if (change.isReset)
            m_hovered = noId;
        m_nudges.reset();
        updateHandles();
    });
    QObject::connect(&bench.canvas, &Canvas::viewChanged, &m_listener, [this] { updateHandles(); });
    QObject::connect(&bench.document, &Document::selectionChanged, &m_listener, [this] {
        m_current.reset();
        m_nudges.reset();
        updateHandles();
    });
}

QString SelectTool::hint() const
{
    if (m_drag)
        return tr("Shift constrains, Ctrl suspends snapping, Esc cancels.");
    if (m_wire)
        return WireDrag::tr("Lead the wire to what it is to drive. Esc cancels.");
    if (const Handle* current = currentHandle()) {
        if (current->wire)
            return tr("Delete removes this wire. Right-click it to change what it does.");
        if (current->kind == HandleKind::Pivot)
            return tr("Arrow keys move the pivot, and Delete clears it.");
        return current->kind == HandleKind::Vertex ? tr("Arrow keys move this vertex, and Delete removes it.")
                                                   : tr("Drag this handle to change its value. Delete clears it.");
    }
    if (m_bench.document.selection().isEmpty())
        return tr("Click an object, or drag a box. Shift adds. Drag with the right button to pan.");
    return tr(
        "Drag to move; Alt detaches from joints. Double-click an edge for a vertex. Click again for what is below.");
}

Qt::CursorShape SelectTool::cursor() const
{
    if (m_wire || hoveredHandle())
        return Qt::CrossCursor;
    return m_drag || m_bench.document.isSelected(m_hovered) ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

void SelectTool::setActive(bool isActive)
{
    m_isActive = isActive;
    m_nudges.reset();
    m_current.reset();
    updateHandles();
}

void SelectTool::updateHandles()
{
    m_handles = m_isActive && !m_drag && !m_wire ? handlesOfSelection(m_bench, m_current) : List<Handle>();
    const Handle* current = currentHandle();
    m_items.show(m_handles, current ? std::optional(current->at) : std::nullopt);
}

const Handle* SelectTool::handleAt(Vec2 place) const
{
    const auto away = [&](const Handle& handle) { return distance(handle.at, place); };
    const auto nearest = std::ranges::min_element(m_handles, {}, away);
    return nearest != m_handles.end() && away(*nearest) <= m_bench.snapper.reach() ? &*nearest : nullptr;
}

const Handle* SelectTool::hoveredHandle() const
{
    return m_pointer ? handleAt(*m_pointer) : nullptr;
}

/// A wire gives way to any object in `stack` but a zone or a prop that it passes over.
std::optional<ShownWire> SelectTool::wireOver(const List<Id>& stack, Vec2 place) const
{
    const Document& document = m_bench.document;
    if (!stack.isEmpty() && !document.find<Zone>(stack.first()) && !document.find<Prop>(stack.first()))
        return {};
    const std::optional<ShownWire> shown = wireAt(m_bench, place);
    const bool isOnEnd = shown && (shown->wire.source == stack.value(0) || shown->wire.target == stack.value(0));
    return isOnEnd ? std::nullopt : shown;
}

void SelectTool::leave()
{
    m_hovered = noId;
    m_pointer.reset();
}

const Handle* SelectTool::currentHandle() const
{
    const auto found = std::ranges::find_if(
        m_handles, [&](const Handle& handle) { return handle.remove && handle.key() == m_current; });
    return found == m_handles.end() ? nullptr : &*found;
}

/// The nearest edge of a selected shape.
std::optional<Edge> SelectTool::edgeAt(Vec2 place) const
{
    for (const Edge& edge : edgesAt(m_bench.document, place, m_bench.snapper.reach())) {
        if (m_bench.document.isSelected(edge.shape))
            return edge;
    }
    return {};
}

void SelectTool::press(const Pointer& pointer)
{
    Document& document = m_bench.document;
    m_press = {pointer};
    m_nudges.reset();
    if (const Handle* handle = handleAt(pointer.at)) {
        m_press->handle = *handle;
        return;
    }
    const List<Id>& stack = m_press->stack = m_bench.objectsAt(pointer.at);
    if (stack.isEmpty())
        return;
    // What is selected is grabbed through what lies on it. The ground is not, nor is a zone, unless that is a zone of
    // about its size.
    const Zone* top = document.find<Zone>(stack.first());
    const auto selected = std::ranges::find_if(stack, [&](Id id) {
        const Zone* zone = document.find<Zone>(id);
        return document.isSelected(id) && !isGround(id) &&
               (!zone || (top && areaOf(zone->points) <= 2 * areaOf(top->points)));
    });
    const bool isAdding = pointer.has(Qt::ShiftModifier);
    m_press->grabbed = selected == stack.end() || isAdding ? stack.first() : *selected;
    m_press->wasSelected = document.isSelected(m_press->grabbed);
    if (m_press->wasSelected)
        return;
    document.select(isAdding ? document.selection() + List<Id>{m_press->grabbed} : List<Id>{m_press->grabbed});
    // A vertex can be dragged at once, with no click to select its shape first.
    if (const Handle* handle = handleAt(pointer.at);
        handle && handle->remove && handle->drag && document.wallIndex().shape(m_press->grabbed) &&
        document.wallIndex().shape(m_press->grabbed)->points.contains(handle->at))
        m_press->handle = *handle;
}

void SelectTool::doubleClick(const Pointer& pointer)
{
    const Handle* handle = handleAt(pointer.at);
    const List<Id> stack = m_bench.objectsAt(pointer.at);
    const bool isOnShape = !stack.isEmpty() && m_bench.document.wallIndex().shape(stack.first());
    const std::optional<Edge> edge = isOnShape ? edgeAt(pointer.at) : std::nullopt;
    if (edge && !(handle && handle->remove) && !pointer.has(Qt::ShiftModifier))
        insertVertex(*edge, m_bench.snapper.snap(pointer).at);
    else
        press(pointer);
}

void SelectTool::insertVertex(const Edge& edge, Vec2 place)
{
    const Vec2 vertex = roundedTo(nearestOn(edge, place), 1e4);
    m_current = HandleKey{.place = vertex};
    m_bench.document.editPart(tr("Insert vertex"), {edge.shape}, [&](Level& part) { weld(part, {vertex}); });
}

/// Whether it is a prop that fills so much of the view that a press on it is seldom meant for it.
bool SelectTool::isGround(Id id) const
{
    const Prop* prop = m_bench.document.find<Prop>(id);
    if (!prop)
        return false;
    const Level& level = m_bench.document.level();
    const Vec2 size = extentOf(*prop, level.sprites).size();
    const Vec2 view = m_bench.canvas.visibleBox().size();
    return size.x * size.y > std::min(view.x, level.size.x) * std::min(view.y, level.size.y) / 4;
}

/// A crowded level has no empty place to start a box from, so Shift makes one, as do the ground and a shape too small
/// to aim at.
bool SelectTool::startsBox(const Press& press) const
{
    if (press.grabbed == noId || press.wasSelected)
        return !press.handle && !press.wasSelected;
    const Shape* shape = m_bench.document.wallIndex().shape(press.grabbed);
    return press.pointer.has(Qt::ShiftModifier) || isGround(press.grabbed) ||
           (shape && length(Box::of(shape->points).size()) < m_bench.snapper.reach());
}

Drag SelectTool::dragOf(const Press& press) const
{
    const Drags drags(m_bench, press.pointer.modifiers);
    if (press.handle)
        return press.handle->drag(drags);
    // What snaps is the grabbed object's own nearest point, not the place where it happens to be held.
    const Fragment grabbed = m_bench.document.part({press.grabbed});
    const Points vertices = verticesOf(grabbed);
    if (vertices.isEmpty())
        return drags.move(centreOf(m_bench.document.record(press.grabbed)));
    return drags.move(std::ranges::min(vertices, {}, [&](Vec2 vertex) { return distance(vertex, press.pointer.at); }));
}

void SelectTool::move(const Pointer& pointer)
{
    if (!m_press) {
        m_pointer = pointer.at;
        m_hovered = hoveredHandle() ? noId : m_bench.objectsAt(pointer.at).value(0);
    } else if (m_wire) {
        m_wire->follow(pointer.at);
    } else if (m_drag) {
        m_drag->follow(pointer);
    } else if (m_box || m_bench.isDrag(m_press->pointer.at, pointer.at)) {
        if (m_box || startsBox(*m_press)) {
            m_box = Box::between(m_press->pointer.at, pointer.at);
            return;
        }
        startDrag(*m_press);
        move(pointer);
    }
}

void SelectTool::startDrag(const Press& press)
{
    if (const std::optional<Wire> wire = press.handle ? press.handle->wire : std::nullopt)
        m_wire.emplace(m_bench, wire->source, wire->target == noId ? std::nullopt : wire);
    else
        m_drag.emplace(m_bench, dragOf(press), press.pointer.at);
    m_current.reset();
    leave();
    updateHandles();
}

void SelectTool::rest()
{
    if (m_drag)
        m_drag->catchUp();
}

void SelectTool::release(const Pointer& pointer)
{
    if (!m_press)
        return;
    move(pointer);
    if (m_drag)
        m_drag->drop();
    else if (m_wire)
        m_wire->drop();
    else if (m_box)
        selectBox(*m_box, m_press->pointer.modifiers);
    else
        click(*m_press);
    reset();
}

void SelectTool::click(const Press& press)
{
    Document& document = m_bench.document;
    m_current.reset();
    if (press.handle) {
        if (press.stack.isEmpty())
            m_current = press.handle->key();
    } else if (const std::optional<ShownWire> shown = wireOver(press.stack, press.pointer.at);
               shown && !press.pointer.has(Qt::ShiftModifier)) {
        document.select({shown->wire.target});
        m_current = HandleKey{.kind = HandleKind::Wire, .wire = shown->wire};
    } else if (press.pointer.has(Qt::ShiftModifier)) {
        List<Id> selection = document.selection();
        if (press.wasSelected)
            selection.removeAll(press.grabbed);
        document.select(selection);
    } else if (press.wasSelected && document.selection().size() == 1) {
        document.select({press.stack[(press.stack.indexOf(press.grabbed) + 1) % press.stack.size()]});
    } else {
        document.select({press.grabbed});
    }
}

/// Shift adds, and Ctrl takes away.
void SelectTool::selectBox(const Box& box, Qt::KeyboardModifiers modifiers)
{
    Document& document = m_bench.document;
    const List<Id> inside = objectsIn(document, box);
    List<Id> selection = modifiers & (Qt::ShiftModifier | Qt::ControlModifier) ? document.selection() : List<Id>();
    if (modifiers.testFlag(Qt::ControlModifier)) {
        const QSet<Id> leaving(inside.begin(), inside.end());
        selection.removeIf([&](Id id) { return leaving.contains(id); });
    } else {
        selection += inside;
    }
    document.select(selection);
}

void SelectTool::reset()
{
    m_press.reset();
    m_box.reset();
    m_drag.reset();
    m_wire.reset();
    updateHandles();
}

void SelectTool::nudge(Vec2 by, Qt::KeyboardModifiers modifiers)
{
    const Drags drags(m_bench, modifiers);
    // The edit ends any run of nudges, as every change does, so this one is held aside meanwhile.
    std::optional<Nudges> run = std::exchange(m_nudges, {});
    const Handle* current = currentHandle();
    const bool isPlace = current && (current->kind == HandleKind::Vertex || current->kind == HandleKind::Pivot);
    if (!run || run->keepsJoints != drags.keepsJoints()) {
        const Drag drag = isPlace ? current->drag(drags) : drags.move({});
        run = {drag, m_bench.document.part(drag.ids), drag.anchor, drags.keepsJoints()};
    }
    run->at = transformed(run->at, translation(by));
    if (isPlace)
        m_current->place = run->at;
    const auto change = [&](Level& part) {
        part = run->before;
        run->drag.apply(part, {run->at, {}});
    };
    m_bench.document.editPart(run->drag.text, run->drag.ids, change, "nudge " + run->drag.text);
    m_nudges = std::move(run);
}

bool SelectTool::deleteCurrentHandle()
{
    const Handle* current = currentHandle();
    if (current) {
        // The edit replaces the handles, this one among them.
        const std::function<void()> remove = current->remove;
        remove();
    }
    return current != nullptr;
}

List<MenuEntry> SelectTool::menuEntriesAt(Vec2 place)
{
    const Handle* handle = handleAt(place);
    if (handle && handle->kind == HandleKind::Wire)
        return wireMenu(m_bench.document, *handle->wire);
    if (handle && handle->remove)
        return {{handle->kind == HandleKind::Vertex ? tr("Delete vertex") : tr("Clear"), handle->remove}};
    if (const std::optional<Edge> edge = edgeAt(place))
        return {{tr("Insert vertex"), [=, this] { insertVertex(*edge, m_bench.snapper.snap({place, {}}).at); }}};
    if (const std::optional<ShownWire> shown = wireAt(m_bench, place))
        return wireMenu(m_bench.document, shown->wire);
    return {};
}

void SelectTool::paint(Overlay& overlay) const
{
    for (const Handle& handle : m_handles) {
        if (handle.stem) {
            const Vec2 rim = handle.at - normalized(handle.at - *handle.stem) *
                                             (handle.kind == HandleKind::Spin ? 10 : 6) / overlay.zoom();
            overlay.chain({*handle.stem, rim}, theme::selection);
        }
    }
    if (m_hovered != noId && !m_bench.document.isSelected(m_hovered))
        paintHighlight(overlay, m_bench.document.part({m_hovered}), theme::accent);
    if (m_box)
        overlay.region(*m_box, theme::selection);
    if (m_drag)
        m_drag->paint(overlay);
    if (m_wire)
        m_wire->paint(overlay);
    if (const Handle* handle = hoveredHandle(); handle && !handle->title.isEmpty())
        overlay.label(handle->at, handle->title);
}

} // namespace gloam
