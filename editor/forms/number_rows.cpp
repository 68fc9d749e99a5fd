// The rows for numbers, for values made of a few numbers, and for expressions.
#include "core/authoring/qt/conversions.h"
#include "core/base/error.h"
#include "core/level/level.h"
#include "editor/canvas/guides.h"
#include "editor/forms/difficulty_boxes.h"
#include "editor/forms/field_row.h"
#include "editor/forms/formula_limits.h"
#include "editor/forms/value_inputs.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"
#include "editor/ui/typed_number.h"
#include "editor/ui/whole_number_box.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QGridLayout>
#include <QToolButton>
#include <QVarLengthArray>

namespace gloam {
namespace {

double requireTypedNumber(const QString& text)
{
    if (const auto number = parseTypedNumber(text))
        return *number;
    throw Error(translate("NumberRow", "must be a number"));
}

/// Where a new place, region or path starts: at the object itself, or else in the middle of the arena.
Vec2 anchorOf(const FieldColumn& column)
{
    const ConstRecord record = column.records.front();
    const bool isObject = valueOf<Vec2>(record, Role::Place) || valueOf<Points>(record, Role::Outline);
    return isObject ? pathStartOf(record) : column.level.arena().centre();
}

using NumberParts = QVarLengthArray<double, 4>;

/// A value as its parts: one number, x and y, or a region's corner and size. One that is not set has none.
NumberParts numbersIn(const Value& value)
{
    if (const auto* whole = std::get_if<int>(&value))
        return {double(*whole)};
    if (const auto* number = std::get_if<double>(&value))
        return {*number};
    if (const auto* pair = std::get_if<Vec2>(&value))
        return {pair->x, pair->y};
    if (const auto* box = std::get_if<Box>(&value); box && !box->isEmpty())
        return {box->min.x, box->min.y, box->size().x, box->size().y};
    return {};
}

class NumberRow final : public FieldRow {
    Q_DECLARE_TR_FUNCTIONS(NumberRow)

public:
    explicit NumberRow(const Setup& setup) : FieldRow(setup)
    {
        if (field().type == FieldType::Region) {
            addRegion();
        } else if (field().type == FieldType::Point || field().role == Role::Flow) {
            controls()->addWidget(addPart("x", tr("x")));
            controls()->addWidget(addPart("y", tr("y")));
            if (field().isOptional)
                addPlaceButtons();
        } else if (field().type == FieldType::Size) {
            const bool isVector = field().low < 0; // as an origin is
            controls()->addWidget(addPart("width", isVector ? tr("x") : tr("w", "width")));
            controls()->addWidget(addPart("height", isVector ? tr("y") : tr("h", "height")));
        } else {
            addControl(addPart({}, toQt(unitText(field().unit))));
            if (field().type == FieldType::Integer && field().low == noLimit)
                addLimitBox();
        }
    }

    void display(const FieldColumn& column) override
    {
        readFallback(column);
        const NumberParts usual = numbersIn(fallback());
        for (qsizetype part = 0; part < m_edits.size(); ++part) {
            const auto shared = column.shared([part](const Value& value) {
                const NumberParts numbers = numbersIn(value);
                return numbers.isEmpty() ? Value() : Value(numbers[part]);
            });
            const double* number = shared ? std::get_if<double>(&*shared) : nullptr;
            m_edits[part]->display(number ? numberForTyping(*number) : QString(),
                                   placeholder(shared, usual.isEmpty() ? QString() : numberForTyping(usual[part])));
        }
        if (m_isUnlimited) {
            m_isUnlimited->setChecked(column.shared() == Value(noLimit));
            m_edits.first()->setVisible(!m_isUnlimited->isChecked());
        }
        if (!m_add)
            return;
        const bool isUnset = column.shared() == unsetValue();
        const bool isOfLevel = column.records.front().schema == &Level::schema();
        m_newRegion = isOfLevel ? column.level.arena() : Box::around(anchorOf(column), 64);
        m_newPlace = anchorOf(column);
        const bool hasNumbers = !isUnset || !usual.isEmpty();
        m_add->setVisible(!hasNumbers);
        m_remove->setVisible(!isUnset);
        for (ValueEdit* edit : std::as_const(m_edits))
            edit->setVisible(hasNumbers);
    }

private:
    /// A count that may be this has no limit there.
    static constexpr int noLimit = Rules::unlimitedLives;

    Value unsetValue() const { return field().type == FieldType::Region ? Value(Box{}) : Value(); }

