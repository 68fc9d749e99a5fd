// The level's wires as the canvas shows them.
#pragma once

#include "core/authoring/edit/wires.h"

#include <QColor>

namespace gloam {

class Document;
class Overlay;

struct ShownWire {
    Wire wire;
    Points curve; // from the source to the target

    Vec2 middle() const { return curve[curve.size() / 2]; }
};

/// Where wires meet an object: the middle of a wall, or else its centre.
Vec2 terminalOf(ConstRecord object);
/// It bows to one side, so that it is not taken for a wall or a path, and the wire back does not cover it.
Points wireCurve(Vec2 from, Vec2 to);
/// Such as "Present while “gate” is off".
QString meaningText(const Wire& wire);
/// Such as "Forced: gate is on".
QString forcedText(const Dictionary<double>& forced);

/// The wires between the objects of `fragment` that `document` shows.
List<ShownWire> shownWiresIn(const Fragment& fragment, const Document& document);

/// A wire is solid while its signal is on, and dashed while it is off. It ends in a dot if it asks for on, and in a
/// ring if it asks for off.
void paintWire(Overlay& overlay, const ShownWire& shown, bool isOn, const QColor& color);

} // namespace gloam
