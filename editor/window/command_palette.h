// Runs any command by a few letters of its name.
#pragma once

class QWidget;

namespace gloam {

class Commands;

/// Pops up over `window`, and goes away by itself.
void showCommandPalette(const Commands& commands, QWidget& window);

} // namespace gloam
