// Keeps windows and dialogs within reach on a screen that is too small for them.
#pragma once

#include <QObject>
#include <QRect>

class QDialog;

namespace gloam {

/// `wanted`, or less if `window` and its frame would not fit its screen.
QSize fittedToScreen(QSize wanted, const QWidget& window);

/// Moves and shrinks `dialog` into `room`. If it cannot be that small, all of it but its buttons scrolls.
void fitDialog(QDialog& dialog, const QRect& room);

/// While it lives, each dialog that opens over `window` is fitted to the screen.
class DialogFitter : public QObject {
public:
    explicit DialogFitter(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& m_window;
};

} // namespace gloam
