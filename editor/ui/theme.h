// The editor's look: dark and quiet, so that the lit level is the brightest thing in it.
#pragma once

#include "core/authoring/qt/conversions.h"
#include "core/base/palette.h"

#include <QColor>
#include <QIcon>

namespace gloam {

namespace theme {

constexpr QColor backdrop = toQt(palette::backdrop);
constexpr QColor field = toQt(palette::field);
constexpr QColor panel = toQt(palette::panel);
constexpr QColor raised = toQt(palette::raised);
constexpr QColor border = toQt(palette::border);
constexpr QColor text = toQt(palette::text);
constexpr QColor dimText = toQt(palette::dimText);
constexpr QColor accent = toQt(palette::accent);
constexpr QColor selection = toQt(palette::selection);
constexpr QColor good = toQt(palette::good);
constexpr QColor warning = toQt(palette::warning);
constexpr QColor error = toQt(palette::error);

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
