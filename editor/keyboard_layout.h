// What a keyboard layout has on each key. Qt tells this only of a key that is being pressed.
#pragma once

#include <QString>

#include <cstdint>
#include <memory>

struct xkb_keymap;

namespace gloam {

/// Keys are known by QKeyEvent::nativeScanCode(). One that is made with no arguments is unknown, and has no keys.
class KeyboardLayout {
public:
    KeyboardLayout() = default;
    /// By its XKB name, such as "fr".
    explicit KeyboardLayout(const char* name);

    /// The layout in use, at most a second ago. It is unknown if there is no X server to ask.
    static KeyboardLayout current();
    static const KeyboardLayout& american();

    /// The character that is printed on the key; empty for keys such as Space and Shift.
    QString labelAt(int scanCode) const;
    /// 0 if no key has that label.
    int scanCodeOf(const QString& label) const;
    /// `key` as a Qt::Key, unless it stands where this layout has no Latin letters: then what a US keyboard has there.
    int latinKey(int key, int scanCode) const;

private:
    static KeyboardLayout fromServer();

    std::shared_ptr<xkb_keymap> m_keymap;
    std::uint32_t m_group = 0; // which of the keymap's layouts is in use
};

} // namespace gloam