    void addLimitBox()
    {
        m_isUnlimited = new QCheckBox(tr("No limit"));
        m_isUnlimited->setObjectName(path() + ".unlimited");
        controls()->addWidget(m_isUnlimited);
        connect(m_isUnlimited, &QCheckBox::clicked, this, [this](bool isOn) { set(isOn ? noLimit : 0); });
    }

    void addPlaceButtons()
    {
        m_add = iconButton("add", tr("Add a place"), [this] { set(m_newPlace); });
        m_remove = iconButton("close", tr("Remove the place"), [this] { set(Value()); });
        m_add->setObjectName(path() + ".add");
        m_remove->setObjectName(path() + ".remove");
        controls()->addWidget(m_add, 0, Qt::AlignLeft);
        controls()->addWidget(m_remove);
    }

    void addRegion()
    {
        auto* grid = new QGridLayout;
        controls()->addLayout(grid);
        grid->addWidget(addPart("x", tr("x")), 0, 0);
        grid->addWidget(addPart("y", tr("y")), 0, 1);
        grid->addWidget(addPart("width", tr("w", "width")), 1, 0);
        grid->addWidget(addPart("height", tr("h", "height")), 1, 1);
        m_add = iconButton("add", tr("Add a region"), [this] { set(m_newRegion); });
        m_remove = iconButton("close", tr("Remove the region"), [this] { set(Box{}); });
        grid->addWidget(m_add, 0, 2, Qt::AlignLeft);
        grid->addWidget(m_remove, 1, 2);
    }

    ValueEdit* addPart(const QString& name, const QString& suffix)
    {
        const qsizetype part = m_edits.size();
        auto* edit = m_edits.append(new ValueEdit(suffix));
        edit->setObjectName(path() + '.' + name);
        edit->setAccessibleName(label()->text() + ' ' + suffix);
        whenTyped(edit, [this, part](const QString& text, const Value& old) {
            return text.trimmed().isEmpty() && field().isOptional ? Value()
                                                                  : withPart(old, part, requireTypedNumber(text));
        });
        whenNudged(
            edit, name.isEmpty() ? label() : nullptr, [this] { return dragStep(field()); },
            [this, part](double by, const Value& old) {
                return withPart(old, part,
                                std::clamp(nudged(numbersIn(old).value(part), by), field().low, field().high));
            });
        return edit;
    }

    Value withPart(const Value& old, qsizetype part, double number) const
    {
        NumberParts numbers = numbersIn(field().type == FieldType::Region && old == Value(Box{}) ? m_newRegion : old);
        numbers.resize(m_edits.size(), number);
        numbers[part] = number;
        if (field().type == FieldType::Number)
            return number;
        if (field().type == FieldType::Integer)
            return wholeOf(number);
        const Vec2 first{numbers[0], numbers[1]};
        return numbers.size() == 2 ? Value(first) : Value(Box::between(first, first + Vec2{numbers[2], numbers[3]}));
    }

    static int wholeOf(double number)
    {
        if (number != std::trunc(number))
            throw Error(translate("NumberRow", "must be a whole number"));
        if (std::abs(number) > std::numeric_limits<int>::max())
            throw Error(translate("NumberRow", "is too large"));
        return int(number);
    }

    List<ValueEdit*> m_edits;
    QCheckBox* m_isUnlimited = nullptr; // only for a count that can be
    // Only for a region or an optional place.
    QToolButton* m_add = nullptr;
    QToolButton* m_remove = nullptr;
    Box m_newRegion;
    Vec2 m_newPlace;
};

/// Shows one point at a time, so that a wall of any length takes two lines.
class PointsRow final : public FieldRow {
    Q_DECLARE_TR_FUNCTIONS(PointsRow)

public:
    explicit PointsRow(const Setup& setup) : FieldRow(setup)
    {
        auto* top = new QHBoxLayout;
        auto* bottom = new QHBoxLayout;
        controls()->setDirection(QBoxLayout::TopToBottom);
        controls()->addLayout(top);
        controls()->addLayout(bottom);
        m_number->setObjectName(path());
        m_number->setAccessibleName(label()->text());
        m_number->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        top->addWidget(m_number, 1);
        top->addWidget(m_add);
        top->addWidget(m_remove);
        bottom->addWidget(connected(m_x, &Vec2::x, ".x"));
        bottom->addWidget(connected(m_y, &Vec2::y, ".y"));
        connect(m_number, &QSpinBox::valueChanged, this, [this] { displayPoint(); });
    }

