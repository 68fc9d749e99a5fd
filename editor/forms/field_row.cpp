#include "editor/forms/field_row.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/error.h"
#include "core/level/level.h"
#include "core/schema/validate.h"
#include "editor/forms/record_form.h"
#include "editor/forms/value_inputs.h"
#include "editor/tools/workbench/workbench.h"
#include "editor/ui/attempt.h"
#include "editor/ui/controls.h"
#include "editor/ui/field_label.h"
#include "editor/ui/theme.h"

#include <QGridLayout>

namespace gloam {

bool FieldColumn::allOf(const std::function<bool(const Field&, ConstRecord)>& test) const
{
    const Schema* schema = nullptr;
    const Field* own = nullptr;
    for (const ConstRecord record : records) {
        if (schema != record.schema) {
            schema = record.schema;
            own = schema->find(field.name);
        }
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

std::optional<Fallback> FieldColumn::fallback() const
{
    std::optional<Fallback> first;
    const bool isShared = allOf([&](const Field& own, ConstRecord record) {
        if (!first)
            first = own.fallback(record, ConstRecord::of(level));
        return *first == own.fallback(record, ConstRecord::of(level));
    });
    return isShared ? first : std::nullopt;
}

bool hasFieldLike(const Schema& kind, const Field& field)
{
    const Field* other = kind.find(field.name);
    const auto keyword = [](const Choice& choice) { return std::string_view(choice.keyword); };
    return other && other->type == field.type && other->reference == field.reference &&
           std::ranges::equal(other->choices, field.choices, {}, keyword, keyword) &&
           (!field.children || &other->children->schema() == &field.children->schema());
}

const Field& fieldLike(const Field& field, ConstRecord record)
{
    if (!hasFieldLike(*record.schema, field))
        throw goneError();
    return *record.schema->find(field.name);
}

Error goneError()
{
    return Error(fromQt(FieldRow::tr("what this was meant for is gone")));
}

FieldRow::FieldRow(const Setup& setup)
    : m_setup(setup),
      m_grid(new QGridLayout(this)),
      m_label(new DragLabel(fieldLabel(setup.field))),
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
        setToolTip(plainToolTip(toQt(fieldText(setup.field.help))));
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

FieldRow::EditResult FieldRow::commit(const Change& how, bool continues)
{
    bool isChanged = false;
    const auto apply = [&](Record record) {
        const Field& own = fieldLike(field(), record);
        Value value = how(valueInForce(own, record));
        validate(own, value);
        isChanged = isChanged || value != own.get(record);
        setAsDesigner(own, record, std::move(value));
    };
    if (!submit({changeText(field()), continues, apply}))
        return EditResult::Refused;
    return isChanged ? EditResult::Changed : EditResult::Unchanged;
}

Value FieldRow::valueInForce(const Field& own, ConstRecord record) const
{
    Value value = own.get(record);
    if (value != Value() && value != Value(Expression()))
        return value;
    return m_fallback ? m_fallback->value : own.fallback(record, {}).value;
}

bool FieldRow::submit(const RecordEdit& edit)
{
    const auto showRefusal = [this](const Error& error) {
        const QString cause = toQt(error.cause());
        m_refusal->setText(cause.left(1).toUpper() + cause.mid(1));
        m_refusal->show();
    };
    const bool isDone = attempt([&] { m_setup.commit(edit); }, showRefusal);
    if (isDone)
        clearRefusal();
    return isDone;
}

bool FieldRow::change(const Change& how)
{
    return commit(how, false) != EditResult::Refused;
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
    // The step follows from the text, but must not grow because a nudge has made 1 of 0.95.
    struct Run {
        double step = 0;
        std::optional<QString> text; // as the last nudge left it
    };
    const auto nudge = [=, this, run = std::make_shared<Run>()](int steps, bool continues) {
        if (run->text != edit->text())
            run->step = step();
        const EditResult outcome = commit([&](const Value& old) { return add(steps * run->step, old); }, continues);
        run->text = edit->text();
        return outcome;
    };
    connect(edit, &ValueEdit::stepped, this, [=](int steps) { nudge(steps, false); });
    if (!handle)
        return;
    handle->allowDragging();
    connect(handle, &DragLabel::dragStarted, this, [=, this] {
        edit->finish();
        m_isDragUnderWay = false;
    });
    connect(handle, &DragLabel::dragged, this, [=, this](int steps) {
        const EditResult outcome = nudge(steps, m_isDragUnderWay);
        if (outcome == EditResult::Changed)
            m_isDragUnderWay = true;
    });
}

void FieldRow::readFallback(const FieldColumn& column)
{
    if (canBeEmpty())
        m_fallback = column.fallback();
}

QString FieldRow::placeholder(const std::optional<Value>& shared, const QString& fallbackText) const
{
    const bool isSet = shared && *shared != Value() && *shared != Value(Expression());
    if ((shared && !canBeEmpty()) || (isSet && !m_fallback))
        return {};
    if (!shared || !m_fallback)
        return tr("Mixed");
    return m_fallback->words.empty() ? fallbackText : toQt(fieldText(m_fallback->words.c_str()));
}

} // namespace gloam
