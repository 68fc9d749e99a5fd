// Colours as files and forms spell them.
#pragma once

#include <QColor>

namespace gloam {

/// Reads "#rgb", "#rrggbb" or an SVG name. Any other text gives an invalid colour, and so does one with an alpha or
/// with more than eight bits a channel, neither of which a file can hold.
QColor parseColor(const QString& text);

} // namespace gloam
