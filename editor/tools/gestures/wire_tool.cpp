#include "editor/tools/gestures/wire_tool.h"

#include "core/base/error.h"
#include "editor/canvas/markers.h"
#include "editor/document/document.h"
#include "editor/ui/theme.h"

namespace gloam {

QString WireTool::hint() const
{
    return isBusy() ? tr("Lead the wire to what it is to drive. Esc cancels.")
                    : tr("Drag from a zone or a guard to any object. Right-click a wire to change or remove it.");
}

List<MenuEntry> WireTool::menuEntriesAt(Vec2 place)
{
    const std::optional<ShownWire> shown = wireAt(m_bench, place);
    return shown ? wireMenu(m_bench.document, shown->wire) : List<MenuEntry>();
}

Id WireTool::sourceAt(Vec2 place) const
{
    List<Id> stack = m_bench.objectsAt(place);
    stack.removeIf([this](Id id) { return !isWireSource(m_bench.document, id); });
    return stack.value(0);
}

void WireTool::press(const Pointer& pointer)
{
    if (m_wire) {
        m_wire->follow(pointer.at);
        finish();
        return;
    }
    const Id source = sourceAt(pointer.at);
    if (source == noId)
        throw Error(fromQt(tr("A wire starts at a zone, or at a wave of guards.")));
    m_wire.emplace(m_bench, source);
    m_pressedAt = pointer.at;
    m_hovered = noId;
}

void WireTool::move(const Pointer& pointer)
{
    if (m_wire)
        m_wire->follow(pointer.at);
    else
        m_hovered = sourceAt(pointer.at);
}

void WireTool::release(const Pointer& pointer)
{
    if (m_wire && m_bench.isDrag(m_pressedAt, pointer.at))
        press(pointer);
}

void WireTool::finish()
{
    if (m_wire)
        m_wire->drop();
    reset();
}

void WireTool::paint(Overlay& overlay) const
{
    if (m_wire)
        m_wire->paint(overlay);
    else if (m_hovered != noId)
        paintHighlight(overlay, m_bench.document.part({m_hovered}), theme::accent);
}

} // namespace gloam
