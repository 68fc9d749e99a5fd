// What a keyboard layout has on each key. Qt tells this only of a key that is being pressed.
#pragma once

#include <QMap>
#include <QObject>
#include <QString>

namespace gloam {

/// Keys are known by QKeyEvent::nativeScanCode(). One that is made with no arguments is unknown, and has no keys.
class KeyboardLayout {
public:
    KeyboardLayout() = default;
    /// `labels` are by scan code.
    explicit KeyboardLayout(QMap<int, QString> labels) : m_labels(std::move(labels)) {}
    /// By its XKB name, such as "fr". It is unknown on a system without XKB.
    explicit KeyboardLayout(const char* name);

    static const KeyboardLayout& american();

    /// The character that is printed on the key; empty for keys such as Space and Shift.
    QString labelAt(int scanCode) const { return m_labels.value(scanCode); }
    /// 0 if no key has that label.
    int scanCodeOf(const QString& label) const { return m_labels.key(label, 0); }
    /// `key` as a Qt::Key, unless it stands where this layout has no Latin letters: then what a US keyboard has there.
    int latinKey(int key, int scanCode) const;

private:
    /// What the window system adds to a PC scan code.
    static int scanCodeOffset();

    QMap<int, QString> m_labels;
};

/// Holds the layout in use. Only X11 and Windows tell which that is, so elsewhere it is unknown.
class Keyboard : public QObject {
    Q_OBJECT

public:
    static Keyboard& instance();

    /// Keeps layout() up to date for as long as the application lives. A second call does nothing.
    static void followSystem();
    const KeyboardLayout& layout() const { return m_layout; }
    void setLayout(KeyboardLayout layout);

Q_SIGNALS:
    void layoutChanged();

private:
    KeyboardLayout m_layout;
};

} // namespace gloam
