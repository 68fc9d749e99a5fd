// A key known by its place on the keyboard, which neither Shift nor the layout changes.
#pragma once

#include "core/schema/schema.h"
#include "editor/ui/keyboard_layout.h"

class QKeyEvent;

namespace gloam {

struct PhysicalKey {
    QString name;     // as QKeySequence writes it in English: "W", "Up", "Shift"
    int scanCode = 0; // 0 stands for whichever keys have that name, such as both Shifts
    Properties properties;

    /// Where the layout has no Latin letters, a letter key is named as on a US keyboard.
    static PhysicalKey of(const QKeyEvent& event);
    static PhysicalKey named(Qt::Key key);
    /// The key that lies where a US keyboard has `letter`.
    static PhysicalKey placedLike(char letter);

    /// Goes by scan code where both have one, and else by name.
    bool isSameAs(const PhysicalKey& other) const;
    /// What is printed on the key, or else its name in the user's language.
    QString label(const KeyboardLayout& layout = Keyboard::instance().layout()) const;

    static const Schema& schema();
    friend bool operator==(const PhysicalKey&, const PhysicalKey&) = default;
};

/// Tells a key's own repeats from real presses. X11 repeats a key as a release and a press with one timestamp, and Qt
/// flags only some of those pairs.
class RepeatDetector {
public:
    void noteRelease(const QKeyEvent& release);
    bool isRepeat(const QKeyEvent& press) const;

private:
    PhysicalKey m_released;
    quint64 m_releaseTime = 0;
};

} // namespace gloam
