#include "editor/panels/field_row.h"

#include "core/base/error.h"
#include "core/base/validate.h"
#include "editor/canvas/theme.h"
#include "editor/panels/controls.h"
#include "editor/panels/record_form.h"
#include "editor/panels/value_inputs.h"
#include "editor/tools/workbench.h"

#include <QGridLayout>

namespace gloam {

bool FieldColumn::allOf(const std::function<bool(const Field&, ConstRecord)>& test) const
{
    const Schema* schema = nullptr;
    const Field* own = nullptr;
    for (const ConstRecord record : records) {
        if (std::exchange(schema, record.schema) != record.schema)
            own = schema->find(field.name);
        if (!test(*own, record))
            return false;
    }
    return true;
}

void FieldColumn::forEachValue(const std::function<bool(const Value&)>& visit) const
{
    allOf([&](const Field& own, ConstRecord record) { return visit(own.get(record)); });
}

std::optional<Value> FieldColumn::shared() const
{
    return shared(std::identity());
}

FieldRow::FieldRow(const Setup& setup)
    : m_setup(setup),
      m_grid(new QGridLayout(this)),
      m_label(new DragLabel(fieldText(setup.field.label))),
      m_controls(new QHBoxLayout),
      m_refusal(plainLabel({}, "error"))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(3);
    m_grid->addWidget(m_label, 0, 0, Qt::AlignTop);
    m_grid->addLayout(m_controls, 0, 1);
    m_grid->addWidget(m_refusal, 2, 0, 1, 2);
    m_grid->setColumnStretch(1, 1);
    m_label->setObjectName(setup.path + ":label");
    m_refusal->setObjectName(setup.path + ":refusal");
    m_refusal->hide();
    if (setup.field.help)
        setToolTip(plainToolTip(fieldText(setup.field.help)));
}

void FieldRow::clearRefusal()
{
    m_refusal->hide();
}

void FieldRow::addBelow(QLayout* layout)
{
    m_grid->addLayout(layout, 1, 0, 1, 2);
}

void FieldRow::addControl(QWidget* control)
{
    control->setObjectName(path());
    control->setAccessibleName(m_label->text());
    m_controls->addWidget(control, 1);
}

FieldRow::Outcome FieldRow::commit(const Change& how, bool continues)
{
    bool isChanged = false;
    const auto apply = [&](Record record) {
        const Field& own = *record.schema->find(field().name);
        const Value old = own.get(record);
        Value value = how(old);
        validate(own, value);
        isChanged = isChanged || value != old;
        own.set(record, std::move(value));
    };
    if (!attempt({changeText(field()), continues, apply}))
        return Outcome::Refused;
    return isChanged ? Outcome::Changed : Outcome::Unchanged;
}

bool FieldRow::attempt(const RecordEdit& edit)
{
    try {
        m_setup.commit(edit);
    } catch (const Error& error) {
        m_refusal->setText(error.cause().left(1).toUpper() + error.cause().mid(1));
        m_refusal->show();
        return false;
    }
    clearRefusal();
    return true;
}

bool FieldRow::change(const Change& how)
{
    return commit(how, false) != Outcome::Refused;
}

bool FieldRow::set(const Value& value)
{
    return change([&](const Value&) { return value; });
}

void FieldRow::whenTyped(ValueEdit* edit, const std::function<Value(const QString&, const Value&)>& parse)
{
    connect(edit, &ValueEdit::reverted, this, &FieldRow::clearRefusal);
    connect(edit, &ValueEdit::typed, this, [=, this](const QString& text) {
        if (change([&](const Value& old) { return parse(text, old); }))
            edit->revert();
    });
}

void FieldRow::whenNudged(ValueEdit* edit, DragLabel* handle, const std::function<double()>& step,
                          const std::function<Value(double, const Value&)>& add)
{
    connect(edit, &ValueEdit::stepped, this,
            [=, this](int steps) { change([&](const Value& old) { return add(steps * step(), old); }); });
    if (!handle)
        return;
    handle->allowDragging();
    connect(handle, &DragLabel::dragStarted, this, [=, this] {
        edit->finish();
        m_dragStep = step();
        m_isDragUnderWay = false;
    });
    connect(handle, &DragLabel::dragged, this, [=, this](int steps) {
        const auto how = [&](const Value& old) { return add(steps * m_dragStep, old); };
        if (commit(how, m_isDragUnderWay) == Outcome::Changed)
            m_isDragUnderWay = true;
    });
}

QString FieldRow::placeholder(const std::optional<Value>& shared)
{
    if (!shared)
        return tr("Mixed");
    return std::holds_alternative<std::monostate>(*shared) ? tr("Not set") : QString();
}

} // namespace gloam
