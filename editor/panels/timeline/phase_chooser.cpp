#include "editor/panels/timeline/phase_chooser.h"

#include "editor/document/document.h"
#include "editor/preview/phase_label.h"
#include "editor/preview/preview.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QToolButton>

namespace gloam {

PhaseChooser::PhaseChooser(const Document& document, Preview& preview)
    : m_document(document), m_preview(preview), m_list(new QComboBox)
{
    m_commands.add({"timeline.previous-phase", tr("Preview the previous phase"), {}, {Qt::SHIFT | Qt::Key_F7}},
                   [this] { step(-1); });
    m_commands.add({"timeline.next-phase", tr("Preview the next phase"), {}, {Qt::SHIFT | Qt::Key_F8}},
                   [this] { step(1); });
    m_back = buttonFor(m_commands.add({"timeline.whole-stage", tr("Back to the whole stage"), {}, {}, "close"},
                                      [this] { choose(0); }));

    m_list->setObjectName("previewedPhase");
    m_list->setAccessibleName(tr("What is previewed"));
    m_list->setToolTip(tr("What the canvas previews, and where a playtest starts"));
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_list->setMinimumContentsLength(16);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(m_list);
    row->addWidget(m_back);

    connect(m_list, &QComboBox::activated, this, &PhaseChooser::choose);
    connect(&document, &Document::changed, this, &PhaseChooser::refresh);
    connect(&preview, &Preview::focusedPhaseChanged, this, &PhaseChooser::refresh);
    refresh();
}

void PhaseChooser::refresh()
{
    const Level& level = m_document.level();
    const std::optional<PhaseStart> focused = m_preview.focusedPhase();
    m_phases = phaseStartsIn(level);
    if (focused && !m_phases.contains(*focused))
        m_phases.append(*focused);

    m_list->clear();
    m_list->addItem(tr("Whole stage"));
    for (const PhaseStart& phase : std::as_const(m_phases))
        m_list->addItem(fullPhaseLabel(level, phase));
    m_list->setCurrentIndex(focused ? int(m_phases.indexOf(*focused)) + 1 : 0);
    m_list->setVisible(!m_phases.isEmpty());
    m_back->setVisible(focused.has_value());
}

void PhaseChooser::choose(int row)
{
    std::optional<PhaseStart> phase;
    if (row > 0)
        phase = m_phases[row - 1];
    m_preview.focusPhase(phase);
}

void PhaseChooser::step(int rows)
{
    choose((m_list->currentIndex() + rows + m_list->count()) % m_list->count());
}

} // namespace gloam
