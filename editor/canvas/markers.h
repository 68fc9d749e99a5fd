// Shows a designer what the renderer does not draw: lights, waves, launchers, paths, regions, the selection.
#pragma once

#include "core/level/level.h"

namespace gloam {

class Document;
class Overlay;

/// About how large the renderer draws an emitter, in pixels of the level.
constexpr double emitterRadius = 11;

/// The markers of every object on a layer that is not hidden.
void paintMarkers(Overlay& overlay, const Document& document);

/// Traces the objects of `level` in `color`, with their paths and regions, and the reach of its lights.
void paintHighlight(Overlay& overlay, const Level& level, const QColor& color);

} // namespace gloam
