#include "editor/tools/workbench/wire_edits.h"

#include "core/authoring/edit/condition.h"
#include "core/geometry/shapes/segment.h"
#include "core/level/objects.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/markers.h"
#include "editor/canvas/overlay.h"
#include "editor/document/document.h"
#include "editor/ui/theme.h"

namespace gloam {
namespace {

/// Empty if the source has a signal, since looking for a free name reads the whole level.
std::string signalToGive(const Fragment& level, ConstRecord source)
{
    return signalSetBy(level, source) == "" ? newSignalFor(source, level) : std::string();
}

MenuEntry joinerEntry(Document& document, const Wire& wire, bool needsAll)
{
    Condition condition = Condition::of(conditionOf(*document.object(wire.target), wire.drive));
    const bool isChecked = condition.needsAll == needsAll;
    condition.needsAll = needsAll;
    const auto change = [=](Level& part) {
        forEachObject(part, [&](Object& target) { setCondition(target, wire.drive, condition.expression()); });
    };
    return {needsAll ? WireDrag::tr("Needs all of its conditions") : WireDrag::tr("Needs any of its conditions"),
            [=, &document] { document.editPart(WireDrag::tr("Change wire"), {wire.target}, change); }, isChecked};
}

MenuEntry meaningEntry(Document& document, const Wire& wire, Drive drive, bool wantsOn)
{
    const Wire changed{wire.source, wire.target, wire.signal, drive, wantsOn};
    const auto change = [=](Level& part) { setMeaning(part, wire, drive, wantsOn); };
    return {meaningText(changed),
            [=, &document] { document.editPart(WireDrag::tr("Change wire"), {wire.target}, change); }, changed == wire};
}

} // namespace

bool isWireSource(const Document& document, Id id)
{
    return signalSetBy(document.level(), document.record(id)).has_value();
}

std::optional<ShownWire> wireAt(const Workbench& bench, Vec2 place)
{
    std::optional<ShownWire> nearest;
    double least = bench.snapper.reach();
    for (const ShownWire& shown : bench.canvas.shownWires()) {
        for (std::ptrdiff_t end = 1; end < shown.curve.size(); ++end) {
            const double away = distance(Segment{shown.curve[end - 1], shown.curve[end]}, place);
            if (away < least && bench.document.isEditable(shown.wire.target)) {
                least = away;
                nearest = shown;
            }
        }
    }
    return nearest;
}

void linkObjects(Document& document, const List<Id>& sources, const List<Id>& targets)
{
    document.edit(WireDrag::tr("Link"), [&](Level& level) { addWires(level, sources, targets); });
}

void deleteWires(Document& document, const List<Wire>& wires)
{
    List<Id> targets;
    for (const Wire& wire : wires)
        targets.append(wire.target);
    document.editPart(WireDrag::tr("Remove wire"), targets, [&](Level& part) { removeWires(part, wires); });
}

List<MenuEntry> wireMenu(Document& document, const Wire& wire)
{
    const Object& target = *document.object(wire.target);
    List<MenuEntry> entries;
    for (const Drive drive : {Drive::Presence, Drive::Motion}) {
        if (drive == Drive::Presence || target.motion->isMoving())
            entries += {meaningEntry(document, wire, drive, true), meaningEntry(document, wire, drive, false)};
    }
    if (Condition::of(conditionOf(target, wire.drive)).clauses.size() > 1)
        entries += {joinerEntry(document, wire, true), joinerEntry(document, wire, false)};
    entries.append({WireDrag::tr("Remove wire"), [=, &document] { deleteWires(document, {wire}); }});
    return entries;
}

WireDrag::WireDrag(const Workbench& bench, Id source, std::optional<Wire> replaced)
    : m_bench(bench),
      m_source(source),
      m_replaced(std::move(replaced)),
      m_newSignal(signalToGive(bench.document.level(), bench.document.record(source))),
      m_place(terminalOf(bench.document.record(source)))
{
}

void WireDrag::follow(Vec2 place)
{
    List<Id> stack = m_bench.objectsAt(place);
    stack.removeIf([this](Id id) { return id == m_source || !canBeDriven(m_bench.document.record(id)); });
    m_place = place;
    if (m_target == stack.value(0))
        return;
    m_target = stack.value(0);
    const List<Id> ids{m_source, m_target, m_replaced ? m_replaced->target : noId};
    m_bench.document.draft(ids, [this](Level& part) { link(part); });
}

void WireDrag::link(Level& part) const
{
    if (!hasTarget())
        return;
    if (m_replaced)
        leadWire(part, *m_replaced, m_target);
    else
        addWire(part, m_source, m_target, m_newSignal);
}

void WireDrag::drop() const
{
    if (hasTarget())
        m_bench.commit(tr("Link"), {m_target});
    else
        m_bench.document.dropDraft();
}

void WireDrag::paint(Overlay& overlay) const
{
    const Document& document = m_bench.document;
    if (!hasTarget()) {
        const Points curve = wireCurve(terminalOf(document.record(m_source)), m_place);
        paintWire(overlay, {{}, curve}, true, theme::accent);
        return;
    }
    paintHighlight(overlay, document.part({m_target}), theme::accent);
    for (const ShownWire& shown : shownWiresIn(document.part({m_source, m_target}), document)) {
        if (shown.wire.source == m_source && shown.wire.target == m_target) {
            paintWire(overlay, shown, true, theme::accent);
            overlay.label(m_place, meaningText(shown.wire));
        }
    }
}

} // namespace gloam
