// One row of a RecordForm: a label, the controls for a field's value, and room to explain a refusal.
#pragma once

#include "core/base/error.h"
#include "core/schema/schema.h"
#include "editor/forms/name_completer.h"

#include <QWidget>

#include <optional>

class QBoxLayout;
class QGridLayout;
class QLabel;

namespace gloam {

class DragLabel;
class ValueEdit;
struct Level;
struct RecordEdit;

/// One field of the records that a form shows. They may be of several kinds, each with its own Field of that name.
struct FieldColumn {
    const std::vector<ConstRecord>& records;
    const Field& field;
    const Level& level;

    /// Whether `test` holds for each record, with its own Field.
    bool allOf(const std::function<bool(const Field&, ConstRecord)>& test) const;
    /// The value of the field in each record, until `visit` returns false.
    void forEachValue(const std::function<bool(const Value&)>& visit) const;

    /// What `part` makes of each value, if that is the same for all of them.
    template <class Part> auto shared(Part part) const
    {
        std::optional<std::decay_t<decltype(part(Value()))>> result;
        forEachValue([&](const Value& value) {
            auto next = part(value);
            if (!result)
                result = std::move(next);
            else if (!(*result == next))
                result.reset();
            return result.has_value();
        });
        return result;
    }
    /// The value, if all records have the same.
    std::optional<Value> shared() const;
    /// What is in force where the field is left empty, if that is the same for all records.
    std::optional<Fallback> fallback() const;
};

/// Whether one row can stand for `field` and for the field of the same name in `kind`.
bool hasFieldLike(const Schema& kind, const Field& field);
/// The record's own such field. Throws goneError() if it has none.
const Field& fieldLike(const Field& field, ConstRecord record);
/// For an edit in a form that lags behind its records.
Error goneError();

/// The T in `value`, or a default one if it is mixed or not set.
template <class T> T valueAs(const std::optional<Value>& value)
{
    return value && std::holds_alternative<T>(*value) ? std::get<T>(*value) : T();
}

class FieldRow : public QWidget {
    Q_OBJECT

public:
    struct Setup {
        const Field& field;
        QString path;                                                // the object name of the main control
        std::function<void(const RecordEdit&)> commit;               // for the records that own the field
        std::function<double(const Field&, const Value&)> shortfall; // see RecordForm::Shortfall
        NameSource names;
    };

    explicit FieldRow(const Setup& setup);

    virtual void display(const FieldColumn& column) = 0;
    void clearRefusal();

protected:
    /// From the value in force in a record to its new one. It may throw an Error.
    using Change = std::function<Value(const Value&)>;

    const Field& field() const { return m_setup.field; }
    const QString& path() const { return m_setup.path; }
    double shortfallWith(const Value& value) const { return m_setup.shortfall(field(), value); }
    const NameSource& names() const { return m_setup.names; }
    DragLabel* label() const { return m_label; }
    /// Right of the label.
    QBoxLayout* controls() const { return m_controls; }
    /// Under the label and the controls.
    void addBelow(QLayout* layout);
    /// Adds the row's main control.
    void addControl(QWidget* control);

    // Each commits, or explains why not and returns false.
    bool submit(const RecordEdit& edit);
    bool change(const Change& how);
    bool set(const Value& value);
    /// Commits what is typed in `edit`, which keeps the text if that is refused.
    void whenTyped(ValueEdit* edit, const std::function<Value(const QString& text, const Value& old)>& parse);
    /// Lets the arrow keys in `edit`, and dragging `handle` if there is one, add to a number. `step` is asked when
    /// a run of nudges starts. A drag is one undo step.
    void whenNudged(ValueEdit* edit, DragLabel* handle, const std::function<double()>& step,
                    const std::function<Value(double by, const Value& old)>& add);

    /// A row whose field can be left empty calls this first in display(). Changes then start from what is in force.
    void readFallback(const FieldColumn& column);
    /// Not set if there is none, or none that all records share.
    Value fallback() const { return m_fallback ? m_fallback->value : Value(); }
    /// What stands in for a value that is not the same in all records, or is not set. `fallbackText` spells fallback().
    QString placeholder(const std::optional<Value>& shared, const QString& fallbackText = {}) const;

private:
    enum class EditResult { Refused, Unchanged, Changed };
    EditResult commit(const Change& how, bool continues);
    bool canBeEmpty() const { return field().isOptional || field().type == FieldType::Expression; }
    Value valueInForce(const Field& own, ConstRecord record) const;

    Setup m_setup;
    QGridLayout* m_grid;
    DragLabel* m_label;
    QBoxLayout* m_controls;
    QLabel* m_refusal;
    std::optional<Fallback> m_fallback;
    bool m_isDragUnderWay = false; // it has made its first edit
};

// The rows for each type of field that holds a value.
FieldRow* makeNumberRow(const FieldRow::Setup& setup); // integers, numbers, points, sizes and regions
FieldRow* makePointsRow(const FieldRow::Setup& setup);
FieldRow* makeExpressionRow(const FieldRow::Setup& setup);
FieldRow* makeConditionRow(const FieldRow::Setup& setup);
FieldRow* makeTextRow(const FieldRow::Setup& setup);
FieldRow* makeColorRow(const FieldRow::Setup& setup);
FieldRow* makePictureRow(const FieldRow::Setup& setup);
FieldRow* makeChecksRow(const FieldRow::Setup& setup); // truths and flags
FieldRow* makeChoiceRow(const FieldRow::Setup& setup); // choices and references
FieldRow* makeAssetRow(const FieldRow::Setup& setup);
FieldRow* makeStyleRow(const FieldRow::Setup& setup);
FieldRow* makeBindingsRow(const FieldRow::Setup& setup);
FieldRow* makePropertiesRow(const FieldRow::Setup& setup);

} // namespace gloam
