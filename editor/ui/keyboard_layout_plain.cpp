// KeyboardLayout on a system without XKB: keys keep Qt's names, and scan codes are the PC's own.
#include "editor/ui/keyboard_layout.h"

namespace gloam {

KeyboardLayout::KeyboardLayout(const char*) {}

void Keyboard::followSystem() {}

int KeyboardLayout::scanCodeOffset()
{
    return 0;
}

} // namespace gloam
