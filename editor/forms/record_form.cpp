#include "editor/forms/record_form.h"

#include "editor/forms/form_section.h"
#include "editor/forms/value_inputs.h"
#include "editor/ui/controls.h"

#include <QBoxLayout>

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

} // namespace

struct RecordForm::Parts {
    FormSection::Setup setup;
    std::vector<const Schema*> kinds;
    FormSection* section = nullptr;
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
    if (m_parts->kinds != kinds) {
        m_parts->kinds = kinds;
        if (m_parts->section)
            retire(m_parts->section);
        m_parts->section = kinds.empty() ? nullptr : new FormSection(kinds, m_parts->setup);
        if (m_parts->section)
            static_cast<QBoxLayout*>(layout())->insertWidget(0, m_parts->section);
    }
    if (m_parts->section)
        m_parts->section->display(records, level);

    // Tab follows the order in which widgets were made, and rows grow in the middle.
    QWidgetList stops;
    collectTabStops(*layout(), stops);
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
