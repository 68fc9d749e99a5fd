// Keeps a form or a panel usable where there is too little room for it.
#pragma once

#include <QScrollArea>

namespace gloam {

/// It asks for room for all of its content, scrolls if it gets too little, and keeps the focus in sight.
class ScrollPane : public QScrollArea {
public:
    /// The height below which it scrolls. The least suits content that has lists or panes of its own to shrink.
    enum class Below { PreferredHeight, LeastHeight };

    /// Takes over `content` and its windowTitle(), and passes the focus on to it.
    explicit ScrollPane(QWidget* content, Below below = Below::PreferredHeight, QWidget* parent = nullptr);
    ~ScrollPane() override;

    QSize sizeHint() const override;
};

} // namespace gloam
