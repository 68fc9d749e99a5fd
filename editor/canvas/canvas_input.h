// What the canvas needs from the tools, which lie above it.
#pragma once

#include "core/base/vec2.h"

#include <QObject>

class QKeyEvent;
class QMimeData;

namespace gloam {

class Overlay;

struct Pointer {
    Vec2 at;
    Qt::KeyboardModifiers modifiers;

    bool has(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

/// One pixel in the direction of an arrow key, and zero for any other key.
inline Vec2 wayOfArrow(int key)
{
    return {double(int(key == Qt::Key_Right) - int(key == Qt::Key_Left)),
            double(int(key == Qt::Key_Down) - int(key == Qt::Key_Up))};
}

/// A QObject, so that the canvas notices if it goes first.
class CanvasInput : public QObject {
    Q_OBJECT

public:
    // The left button. The second press of a double click comes as doubleClick() alone.
    virtual void press(const Pointer& pointer) = 0;
    virtual void doubleClick(const Pointer& pointer) = 0;
    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer& pointer) = 0;
    virtual void changeModifiers(Qt::KeyboardModifiers modifiers) = 0;
    /// Whether the button is down in the middle of a gesture.
    virtual bool isDragging() const = 0;
    /// The mouse has left the canvas.
    virtual void leave() = 0;
    /// The canvas has lost the focus, so a release may never come.
    virtual void interrupt() = 0;

    /// Whether pressKey() should have this key, even if it is some action's shortcut.
    virtual bool wantsKey(const QKeyEvent& event) const = 0;
    virtual void pressKey(const QKeyEvent& event) = 0;

    virtual void openMenu(const Pointer& pointer) = 0;
    /// `data` has levelMimeType.
    virtual void drop(const QMimeData& data, const Pointer& pointer) = 0;
    virtual void paint(Overlay& overlay) const = 0;
};

} // namespace gloam
