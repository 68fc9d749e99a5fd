#include "editor/ui/keyboard_layout.h"

#include <string_view>

namespace gloam {

const KeyboardLayout& KeyboardLayout::american()
{
    static const KeyboardLayout layout = [] {
        // Each label is at the index of its PC scan code.
        constexpr std::string_view keys = R"(  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \ZXCVBNM,./)";
        QMap<int, QString> labels;
        for (int code = 0; code < std::ssize(keys); ++code) {
            if (keys[code] != ' ')
                labels[code + scanCodeOffset()] = QChar::fromLatin1(keys[code]);
        }
        return KeyboardLayout(labels);
    }();
    return layout;
}

int KeyboardLayout::latinKey(int key, int scanCode) const
{
    const QString inAmerica = american().labelAt(scanCode);
    if (key >= Qt::Key_Escape || inAmerica.isEmpty())
        return key;
    // Greek and Hebrew have punctuation on a few of the letter keys, and Thai has marks.
    const bool lacksTheLetter = !m_labels.isEmpty() && inAmerica[0].isLetter() && scanCodeOf(inAmerica) == 0;
    const bool isForeign = QChar::isLetter(key) ? QChar::script(key) != QChar::Script_Latin : lacksTheLetter;
    return isForeign ? inAmerica[0].unicode() : key;
}

Keyboard& Keyboard::instance()
{
    static Keyboard keyboard;
    return keyboard;
}

void Keyboard::setLayout(KeyboardLayout layout)
{
    m_layout = std::move(layout);
    emit layoutChanged();
}

} // namespace gloam
