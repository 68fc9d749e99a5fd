#include "editor/tools/commands/wire_commands.h"

#include "core/base/error.h"
#include "editor/document/document.h"
#include "editor/tools/gestures/tool_host.h"
#include "editor/tools/workbench/wire_edits.h"
#include "editor/ui/action_list.h"

namespace gloam {
namespace {

class WireCommands {
    Q_DECLARE_TR_FUNCTIONS(Wires)

public:
    /// The selection has no order, so the objects that are most like switches drive the others.
    static void link(const Workbench& bench)
    {
        const List<Id> ids = bench.editableSelection();
        const auto claimOf = [&](Id id) { return claimToDrive(bench.document, id); };
        const int strongest = claimOf(std::ranges::max(ids, {}, claimOf));
        List<Id> sources;
        List<Id> targets;
        for (const Id id : ids)
            (claimOf(id) == strongest ? sources : targets).append(id);
        if (strongest == 0)
            throw Error(fromQt(tr("A wire starts at a zone, or at a wave of guards.")));
        if (targets.isEmpty())
            throw Error(fromQt(tr("Any of these could drive the others. Use the Wire tool to say which.")));
        linkObjects(bench.document, sources, targets);
    }

    static void unlink(const Workbench& bench)
    {
        const Document& document = bench.document;
        const int endsNeeded = document.selection().size() == 1 ? 1 : 2;
        List<Wire> wires = wiresIn(document.level());
        wires.removeIf([&](const Wire& wire) {
            const int ends = int(document.isSelected(wire.source)) + int(document.isSelected(wire.target));
            return ends < endsNeeded || !document.isEditable(wire.target);
        });
        if (wires.isEmpty())
            throw Error(fromQt(tr("The selection has no wires.")));
        deleteWires(bench.document, wires);
    }

private:
    /// From 0 for what cannot drive, by way of zones with another job, to what sets a signal already.
    static int claimToDrive(const Document& document, Id id)
    {
        const std::optional<std::string> signal = signalSetBy(document.level(), document.record(id));
        if (!signal)
            return 0;
        if (!signal->empty())
            return 3;
        const Zone* zone = document.find<Zone>(id);
        const bool hasJob = zone && (zone->teleport || zone->checkpoint || zone->push != Vec2{} || zone->pace != 1 ||
                                     zone->hurts || !zone->text.empty() || zone->motion->isMoving());
        return hasJob ? 1 : 2;
    }
};

} // namespace

void addWireCommands(ActionList& list, ToolHost& host)
{
    const Document& document = host.bench().document;
    list.addSeparator();
    list.add(
        {"edit.link",
         WireCommands::tr("Link"),
         WireCommands::tr("Wire the selected switch, zone or guard to the other selected objects"),
         {Qt::CTRL | Qt::Key_I},
         "wire"},
        [&] { host.run([&] { WireCommands::link(host.bench()); }); }, [&] { return document.selection().size() > 1; });
    list.add(
        {"edit.unlink",
         WireCommands::tr("Unlink"),
         WireCommands::tr("Remove the wires between the selected objects, or all those of one object"),
         {Qt::CTRL | Qt::SHIFT | Qt::Key_I}},
        [&] { host.run([&] { WireCommands::unlink(host.bench()); }); },
        [&] { return !document.selection().isEmpty(); });
}

} // namespace gloam
