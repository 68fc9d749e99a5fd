#include "editor/ui/screen_fit.h"

#include "editor/ui/scroll_pane.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QScreen>
#include <QStyle>

namespace gloam {
namespace {

void makeScrollable(QDialog& dialog)
{
    QWidget* focused = dialog.focusWidget();
    auto* buttons = dialog.findChild<QDialogButtonBox*>({}, Qt::FindDirectChildrenOnly);
    auto* content = new QWidget;
    content->setLayout(dialog.layout()); // which brings its widgets along
    const QMargins margins = content->layout()->contentsMargins();
    content->layout()->setContentsMargins({});

    auto* layout = new QVBoxLayout(&dialog);
    layout->setContentsMargins(margins);
    auto* area = new ScrollPane(content, ScrollPane::Below::LeastHeight);
    layout->addWidget(area, 1);
    area->show();
    if (buttons) {
        layout->addWidget(buttons);
        buttons->show();
    }
    dialog.setMinimumSize(0, 0);
    dialog.setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
    layout->activate();
    dialog.resize(dialog.size() + QSize(dialog.style()->pixelMetric(QStyle::PM_ScrollBarExtent), 0));
    if (focused)
        focused->setFocus();
}

/// A window has no frame until it shows. It will get one like its parent's, or else one of about the usual size.
QRect roomOnScreenFor(const QWidget& window)
{
    constexpr QMargins usualFrame(2, 28, 2, 4);
    const QWidget& model = window.parentWidget() ? *window.parentWidget()->window() : window;
    const QRect inner = model.geometry();
    const QRect outer = model.frameGeometry();
    const QMargins frame(inner.left() - outer.left(), inner.top() - outer.top(), outer.right() - inner.right(),
                         outer.bottom() - inner.bottom());
    return window.screen()->availableGeometry() - (frame | usualFrame);
}

bool isOwnedBy(const QObject* object, const QObject& owner)
{
    return object && (object == &owner || isOwnedBy(object->parent(), owner));
}

} // namespace

QSize fittedToScreen(QSize wanted, const QWidget& window)
{
    return wanted.boundedTo(roomOnScreenFor(window).size());
}

void fitDialog(QDialog& dialog, const QRect& room)
{
    const QSize least = dialog.minimumSize();
    // A message box wraps its text to the screen by itself.
    if (least.boundedTo(room.size()) != least && dialog.layout() && !qobject_cast<QMessageBox*>(&dialog))
        makeScrollable(dialog);
    const QSize size = dialog.size().boundedTo(room.size());
    const QPoint corner = dialog.geometry().topLeft();
    const QRect fitted({std::clamp(corner.x(), room.left(), room.right() + 1 - size.width()),
                        std::clamp(corner.y(), room.top(), room.bottom() + 1 - size.height())},
                       size);
    if (!dialog.testAttribute(Qt::WA_Moved))
        dialog.resize(size); // Qt then centres it
    else if (fitted != dialog.geometry())
        dialog.setGeometry(fitted);
}

DialogFitter::DialogFitter(QWidget& window) : m_window(window)
{
    qApp->installEventFilter(this);
}

bool DialogFitter::eventFilter(QObject* watched, QEvent* event)
{
    auto* dialog = event->type() == QEvent::Show ? qobject_cast<QDialog*>(watched) : nullptr;
    if (!dialog || event->spontaneous() || !isOwnedBy(dialog, m_window))
        return false;
    fitDialog(*dialog, roomOnScreenFor(*dialog));
    return false;
}

} // namespace gloam
