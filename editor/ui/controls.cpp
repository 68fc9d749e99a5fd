#include "editor/ui/controls.h"

#include "core/authoring/qt/conversions.h"
#include "editor/ui/theme.h"

#include <QFileDialog>
#include <QLabel>
#include <QRegularExpression>
#include <QToolButton>

namespace gloam {

QLabel* plainLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QToolButton* iconButton(const QString& iconName, const QString& text, const std::function<void()>& onClick)
{
    auto* button = new QToolButton;
    button->setObjectName(iconName);
    button->setIcon(icon(iconName));
    button->setIconSize({16, 16});
    button->setFixedSize(24, 24);
    button->setToolTip(plainToolTip(text));
    button->setAccessibleName(text);
    QObject::connect(button, &QToolButton::clicked, button, onClick);
    return button;
}

QIcon thumbnailIcon(const QImage& picture, const QWidget& view)
{
    QPixmap pixmap = QPixmap::fromImage(picture.copy());
    pixmap.setDevicePixelRatio(view.devicePixelRatio());
    QIcon untinted(pixmap);
    untinted.addPixmap(pixmap, QIcon::Selected);
    return untinted;
}

PlainMessageBox::PlainMessageBox(Icon icon, const QString& text, StandardButtons buttons, QWidget* parent)
    : QMessageBox(icon, "Gloam", {}, buttons, parent)
{
    setTextFormat(Qt::PlainText);
    setText(text);
}

std::string askWhereToSave(QWidget& window, const QString& title, const QString& suggestion, const QString& filter,
                           const QString& suffix)
{
    QFileDialog dialog(&window, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    // The dialog takes the 2 of "cave v1.2" for an extension.
    static const QRegularExpression extension(R"(\.[[:alpha:]]\w{1,5}$)");
    QString path = dialog.selectedFiles().value(0);
    if (path.contains(extension) || QFileInfo::exists(path))
        return fromQt(path);
    path += '.' + suffix;
    return QFileInfo::exists(path) ? askWhereToSave(window, title, path, filter, suffix) : fromQt(path);
}

void retire(QWidget* widget)
{
    // Losing the focus must not commit text that was typed for what the widget showed.
    for (QObject* child : widget->findChildren<QObject*>())
        child->blockSignals(true);
    widget->hide();
    widget->setParent(nullptr);
    widget->deleteLater();
}

} // namespace gloam
