// Making, changing and removing wires, each as one undo step.
#pragma once

#include "editor/canvas/wire_layer.h"
#include "editor/tools/workbench/workbench.h"

namespace gloam {

struct MenuEntry {
    QString text;
    std::function<void()> run;
    std::optional<bool> isChecked; // set for one of several choices
};

/// Whether a wire can start at the object.
bool isWireSource(const Document& document, Id id);
/// The nearest wire within reach that leads to an editable object.
std::optional<ShownWire> wireAt(const Workbench& bench, Vec2 place);

/// Wires each of `sources` to each of `targets`.
void linkObjects(Document& document, const List<Id>& sources, const List<Id>& targets);
void deleteWires(Document& document, const List<Wire>& wires);
/// The meanings that `wire` can be given, and its removal.
List<MenuEntry> wireMenu(Document& document, const Wire& wire);

/// A wire that is being pulled to its target. While it is over one, the link shows in the level as a draft.
class WireDrag {
    Q_DECLARE_TR_FUNCTIONS(Wires)

public:
    /// `replaced` is a wire of `source` that is being led elsewhere.
    WireDrag(const Workbench& bench, Id source, std::optional<Wire> replaced = {});

    void follow(Vec2 place);
    bool hasTarget() const { return m_target != noId; }
    /// Makes the link an undo step, and selects its target. With no target it does nothing.
    void drop() const;
    void paint(Overlay& overlay) const;

private:
    void link(Level& part) const;

    const Workbench& m_bench;
    Id m_source;
    std::optional<Wire> m_replaced;
    std::string m_newSignal;
    Vec2 m_place;
    Id m_target = noId;
};

} // namespace gloam
