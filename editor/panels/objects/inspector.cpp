#include "editor/panels/objects/inspector.h"

#include "core/level/objects.h"
#include "editor/document/document.h"
#include "editor/ui/controls.h"
#include "editor/ui/field_label.h"
#include "editor/ui/layouts.h"
#include "editor/ui/scroll_pane.h"

#include <QLabel>
#include <QScrollBar>

namespace gloam {
namespace {

const Schema* kindInHeading(ConstRecord record)
{
    const Wall* wall = record.as<Wall>();
    return wall && wall->door ? &Door::schema() : record.schema;
}

} // namespace

Inspector::Inspector(Document& document)
    : m_document(document),
      m_heading(plainLabel({}, "heading")),
      m_form([this](const RecordEdit& edit) { commit(edit); }),
      m_pane(new ScrollPane(&m_form)),
      m_refresh(*this, [this] { refresh(); })
{
    m_heading->setObjectName("heading");
    m_heading->setContentsMargins(8, 6, 8, 0);
    m_form.setContentsMargins(8, 0, 8, 8);
    m_form.setNames([this] { return namesOutsideSteps(m_document.level()); });
    columnIn(this, {m_heading, m_pane}, {.margins = {}});

    connect(&document, &Document::selectionChanged, &m_refresh, &LazyRefresh::request);
    connect(&document, &Document::changed, &m_refresh, &LazyRefresh::request);
}

void Inspector::refresh()
{
    if (m_ids != m_document.selection()) {
        m_form.finishEditing();
        m_ids = m_document.selection();
        m_pane->verticalScrollBar()->setValue(0);
    }
    std::vector<ConstRecord> records;
    records.reserve(std::size_t(m_ids.size()));
    for (const Id id : std::as_const(m_ids))
        records.push_back(m_document.record(id));
    if (records.empty())
        records.push_back(ConstRecord::of(m_document.level()));
    const bool isLocked = !std::ranges::all_of(std::as_const(m_ids), [&](Id id) { return m_document.isEditable(id); });
    m_heading->setText(headingFor(records, isLocked));
    m_form.display(records, m_document.level());
    m_form.setEnabled(!isLocked);
}

void Inspector::commit(const RecordEdit& edit)
{
    if (!edit.continues)
        m_document.endMerge();
    const auto change = [&](Level& part) {
        edit.addAssets(part);
        if (m_ids.isEmpty())
            edit.apply(Record::of(part));
        else
            forEachObject(part, [&](auto& object) { edit.apply(Record::of(object)); });
    };
    if (edit.applyToLevel)
        m_document.edit(edit.text, edit.applyToLevel);
    else
        m_document.editPart(edit.text, m_ids, change, "inspector");
    if (m_ids == m_document.selection())
        m_refresh.flush();
}

QString Inspector::headingFor(const std::vector<ConstRecord>& records, bool isLocked) const
{
    if (m_ids.isEmpty())
        return tr("Level settings");
    const Schema* kind = kindInHeading(records.front());
    const bool isOneKind =
        std::ranges::all_of(records, [&](ConstRecord record) { return kindInHeading(record) == kind; });
    QString heading = isOneKind ? fieldLabel(*kind) : tr("Objects");
    if (records.size() > 1)
        heading += " × " + locale().toString(qlonglong(records.size()));
    return isLocked ? tr("%1 (on a locked layer)").arg(heading) : heading;
}

} // namespace gloam
