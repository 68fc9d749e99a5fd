#include "editor/tools/commands/context_menu.h"

#include "core/authoring/qt/conversions.h"
#include "core/level/objects.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/tools/commands/drawn_fields.h"
#include "editor/tools/gestures/tool_host.h"
#include "editor/ui/action_list.h"
#include "editor/ui/theme.h"

#include <QMenu>

#include <ranges>

namespace gloam {
namespace {

class ContextMenu : public QMenu {
    Q_DECLARE_TR_FUNCTIONS(ContextMenu)

public:
    explicit ContextMenu(ToolHost& host) : QMenu(&host.bench().canvas), m_host(host)
    {
        setAttribute(Qt::WA_DeleteOnClose);
    }

    void addDrawnFields()
    {
        for (const DrawnField& field : drawnFields(m_host)) {
            addAction(tr("Draw: %1").arg(field.label), &m_host, field.draw);
            if (field.clear)
                addAction(tr("Clear: %1").arg(field.label), &m_host, field.clear);
        }
    }

    void addLayers()
    {
        const Document& document = m_host.bench().document;
        const List<Layer>& layers = document.level().layers;
        if (layers.isEmpty())
            return;
        // Of more layers than a menu can show, those round the current one.
        constexpr std::ptrdiff_t mostLayers = 100;
        const std::ptrdiff_t first =
            std::clamp<std::ptrdiff_t>(document.layerIndex(document.currentLayer()) - mostLayers / 2, 0,
                                       std::max<std::ptrdiff_t>(layers.size() - mostLayers, 0));
        const List<Layer> offered = layers.mid(first, mostLayers);
        QMenu* submenu = addMenu(tr("Move to layer"));
        for (const Layer& layer : offered | std::views::reverse)
            addLayer(*submenu, plainMenuText(toQt(layer.name)), layer.id);
        addLayer(*submenu, tr("Base layer"), noId);
    }

private:
    void addLayer(QMenu& submenu, const QString& name, Id layer)
    {
        const auto move = [&bench = m_host.bench(), layer] {
            bench.document.editPart(tr("Move to layer"), bench.editableSelection(), [&](Level& part) {
                forEachObject(part, [&](Object& object) { object.layer = layer; });
            });
        };
        submenu.addAction(name, &m_host, [&host = m_host, move] { host.run(move); });
    }

    ToolHost& m_host;
};

} // namespace

void openContextMenu(ToolHost& host, Vec2 place, const ActionList& edits, const ActionList& arrangements,
                     const QList<QAction*>& extras)
{
    const Workbench& bench = host.bench();
    Document& document = bench.document;
    const List<Id> stack = bench.objectsAt(place);
    if (!stack.isEmpty() && std::ranges::none_of(stack, [&](Id id) { return document.isSelected(id); }))
        document.select({stack.first()});

    auto* menu = new ContextMenu(host);
    for (const MenuEntry& entry : host.tool().menuEntriesAt(place)) {
        QAction* action = menu->addAction(entry.text, &host, [&host, run = entry.run] { host.perform(run); });
        action->setCheckable(entry.isChecked.has_value());
        action->setChecked(entry.isChecked == true);
    }
    menu->addSeparator();
    menu->addDrawnFields();
    menu->addSeparator();
    for (const char* name : {"edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.delete"})
        menu->addAction(edits.find(name));
    menu->addSeparator();
    if (document.selection().isEmpty()) {
        menu->addAction(edits.find("edit.select-all"));
    } else {
        menu->addAction(edits.find("edit.select-connected"));
        menu->addAction(edits.find("edit.link"));
        menu->addMenu(ContextMenu::tr("Arrange"))->addActions(arrangements.actions());
        menu->addLayers();
    }
    menu->addSeparator();
    menu->addActions(extras);
    menu->popup(bench.canvas.viewport()->mapToGlobal(bench.canvas.toViewport(place).toPoint()));
}

} // namespace gloam
