#include "editor/ui/latin_keys.h"

#include "editor/ui/keyboard_layout.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>

// Offers a key to the shortcuts as the window system does. Qt exports it, and declares it in <QtTest/qtestkeyboard.h>.
Q_GUI_EXPORT bool qt_sendShortcutOverrideEvent(QObject* receiver, ulong timestamp, int key,
                                               Qt::KeyboardModifiers modifiers, const QString& text, bool isRepeat,
                                               ushort count);

namespace gloam {

LatinKeys::LatinKeys(QObject* parent) : QObject(parent)
{
    Keyboard::followSystem();
    qApp->installEventFilter(this);
}

bool LatinKeys::eventFilter(QObject* watched, QEvent* event)
{
    const bool isPress = event->type() == QEvent::KeyPress;
    if (!watched->isWindowType() || (!isPress && event->type() != QEvent::KeyRelease))
        return false;
    const auto& typed = static_cast<const QKeyEvent&>(*event);
    const int key = Keyboard::instance().layout().latinKey(typed.key(), int(typed.nativeScanCode()));
    if (key == typed.key())
        return false;

    // An open menu finds its underlined letters by the text.
    const QString text = qobject_cast<QMenu*>(QApplication::activePopupWidget()) ? QString(QChar(key)) : typed.text();
    const bool wasShortcut = isPress && qt_sendShortcutOverrideEvent(watched, typed.timestamp(), key, typed.modifiers(),
                                                                     text, typed.isAutoRepeat(), 1);
    if (!wasShortcut) {
        QKeyEvent latin(typed.type(), key, typed.modifiers(), typed.nativeScanCode(), typed.nativeVirtualKey(),
                        typed.nativeModifiers(), text, typed.isAutoRepeat());
        latin.setTimestamp(typed.timestamp());
        QCoreApplication::sendEvent(watched, &latin);
    }
    return true;
}

} // namespace gloam
