#include "editor/tools/options_bar.h"

#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/tools/commands/drawn_fields.h"
#include "editor/tools/gestures/options_row.h"
#include "editor/tools/gestures/tool_host.h"

#include <QAction>
#include <QHBoxLayout>
#include <QToolButton>

namespace gloam {

OptionsBar::OptionsBar(ToolHost& host, const QList<QAction*>& toggles, QWidget* parent)
    : QWidget(parent), m_host(host), m_layout(new QHBoxLayout(this)), m_row(new OptionsRow)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_layout->setContentsMargins(6, 3, 6, 3);
    m_layout->setSpacing(2);
    m_layout->addWidget(m_row);
    m_layout->addStretch();

    Canvas& canvas = host.bench().canvas;
    auto* grid = new OptionsRow;
    grid->addNumber(tr("Grid"), 1, CanvasLook::largestGridSize, canvas.look().gridSize, [&canvas](int size) {
        CanvasLook look = canvas.look();
        look.gridSize = size;
        canvas.setLook(look);
    });
    grid->setContentsMargins(0, 0, 4, 0);
    m_layout->addWidget(grid);
    m_extras.append(grid);
    for (QAction* toggle : toggles) {
        if (!toggle->isCheckable() || toggle->icon().isNull())
            continue;
        auto* button = new QToolButton;
        button->setDefaultAction(toggle);
        button->setAutoRaise(true);
        m_layout->addWidget(button);
        m_extras.append(button);
    }

    connect(&host, &ToolHost::toolChanged, this, &OptionsBar::showToolOptions);
    connect(&canvas.document(), &Document::selectionChanged, this, &OptionsBar::showToolOptions);
    connect(&canvas.document(), &Document::changed, this, [this](const Change& change) {
        if ((change.patterns || change.enemies || change.assets || change.layers) && !m_host.tool().isBusy())
            showToolOptions();
    });
    showToolOptions();
}

QSize OptionsBar::minimumSizeHint() const
{
    return {0, m_layout->minimumSize().height()};
}

bool OptionsBar::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        showExtrasThatFit();
    return QWidget::event(event);
}

void OptionsBar::showExtrasThatFit()
{
    int room = rect().marginsRemoved(m_layout->contentsMargins()).width() - m_row->sizeHint().width();
    for (QWidget* extra : std::as_const(m_extras)) {
        room -= extra->sizeHint().width() + m_layout->spacing();
        extra->setVisible(room >= 0);
    }
}

void OptionsBar::showToolOptions()
{
    // One of its own buttons may have led here.
    m_row->hide();
    m_row->deleteLater();
    OptionsRow* old = std::exchange(m_row, new OptionsRow);
    m_host.tool().addOptions(*m_row);
    if (const std::vector<DrawnField> fields = drawnFields(m_host);
        !fields.empty() && &m_host.tool() == &m_host.selectTool()) {
        m_row->addCaption(tr("Draw"));
        for (const DrawnField& field : fields)
            m_row->addButton(field.label, field.draw);
    }
    delete m_layout->replaceWidget(old, m_row);
}

} // namespace gloam
