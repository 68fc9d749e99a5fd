// The handles on the selection. An object's own come from its field descriptions, so a new field gets its handles free.
#pragma once

#include "editor/tools/workbench/drags.h"

namespace gloam {

/// Each has a look of its own.
enum class HandleKind { Vertex, Side, Insert, Value, Scale, Rotate };

struct Handle {
    Vec2 at;
    HandleKind kind = HandleKind::Vertex;
    std::function<Drag(const Drags&)> drag;
    /// Set for the points that can be taken out of their list.
    std::function<void()> remove;
    /// A line is drawn from here to the handle.
    std::optional<Vec2> stem;
};

/// The handles that are in view. Too many objects or vertices get only the frame that scales and rotates them.
List<Handle> handlesOfSelection(const Workbench& bench);

} // namespace gloam
