#include "editor/panels/rating/view_watch.h"

#include <QEvent>
#include <QWidget>

namespace gloam {

ViewWatch::ViewWatch(QWidget& widget, std::function<void()> onChange)
    : m_widget(widget), m_onChange(std::move(onChange))
{
    widget.installEventFilter(this);
}

bool ViewWatch::eventFilter(QObject* /*watched*/, QEvent* event)
{
    constexpr std::array telling{QEvent::Show, QEvent::Hide, QEvent::Move, QEvent::Resize, QEvent::EnabledChange};
    if (std::ranges::count(telling, event->type()) > 0)
        m_lookDue.start();
    return false;
}

void ViewWatch::look()
{
    // A dock that goes behind another's tab is not hidden, but moved out of the window.
    for (QWidget* holder = m_widget.parentWidget(); holder; holder = holder->parentWidget())
        holder->installEventFilter(this);
    const bool isInView =
        m_widget.isEnabled() && !m_widget.visibleRegion().isEmpty() && !m_widget.window()->isMinimized();
    if (m_isInView != isInView) {
        m_isInView = isInView;
        m_onChange();
    }
}

} // namespace gloam
