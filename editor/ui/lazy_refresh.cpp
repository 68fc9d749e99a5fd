#include "editor/ui/lazy_refresh.h"

#include <QElapsedTimer>
#include <QEvent>
#include <QWidget>

namespace gloam {

LazyRefresh::LazyRefresh(QWidget& panel, std::function<void()> refresh, int leastDelayMs)
    : QObject(&panel), m_panel(panel), m_refresh(std::move(refresh)), m_leastDelayMs(leastDelayMs)
{
    panel.installEventFilter(this);
}

void LazyRefresh::request()
{
    m_isStale = true;
    if (!m_timer.isActive())
        m_timer.start();
}

void LazyRefresh::flush()
{
    if (!m_isStale)
        return;
    m_isStale = false;
    QElapsedTimer clock;
    clock.start();
    m_refresh();
    m_timer.setInterval(int(std::clamp<qint64>(4 * clock.elapsed(), m_leastDelayMs, m_leastDelayMs + 300)));
}

/// A dock behind another's tab counts as visible, but has nothing on the screen.
void LazyRefresh::flushIfSeen()
{
    if (!m_panel.visibleRegion().isEmpty())
        flush();
}

bool LazyRefresh::eventFilter(QObject*, QEvent* event)
{
    if (m_isStale && event->type() == QEvent::Paint && !m_timer.isActive())
        m_timer.start();
    return false;
}

} // namespace gloam
