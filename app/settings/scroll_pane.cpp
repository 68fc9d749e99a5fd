#include "app/settings/scroll_pane.h"

#include <QApplication>
#include <QScreen>

namespace gloam {

ScrollPane::ScrollPane(QWidget* content)
{
    setWindowTitle(content->windowTitle());
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setWidget(content);
    content->setAutoFillBackground(false);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focus) {
        // What is being clicked must not move from under the pointer.
        if (widget()->isAncestorOf(focus) && QApplication::mouseButtons() == Qt::NoButton)
            ensureWidgetVisible(focus);
    });
}

ScrollPane::~ScrollPane()
{
    qApp->disconnect(this); // the focus moves as the content is destroyed
}

QSize ScrollPane::sizeHint() const
{
    const QSize whole = widget()->sizeHint();
    return {whole.width(), std::max(whole.height(), widget()->heightForWidth(whole.width()))};
}

QSize fittedToScreen(QSize wanted, const QWidget& window)
{
    return wanted.boundedTo(window.screen()->availableSize() * 0.9);
}

} // namespace gloam
