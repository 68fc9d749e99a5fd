#include "editor/screen_fit.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QScreen>
#include <QScrollArea>
#include <QStyle>

namespace gloam {
namespace {

/// Where a height follows from a width, as with wrapped text, a scroll area insists on the preferred height. This hides
/// that from it, so that it goes by the least.
class LeastHeightLayout final : public QVBoxLayout {
public:
    using QVBoxLayout::QVBoxLayout;
    bool hasHeightForWidth() const override { return false; }
};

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
    QWidget* area = scrollingWhenCramped(content);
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

bool isOwnedBy(const QObject* object, const QObject& owner)
{
    return object && (object == &owner || isOwnedBy(object->parent(), owner));
}

} // namespace

QWidget* scrollingWhenCramped(QWidget* content)
{
    auto* holder = new QWidget;
    auto* layout = new LeastHeightLayout(holder);
    layout->setContentsMargins({});
    layout->addWidget(content);
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setWidget(holder);
    area->setFocusPolicy(Qt::NoFocus);
    area->setFocusProxy(content);
    return area;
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
    // The dialog has no frame yet, and will get one like the window's.
    const QRect inner = m_window.geometry();
    const QRect outer = m_window.frameGeometry();
    const QMargins frame(inner.left() - outer.left(), inner.top() - outer.top(), outer.right() - inner.right(),
                         outer.bottom() - inner.bottom());
    fitDialog(*dialog, dialog->screen()->availableGeometry() - frame);
    return false;
}

} // namespace gloam
