#include "editor/panels/timeline/timeline_panel.h"

#include "editor/canvas/canvas.h"
#include "editor/panels/timeline/run_overlay.h"
#include "editor/panels/timeline/timeline_view.h"
#include "editor/panels/timeline/transport_bar.h"
#include "editor/preview/preview.h"
#include "editor/ui/controls.h"
#include "editor/ui/field_label.h"
#include "editor/ui/layouts.h"
#include "editor/ui/theme.h"

#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace gloam {

TimelinePanel::TimelinePanel(Document& document, Preview& preview, Canvas& canvas, QWidget* parent)
    : QWidget(parent),
      m_preview(preview),
      m_failure(plainLabel({}, "error")),
      m_run(new QToolButton),
      m_difficulty(new QComboBox)
{
    auto* transport = new TransportBar(preview.playhead());
    addActions(transport->actions());
    canvas.scene()->addItem(new RunOverlay(preview));

    m_failure->setObjectName("failure");
    m_run->setObjectName("dismissRun");
    m_run->setIcon(icon("close"));
    m_run->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_run->setToolTip(tr("Take this run off the timeline"));
    m_difficulty->setToolTip(tr("The difficulty that the canvas previews"));
    m_difficulty->setAccessibleName(tr("Difficulty"));
    for (const Choice& choice : difficultyChoices)
        m_difficulty->addItem(fieldLabel(choice));

    auto* view = new TimelineView(document, preview);
    QBoxLayout* row = rowOf({transport, filler, m_run, m_difficulty});
    columnIn(this, {row, m_failure, {view, 1}}, {.margins = {6, 4, 6, 4}, .spacing = 4});
    setFocusProxy(view);

    connect(m_run, &QToolButton::clicked, &preview, &Preview::dismissRun);
    connect(m_difficulty, &QComboBox::activated, this,
            [this](int index) { m_preview.setDifficulty(Difficulty(index)); });
    connect(&preview, &Preview::difficultyChanged, this, &TimelinePanel::refresh);
    connect(&preview, &Preview::timelineChanged, this, &TimelinePanel::refresh);
    refresh();
}

void TimelinePanel::refresh()
{
    m_difficulty->setCurrentIndex(int(m_preview.difficulty()));
    m_failure->setText(m_preview.failure());
    m_failure->setVisible(!m_preview.failure().isEmpty());
    const std::optional<RunMarks>& marks = m_preview.marks();
    m_run->setVisible(marks.has_value());
    if (!marks)
        return;
    const QString name = marks->kind == RunKind::Solver ? tr("Solver's route") : tr("Playtest");
    m_run->setText(m_preview.isShowingRun() ? name : tr("%1, before the last edits").arg(name));
}

} // namespace gloam
