// Small widgets and dialogs that panels share.
#pragma once

#include <QMessageBox>

#include <functional>

class QLabel;
class QToolButton;

namespace gloam {

/// A label that wraps and never reads its text as markup. `role` is one of those that applyTheme() knows.
QLabel* plainLabel(const QString& text, const char* role = "");

/// A flat button with an icon. `text` is its tool tip, and its name for screen readers.
QToolButton* iconButton(const QString& iconName, const QString& text, const std::function<void()>& onClick);

/// An icon that keeps its colours while its item is selected. `picture` is copied, and is in the pixels of `view`'s
/// screen.
QIcon thumbnailIcon(const QImage& picture, const QWidget& view);

/// A message box that never reads its text as markup.
class PlainMessageBox : public QMessageBox {
public:
    PlainMessageBox(Icon icon, const QString& text, StandardButtons buttons, QWidget* parent);
};

/// Asks for a file to write, and adds `suffix` to a name that has none. Empty if the user cancels.
std::string askWhereToSave(QWidget& window, const QString& title, const QString& suggestion, const QString& filter,
                           const QString& suffix);

/// Takes a widget out of its parent now and deletes it later, so it is safe while the widget is sending a signal.
void retire(QWidget* widget);

} // namespace gloam
