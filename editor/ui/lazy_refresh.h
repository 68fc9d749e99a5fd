// Redraws a panel once for a burst of changes, and not at all while it is hidden.
#pragma once

#include "editor/ui/countdown.h"

#include <functional>

class QWidget;

namespace gloam {

/// A refresh that takes long comes less often, so that a drag on the canvas keeps most of the time.
class LazyRefresh : public QObject {
    Q_OBJECT

public:
    /// The first refresh comes when `panel` shows.
    LazyRefresh(QWidget& panel, std::function<void()> refresh, int leastDelayMs = 0);

    void request();
    /// Carries out a waiting request at once.
    void flush();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void flushIfSeen();

    QWidget& m_panel;
    std::function<void()> m_refresh;
    int m_leastDelayMs;
    Countdown m_timer{0, [this] { flushIfSeen(); }};
    bool m_isStale = true;
};

} // namespace gloam
