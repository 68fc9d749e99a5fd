// Spares new widgets the restyling that Qt does, under a style sheet, whenever one above them is given a parent.
#pragma once

#include <QEvent>
#include <QWidget>

namespace gloam {

/// For the whole application. Each StyleChange has a widget measure itself again, but one that is not polished yet will
/// do so anyway before it shows. Only a sheet of its own is news to it.
class EarlyRestylingFilter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const auto* widget = event->type() == QEvent::StyleChange ? qobject_cast<QWidget*>(watched) : nullptr;
        return widget && !widget->testAttribute(Qt::WA_WState_Polished) && widget->styleSheet().isEmpty();
    }
};

} // namespace gloam
