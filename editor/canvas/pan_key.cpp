#include "editor/canvas/pan_key.h"

#include <QApplication>
#include <QScopedValueRollback>

#include <array>

namespace gloam {

PanKey::PanKey(QWidget& canvas) : m_canvas(canvas)
{
    qApp->installEventFilter(this);
}

bool PanKey::eventFilter(QObject* receiver, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (m_isDelivering)
        return false;
    if (type == QEvent::ApplicationDeactivate) {
        m_isDown = false; // its release will not come
        forget();
    } else if (type == QEvent::MouseButtonPress) {
        if (m_isDown)
            forget();
        else
            deliver();
    } else if (type == QEvent::InputMethod) {
        deliver();
    } else if (type == QEvent::ShortcutOverride || type == QEvent::KeyPress || type == QEvent::KeyRelease) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        auto* widget = qobject_cast<QWidget*>(receiver);
        if (key.key() != Qt::Key_Space && type != QEvent::KeyRelease)
            deliver();
        else if (key.key() == Qt::Key_Space && widget && type != QEvent::ShortcutOverride)
            return type == QEvent::KeyPress ? press(*widget, key) : release(key);
    }
    return false;
}

/// Unlike QWidget::isAncestorOf(), this goes on through floating docks and dialogs.
bool PanKey::isInPanel(const QWidget& widget) const
{
    if (&widget == &m_canvas || !m_canvas.isVisible() || !m_canvas.isEnabled() || QApplication::activeModalWidget() ||
        QApplication::activePopupWidget())
        return false;
    for (const QWidget* ancestor = widget.parentWidget(); ancestor; ancestor = ancestor->parentWidget()) {
        if (ancestor == m_canvas.parentWidget())
            return true;
    }
    return false;
}

bool PanKey::press(QWidget& receiver, const QKeyEvent& event)
{
    m_isDown = true;
    // X11 repeats a key as a release and a press of one moment, which Qt does not always flag as a repeat.
    const bool isRepeat = event.isAutoRepeat() || (m_release && m_release->timestamp() == event.timestamp());
    if (isRepeat) {
        m_release.reset();
        m_repeatWait.stop();
        return isInPanel(receiver);
    }
    deliver();
    if (!isInPanel(receiver))
        return false;
    m_receiver = &receiver;
    m_press.reset(event.clone());
    return true;
}

bool PanKey::release(const QKeyEvent& event)
{
    constexpr quint64 soonestRepeat = 100; // milliseconds
    m_isDown = event.isAutoRepeat();
    if (!m_press || event.isAutoRepeat())
        return m_press != nullptr;
    m_release.reset(event.clone());
    if (event.timestamp() - m_press->timestamp() < soonestRepeat)
        deliver();
    else
        m_repeatWait.start();
    return true;
}

void PanKey::deliver()
{
    const std::array events{std::move(m_press), std::move(m_release)};
    m_repeatWait.stop();
    const QScopedValueRollback isDelivering(m_isDelivering, true);
    for (const std::unique_ptr<QKeyEvent>& event : events) {
        if (event && m_receiver)
            QApplication::sendEvent(m_receiver, event.get());
    }
}

void PanKey::forget()
{
    m_press.reset();
    m_release.reset();
    m_repeatWait.stop();
}

} // namespace gloam
