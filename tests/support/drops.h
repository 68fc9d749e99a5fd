#pragma once

#include <QCoreApplication>
#include <QDropEvent>
#include <QWidget>

namespace gloam::test {

/// Drags `data` onto `target` and lets go. Returns whether it was welcome when it came in.
inline bool dropOn(QWidget& target, QPoint at, const QMimeData& data)
{
    // Qt 6.12 would rather have a QPointF, which Qt 6.4 does not take.
    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QT_WARNING_POP
    QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&target, &enter);
    QCoreApplication::sendEvent(&target, &drop);
    return enter.isAccepted();
}

} // namespace gloam::test
