// Shows a designer what the renderer does not draw: lights, waves, launchers, paths, wires, the selection.
#pragma once

#include "core/level/level.h"
#include "editor/canvas/wire_layer.h"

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
    /// The zones, the waves, and the objects that move or have a condition. Good until the document changes.
    const Fragment& mechanisms() const;
    const List<ShownWire>& wires() const;

    /// What has moved away or is absent in `world` is marked where it was drawn.
    void paint(Overlay& overlay, const World& world) const;

private:
    struct Unseen {
        Fragment thin;   // walls with no width
        Fragment hidden; // these lie on a picture of themselves, so their outline is fainter
    };

    void classifyAll();
    void classify(ConstRecord record, const Object& object);
    void paintShapes(Overlay& overlay, const World& world) const;
    void paintPlaced(Overlay& overlay, const World& world) const;
    void paintWires(Overlay& overlay, const World& world) const;

    const Document& m_document;
    // These two are kept so that a repaint need not look at every wall.
    QSet<Id> m_unseenIds; // of the walls and polygons that the renderer leaves out
    QSet<Id> m_mechanismIds;
    mutable std::optional<Unseen> m_unseen; // those on layers that show
    mutable std::optional<Fragment> m_mechanisms;
    mutable std::optional<List<ShownWire>> m_wires;
};

/// Traces the objects of `fragment` in `color`, with their guides and ghosts.
void paintHighlight(Overlay& overlay, const Fragment& fragment, const QColor& color);

} // namespace gloam
