#include "editor/forms/record_form.h"

#include "editor/forms/form_section.h"
#include "editor/forms/value_inputs.h"

#include <QBoxLayout>

#include <map>

namespace gloam {
namespace {

void collectTabStops(const QLayout& layout, QWidgetList& stops)
{
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        QWidget* widget = item->widget();
        if (widget && widget->focusPolicy() & Qt::TabFocus)
            stops.append(widget);
        else if (const QLayout* inner = widget ? widget->layout() : item->layout())
            collectTabStops(*inner, stops);
    }
}

/// It drops what was half typed.
void putAway(FormSection& section)
{
    for (ValueEdit* edit : section.findChildren<ValueEdit*>())
        edit->revert();
    for (FieldRow* row : section.findChildren<FieldRow*>())
        row->clearRefusal();
    section.hide();
}

} // namespace

struct RecordForm::Parts {
    FormSection::Setup setup;
    /// By the kinds of record that they are for. Those for one kind are kept, as making one takes
    /// longer than a frame. Mixtures are too many for that.
    std::map<std::vector<const Schema*>, FormSection*> sections;
    FormSection* shown = nullptr;
    QWidgetList tabStops;
};

RecordForm::RecordForm(Commit commit, QWidget* parent) : QWidget(parent), m_parts(std::make_unique<Parts>())
{
    m_parts->setup = {{}, std::move(commit), [](const Field&) { return true; }, [] { return Strings(); }};
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addStretch(1);
}

RecordForm::~RecordForm()
{
    // Losing the focus would commit half-typed text to an owner that is half gone.
    for (ValueEdit* edit : findChildren<ValueEdit*>())
        edit->revert();
}

void RecordForm::setFilter(std::function<bool(const Field&)> isShown)
{
    m_parts->setup.isShown = std::move(isShown);
}

void RecordForm::setShortfall(Shortfall shortfall)
{
    m_parts->setup.shortfall = std::move(shortfall);
}

void RecordForm::setNames(NameSource names)
{
    m_parts->setup.names = std::move(names);
}

void RecordForm::display(const std::vector<ConstRecord>& records, const Level& level)
{
    std::vector<const Schema*> kinds;
    for (const ConstRecord record : records) {
        if (std::ranges::find(kinds, record.schema) == kinds.end())
            kinds.push_back(record.schema);
    }
    FormSection*& section = m_parts->sections[kinds];
    if (!section && !kinds.empty()) {
        section = new FormSection(kinds, m_parts->setup);
        static_cast<QBoxLayout*>(layout())->insertWidget(0, section);
    }
    FormSection* const before = std::exchange(m_parts->shown, section);
    if (before && before != section)
        putAway(*before);
    std::erase_if(m_parts->sections, [&](const auto& entry) {
        const bool isSpare = entry.first.size() > 1 && entry.second != m_parts->shown;
        if (isSpare)
            entry.second->deleteLater();
        return isSpare;
    });
    if (!section)
        return;
    section->display(records, level);
    if (before != section)
        section->show();

    // Tab follows the order in which widgets were made, and rows grow in the middle.
    QWidgetList stops;
    collectTabStops(*section->layout(), stops);
    if (m_parts->tabStops != stops) {
        m_parts->tabStops = stops;
        for (qsizetype index = 1; index < stops.size(); ++index)
            setTabOrder(stops[index - 1], stops[index]);
    }
}

void RecordForm::finishEditing()
{
    for (ValueEdit* edit : findChildren<ValueEdit*>()) {
        edit->finish();
        edit->revert();
    }
    for (FieldRow* row : findChildren<FieldRow*>())
        row->clearRefusal();
}

} // namespace gloam
