// Keeps windows usable on a screen that is too small for them.
#pragma once

#include <QScrollArea>

namespace gloam {

/// It asks for room for all of its content, scrolls if it gets less, and keeps the focus in sight.
class ScrollPane : public QScrollArea {
public:
    /// Takes over `content`, and its windowTitle().
    explicit ScrollPane(QWidget* content);
    ~ScrollPane() override;

    QSize sizeHint() const override;
};

/// `wanted`, or less if that leaves no room on the screen of `window` for its frame.
QSize fittedToScreen(QSize wanted, const QWidget& window);

} // namespace gloam
