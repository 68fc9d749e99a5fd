#include "editor/window/status_bar.h"

#include "editor/canvas/canvas.h"
#include "editor/tools/toolbox.h"
#include "editor/ui/controls.h"
#include "editor/ui/theme.h"
#include "editor/window/workspace.h"

#include <QLabel>
#include <QPainter>

namespace gloam {
namespace {

/// One line, which ends in an ellipsis where it does not fit, and is whole in its tool tip.
class HintLabel final : public QLabel {
public:
    HintLabel()
    {
        setTextFormat(Qt::PlainText);
        setProperty("role", "dim");
        setContentsMargins(4, 0, 0, 0);
    }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::ToolTip)
            setToolTip(plainToolTip(text()));
        return QLabel::event(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QRect room = contentsRect();
        QPainter(this).drawText(room, int(alignment()), fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
    }
};

} // namespace

StatusBar::StatusBar() : m_hint(new HintLabel), m_place(plainLabel({}, "dim")), m_zoom(plainLabel({}, "dim"))
{
    setSizeGripEnabled(false);
    m_hint->setObjectName("hint");
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(m_hint, 1);
    // With a fixed size, new text does not lay the whole window out again.
    for (const auto& [label, widest] : {std::pair(m_place, "-00000, -00000"), std::pair(m_zoom, "00000 %")}) {
        label->setFixedSize(fontMetrics().size(0, widest));
        label->setAlignment(Qt::AlignCenter);
        addPermanentWidget(label);
    }
}

void StatusBar::follow(const Workspace& workspace)
{
    m_workspace = &workspace;
    m_listener = std::make_unique<QObject>();
    const Canvas& canvas = workspace.canvas();
    const auto showZoom = [this, &canvas] { m_zoom->setText(tr("%1%").arg(std::lround(canvas.zoom() * 100))); };
    connect(&workspace.toolbox(), &Toolbox::hintChanged, m_listener.get(),
            [this](const QString& hint) { m_hint->setText(hint); });
    connect(&workspace.toolbox(), &Toolbox::refused, m_listener.get(), [this](const QString& reason) { tell(reason); });
    connect(&canvas, &Canvas::pointerMoved, m_listener.get(), [this](Vec2 place) {
        m_place->setText(QString("%1, %2").arg(std::llround(place.x)).arg(std::llround(place.y)));
    });
    connect(&canvas, &Canvas::viewChanged, m_listener.get(), showZoom);
    showZoom();
    m_place->clear();
}

void StatusBar::tell(const QString& message)
{
    showMessage(message, 5000);
}

void StatusBar::setEditing(bool isEditing)
{
    m_hint->setText(isEditing ? m_workspace->toolbox().hint() : QString());
    m_place->setVisible(isEditing);
    m_zoom->setVisible(isEditing);
}

} // namespace gloam
