// Key events as a window system sends them, with the scan codes and timestamps that QTest leaves out.
#pragma once

#include <QCoreApplication>
#include <QKeyEvent>
#include <QWidget>

namespace gloam::test {

struct NativeKey {
    int key = 0;
    int scanCode = 0;
    quint64 timestamp = 0;
    bool isFlaggedAsRepeat = false;

    void send(QWidget& widget, QEvent::Type type) const
    {
        QKeyEvent event(type, key, Qt::NoModifier, scanCode, 0, 0, {}, isFlaggedAsRepeat);
        event.setTimestamp(timestamp);
        QCoreApplication::sendEvent(&widget, &event);
    }
    void press(QWidget& widget) const { send(widget, QEvent::KeyPress); }
    void release(QWidget& widget) const { send(widget, QEvent::KeyRelease); }
};

} // namespace gloam::test
