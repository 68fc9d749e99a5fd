#include "editor/panels/timeline/phase_chooser.h"

#include "editor/document/document.h"
#include "editor/preview/phase_box.h"
#include "editor/preview/preview.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace gloam {

PhaseChooser::PhaseChooser(const Document& document, Preview& preview)
    : m_document(document), m_preview(preview), m_list(new PhaseBox(tr("Whole stage")))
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
    const std::optional<PhaseStart> focused = m_preview.focusedPhase();
    m_list->display(m_document.level(), focused);
    m_back->setVisible(focused.has_value());
}

void PhaseChooser::choose(int row)
{
    m_list->setCurrentIndex(row);
    m_preview.focusPhase(m_list->chosen());
}

void PhaseChooser::step(int rows)
{
    choose((m_list->currentIndex() + rows + m_list->count()) % m_list->count());
}

} // namespace gloam