    void display(const FieldColumn& column) override
    {
        const std::optional<Value> shared = column.shared();
        m_points = valueAs<Points>(shared);
        m_anchor = anchorOf(column);
        const int count = int(m_points.size());
        m_number->setRange(std::min(count, 1), count);
        m_number->setSpecialValueText(count > 0 ? QString() : shared ? tr("None") : placeholder(shared));
        if (const QString suffix = QString(" / %1").arg(count); suffix != m_number->suffix())
            m_number->setSuffix(suffix); // which lays the whole form out again
        m_number->setEnabled(count > 0);
        m_add->setEnabled(shared.has_value());
        m_remove->setEnabled(count > std::max(field().low, 0.0));
        displayPoint();
    }

private:
    qsizetype index() const { return m_number->value() - 1; }

    void displayPoint()
    {
        const Vec2 point = m_points.value(index());
        m_x->display(numberForTyping(point.x));
        m_y->display(numberForTyping(point.y));
        m_x->setVisible(!m_points.isEmpty());
        m_y->setVisible(!m_points.isEmpty());
    }

    ValueEdit* connected(ValueEdit* edit, double Vec2::* part, const char* name)
    {
        const auto withPart = [this, part](double number) {
            Points points = m_points;
            if (points.isEmpty())
                throw goneError();
            points[index()].*part = number;
            return points;
        };
        edit->setObjectName(path() + name);
        whenTyped(edit, [=](const QString& text, const Value&) { return withPart(requireTypedNumber(text)); });
        whenNudged(
            edit, nullptr, [] { return 1.0; },
            [=, this](double by, const Value&) { return withPart(nudged(m_points.value(index()).*part, by)); });
        return edit;
    }

    void addPoint()
    {
        const qsizetype after = index();
        const Vec2 from = m_points.value(after, m_anchor);
        Points points = m_points;
        points.insert(after + 1, lerp(from, m_points.value(after + 1, from + Vec2{128, 0}), 0.5));
        if (set(points)) {
            m_number->setMaximum(int(points.size()));
            m_number->setValue(int(after + 2));
        }
    }

    void removePoint()
    {
        Points points = m_points;
        points.removeAt(index());
        set(points);
    }

    QSpinBox* m_number = new WholeNumberBox;
    QToolButton* m_add = iconButton("add", tr("Add a point after this one"), [this] { addPoint(); });
    QToolButton* m_remove = iconButton("remove", tr("Remove this point"), [this] { removePoint(); });
    ValueEdit* m_x = new ValueEdit(tr("x"));
    ValueEdit* m_y = new ValueEdit(tr("y"));
    Points m_points;
    Vec2 m_anchor;
};

class ExpressionRow final : public FieldRow {
public:
    explicit ExpressionRow(const Setup& setup) : FieldRow(setup), m_edit(new ValueEdit(toQt(unitText(field().unit))))
    {
        addControl(m_edit);
        m_boxes = new DifficultyBoxes(*m_edit, field(), names());
        controls()->addWidget(m_boxes->button());
        addBelow(rowOf({m_boxes}));
        new NameCompleter(*m_edit, names());
        whenTyped(m_edit, [this](const QString& text, const Value&) {
            const Expression typed = parseTypedExpression(text);
            return !typed.isSet() && field().isOptional ? Value() : Value(typed);
        });
        whenNudged(
            m_edit, label(), [this] { return dragStep(field(), {fromQt(m_edit->textInForce())}); },
            [this](double by, const Value& old) {
                return nudgedWithinLimits(field(), valueAs<Expression>(old), by,
                                          [this](const Expression& changed) { return shortfallWith(changed); });
            });
    }

    void display(const FieldColumn& column) override
    {
        readFallback(column);
        const std::optional<Value> shared = column.shared();
        const auto own = valueAs<Expression>(shared);
        const auto usual = valueAs<Expression>(fallback());
        m_edit->display(toQt(own.text), placeholder(shared, toQt(usual.text)));
        m_boxes->display(own.isSet() || !shared ? own : usual);
    }

private:
    ValueEdit* m_edit;
    DifficultyBoxes* m_boxes;
};

} // namespace

FieldRow* makeNumberRow(const FieldRow::Setup& setup)
{
    return new NumberRow(setup);
}

FieldRow* makePointsRow(const FieldRow::Setup& setup)
{
    return new PointsRow(setup);
}

FieldRow* makeExpressionRow(const FieldRow::Setup& setup)
{
    return new ExpressionRow(setup);
}

} // namespace gloam
