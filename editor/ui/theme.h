// The editor's look: dark and quiet, so that the lit level is the brightest thing in it.
#pragma once

#include <QColor>
#include <QIcon>

namespace gloam {

namespace theme {

// Surfaces, from the deepest up.
constexpr QColor backdrop{0x0e, 0x0f, 0x14}; // around the arena
constexpr QColor field{0x14, 0x15, 0x1c};    // lists and text fields
constexpr QColor panel{0x1b, 0x1d, 0x26};
constexpr QColor raised{0x27, 0x2a, 0x36}; // buttons, menus and labels over the canvas
constexpr QColor border{0x34, 0x38, 0x48};

constexpr QColor text{0xd5, 0xd8, 0xe3};
constexpr QColor dimText{0x94, 0x99, 0xad};

constexpr QColor accent{0xf0, 0xa8, 0x48};    // what is current: the tool, the focus, the playhead
constexpr QColor selection{0x5c, 0xc8, 0xff}; // selected objects and their handles
constexpr QColor good{0x6f, 0xd6, 0x94};
constexpr QColor warning{0xf2, 0xcc, 0x5a};
constexpr QColor error{0xff, 0x7d, 0x7d};

} // namespace theme

inline QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

/// Styles the whole application. A QLabel with the property "role" set to "dim", "error", "heading" or "section"
/// looks the part.
void applyTheme();

/// The icon resources/icons/<name>.svg, sharp at any scale. Icons are drawn on a 20 × 20 grid in `currentColor`,
/// which becomes the text colour, the accent when checked, and dim when disabled.
QIcon icon(const QString& name);
/// The same, always in `color`.
QIcon icon(const QString& name, const QColor& color);

/// `text` as a tool tip that shows it as it is, even if it looks like markup.
QString plainToolTip(const QString& text);
/// `text` for a menu, button or tab, where a lone ampersand would vanish.
QString plainMenuText(QString text);

} // namespace gloam
