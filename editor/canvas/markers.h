// Shows a designer what the renderer does not draw: lights, waves, launchers, paths, regions, the selection.
#pragma once

#include "core/level/level.h"

#include <QSet>

namespace gloam {

class Document;
class Overlay;
class World;
struct Change;

/// The markers of every object on a layer that is not hidden.
class Markers {
public:
    explicit Markers(const Document& document);

    void follow(const Change& change);
    /// An emitter is marked where it starts if it has moved from there in `world`.
    void paint(Overlay& overlay, const World& world) const;

private:
    void findUnseenWalls();

    const Document& m_document;
    QSet<Id> m_unseenWalls; // with no width or no colour; kept so that a repaint need not look at every wall
};

/// Traces the objects of `level` in `color`, with their paths and regions, and the reach of its lights.
void paintHighlight(Overlay& overlay, const Fragment& fragment, const QColor& color);

} // namespace gloam
