// The handles on the selection. An object's own come from its field descriptions, so a new field gets its handles free.
#pragma once

#include "core/authoring/edit/wires.h"
#include "editor/tools/workbench/drags.h"

namespace gloam {

/// Each has a look of its own.
enum class HandleKind { Vertex, Side, Insert, Value, Scale, Rotate, Pivot, Spin, Path, Flow, Socket, Wire };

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
};

/// The handles that are in view. Too many objects or vertices get only the frame that scales and rotates them.
List<Handle> handlesOfSelection(const Workbench& bench);

} // namespace gloam
