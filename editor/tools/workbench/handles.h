// The handles on the selection. An object's own come from its field descriptions, so a new field gets its handles free.
#pragma once

#include "core/authoring/edit/wires.h"
#include "editor/tools/workbench/drags.h"

namespace gloam {

/// Each has a look of its own.
enum class HandleKind { Vertex, Side, Insert, Value, Scale, Rotate, Pivot, Spin, Path, Flow, Socket, Wire };

/// Tells a handle from the others, wherever the view makes it stand.
struct HandleKey {
    HandleKind kind = HandleKind::Vertex;
    Vec2 place;
    const Field* field = nullptr;
    std::optional<Wire> wire;

    friend bool operator==(const HandleKey&, const HandleKey&) = default;
};

struct Handle {
    Vec2 at;
    HandleKind kind = HandleKind::Vertex;
    /// Empty for a socket and for a wire, from which a wire is pulled.
    std::function<Drag(const Drags&)> drag;
    /// Set for what Delete can take away: a vertex, a place that is optional, a wire.
    std::function<void()> remove;
    /// A line is drawn from here to the handle.
    std::optional<Vec2> stem;
    /// Shown under the pointer, where the look is not enough.
    QString title;
    /// Of a socket, it has only its source.
    std::optional<Wire> wire;
    /// Set for a place that a field holds, as against a vertex of the outline.
    const Field* field = nullptr;

    HandleKey key() const { return {kind, wire ? Vec2{} : stem.value_or(at), field, wire}; }
};

/// The handles that are in view, and the `current` one wherever it is.
/// With nothing selected they are the backdrop's. Too many objects or vertices get only the frame that scales and
/// rotates them.
List<Handle> handlesOfSelection(const Workbench& bench, const std::optional<HandleKey>& current);

} // namespace gloam
