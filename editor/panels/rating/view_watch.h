// Knows whether a widget is there to be looked at, for work that is only worth doing then.
#pragma once

#include "editor/ui/countdown.h"

class QWidget;

namespace gloam {

/// A widget is out of view while it is hidden, behind another dock's tab, minimised, or disabled as in a playtest.
class ViewWatch : public QObject {
public:
    ViewWatch(QWidget& widget, std::function<void()> onChange);

    bool isInView() const { return m_isInView; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void look();

    QWidget& m_widget;
    std::function<void()> m_onChange;
    Countdown m_lookDue{0, [this] { look(); }};
    bool m_isInView = false;
};

} // namespace gloam
