// Space, which turns a drag on the canvas into a pan whichever panel has the focus.
#pragma once

#include "editor/ui/countdown.h"

#include <QKeyEvent>
#include <QPointer>
#include <QWidget>

#include <memory>

namespace gloam {

/// Watches the keys of the canvas and of all else in its parent. Whether a Space is meant for a panel is not known as
/// it goes down, so the panel gets it when it comes up or the next key goes down, and never if a click comes first.
class PanKey : public QObject {
public:
    explicit PanKey(QWidget& canvas);

    bool isDown() const { return m_isDown; }

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    bool isInPanel(const QWidget& widget) const;
    // These return whether the event is kept from its receiver.
    bool press(QWidget& receiver, const QKeyEvent& event);
    bool release(const QKeyEvent& event);
    void deliver();
    void forget();

    QWidget& m_canvas;
    bool m_isDown = false;
    bool m_isDelivering = false;
    // What is held back, and from whom.
    QPointer<QWidget> m_receiver;
    std::unique_ptr<QKeyEvent> m_press;
    std::unique_ptr<QKeyEvent> m_release;
    Countdown m_repeatWait{30, [this] { deliver(); }};
};

} // namespace gloam
