// Works a dialog with directions alone, as the game's menus are worked.
#pragma once

#include "app/game/settings/navigation.h"

class QWidget;

namespace gloam {

/// Does in a dialog what `command` does in a menu: moves the focus, adjusts or presses `focus`, or closes the dialog.
void operateDialog(QWidget& focus, MenuCommand command);

} // namespace gloam
