#include "editor/ui/scroll_pane.h"

#include <QApplication>
#include <QBoxLayout>

namespace gloam {
namespace {

/// Where a height follows from a width, as with wrapped text, a scroll area insists on the preferred height. This hides
/// that from it, so that it goes by the least.
class LeastHeightLayout final : public QVBoxLayout {
public:
    using QVBoxLayout::QVBoxLayout;
    bool hasHeightForWidth() const override { return false; }
};

} // namespace

ScrollPane::ScrollPane(QWidget* content, Below below, QWidget* parent) : QScrollArea(parent)
{
    auto* holder = new QWidget(viewport()); // or Qt would style the content again as the holder moved there
    QVBoxLayout* layout = below == Below::LeastHeight ? new LeastHeightLayout(holder) : new QVBoxLayout(holder);
    layout->setContentsMargins({});
    layout->addWidget(content);
    setWidget(holder);
    holder->setAutoFillBackground(false);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setWindowTitle(content->windowTitle());
    setFocusPolicy(Qt::NoFocus);
    setFocusProxy(content);
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* before, QWidget* focus) {
        // What is being clicked must not move from under the pointer, nor what was left for another window.
        if (before && widget()->isAncestorOf(focus) && QApplication::mouseButtons() == Qt::NoButton)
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

} // namespace gloam
