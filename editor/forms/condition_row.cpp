// The row for a condition: each of its clauses is picked from a list, and the whole can be typed too.
#include "core/authoring/edit/condition.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/level/level.h"
#include "core/level/wiring.h"
#include "core/pattern/signals.h"
#include "editor/forms/field_row.h"
#include "editor/forms/value_inputs.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"
#include "editor/ui/typed_number.h"

#include <QBoxLayout>
#include <QToolButton>

namespace gloam {
namespace {

class ConditionRow final : public FieldRow {
    Q_DECLARE_TR_FUNCTIONS(ConditionRow)

public:
    explicit ConditionRow(const Setup& setup) : FieldRow(setup)
    {
        controls()->setDirection(QBoxLayout::TopToBottom);
        controls()->addWidget(m_joiner);
        controls()->addLayout(m_list);
        controls()->addWidget(m_lastLine);
        rowIn(m_lastLine, {{m_formula, 1}, m_add}, {.margins = {}, .spacing = 3});

        m_joiner->setObjectName(path() + ".needs");
        m_joiner->setAccessibleName(label()->text());
        m_joiner->addItems({tr("All of these"), tr("Any of these")});
        connect(m_joiner, &QComboBox::activated, this,
                [this](int index) { edit([=](Condition& condition) { condition.needsAll = index == 0; }); });
        m_add->setObjectName(path() + ".add");
        m_formula->setObjectName(path() + ".formula");
        m_formula->setAccessibleName(tr("Formula"));
        new NameCompleter(*m_formula, names());
        whenTyped(m_formula, [](const QString& text, const Value&) { return parseTypedExpression(text); });
    }

    void display(const FieldColumn& column) override
    {
        const std::optional<Value> shared = column.shared();
        const Expression expression = valueAs<Expression>(shared);
        m_condition = Condition::of(expression);
        m_offers = offersFor(signalsSetBy(column.level));

        const std::size_t count = std::size_t(std::clamp<std::ptrdiff_t>(m_condition.clauses.size(), 1, mostLines));
        for (; m_lines.size() > count; m_lines.pop_back())
            retire(m_lines.back().widget);
        while (m_lines.size() < count)
            m_lines.push_back(addLine(std::ssize(m_lines)));
        for (std::ptrdiff_t index = 0; const Line& line : m_lines)
            displayLine(line, m_condition.clauses.value(index++));
        if (!shared)
            m_lines.front().box->setCurrentIndex(-1);

        m_joiner->setVisible(count > 1);
        m_joiner->setCurrentIndex(m_condition.needsAll ? 0 : 1);
        m_formula->display(toQt(expression.text), tr("Formula"));
        m_lastLine->setVisible(expression.isSet() || m_formula->hasFocus());
        m_add->setVisible(expression.isSet());
    }

private:
    struct Offer {
        QString text;
        std::string clause;

        friend bool operator==(const Offer&, const Offer&) = default;
    };

    struct Line {
        QWidget* widget;
        ChoiceBox* box; // each item's data is its clause; the last item has none, and leads to the formula
        QWidget* cycle;
        std::array<ValueEdit*, 3> ticks; // as in cycleParts
    };

    static constexpr std::ptrdiff_t mostLines = 16;
    static constexpr std::array cycleParts{&Cycle::on, &Cycle::off, &Cycle::headStart};

    static Offer offerOf(const std::string& clause)
    {
        const std::optional<SignalTest> test = SignalTest::of(clause);
        if (!test)
            return {Cycle::of(clause) ? tr("On and off in a cycle") : toQt(clause), clause};
        if (*test == SignalTest{std::string(Signals::bonusesLeftName), false})
            return {tr("All bonuses taken"), clause};
        if (*test == SignalTest{std::string(Signals::enemiesLeftName), false})
            return {tr("All enemies gone"), clause};
        return {(test->wantsOn ? tr("%1 is on") : tr("%1 is off")).arg(toQt(test->signal)), clause};
    }

    static List<Offer> offersFor(const Strings& names)
    {
        List<Offer> offers;
        for (const std::string& name : names)
            offers += {offerOf(SignalTest{name, true}.clause()), offerOf(SignalTest{name, false}.clause())};
        for (const std::string_view count : {Signals::bonusesLeftName, Signals::enemiesLeftName})
            offers.append(offerOf(SignalTest{std::string(count), false}.clause()));
        offers.append(offerOf(Cycle().clause()));
        return offers;
    }

    void displayLine(const Line& line, const std::string& clause) const
    {
        List<Offer> offers = m_offers;
        offers.prepend({m_condition.clauses.size() > 1 ? tr("Remove this one") : tr("Always"), {}});
        const Offer own = clause.empty() ? offers.first() : offerOf(clause);
        const std::ptrdiff_t current = std::ranges::find(offers, own.text, &Offer::text) - offers.begin();
        (current < offers.size() ? offers[current] : offers.append({})) = own;

        // An open list stays as it is, unless it has changed.
        const auto isListed = [&, index = 0](const Offer& offer) mutable {
            const int item = index++;
            return line.box->itemText(item) == offer.text && line.box->itemData(item) == toQt(offer.clause);
        };
        if (line.box->count() != offers.size() + 1 || !std::ranges::all_of(offers, isListed)) {
            line.box->clear();
            for (const Offer& offer : std::as_const(offers))
                line.box->addItem(offer.text, toQt(offer.clause));
            line.box->addItem(tr("A formula…"));
        }
        line.box->setCurrentIndex(int(current));

        const std::optional<Cycle> cycle = Cycle::of(clause);
        line.cycle->setVisible(cycle.has_value());
        for (std::size_t part = 0; cycle && part < cycleParts.size(); ++part)
            line.ticks[part]->display(numberForTyping((*cycle).*cycleParts[part]));
    }

    Line addLine(std::ptrdiff_t index)
    {
        const QString name = index == 0 ? path() : path() + '.' + QString::number(index);
        const Line line{new QWidget,
                        new ChoiceBox,
                        new QWidget,
                        {ticksEdit(index, &Cycle::on, name + ".on", tr("ticks on")),
                         ticksEdit(index, &Cycle::off, name + ".off", tr("ticks off")),
                         ticksEdit(index, &Cycle::headStart, name + ".ahead", tr("ticks ahead"))}};
        line.box->setObjectName(name);
        line.box->setAccessibleName(label()->text());
        line.box->setPlaceholderText(placeholder({}));
        connect(line.box, &QComboBox::activated, this,
                [this, index, box = line.box](int item) { choose(index, box->itemData(item)); });
        columnIn(line.cycle, {line.ticks[0], line.ticks[1], line.ticks[2]}, {.margins = {8, 0, 0, 0}, .spacing = 3});
        columnIn(line.widget, {line.box, line.cycle}, {.margins = {}, .spacing = 3});
        m_list->addWidget(line.widget);
        return line;
    }

    ValueEdit* ticksEdit(std::ptrdiff_t index, int Cycle::* part, const QString& name, const QString& suffix)
    {
        const double least = part == &Cycle::headStart ? 0 : 1;
        const auto changed = [=](const Value& old, const std::function<double(int)>& ticksFrom) {
            Condition condition = Condition::of(valueAs<Expression>(old));
            std::optional<Cycle> cycle = Cycle::of(condition.clauses.value(index));
            if (!cycle)
                throw goneError();
            (*cycle).*part = int(std::clamp(ticksFrom((*cycle).*part), least, double(limits::ticks)));
            condition.clauses[index] = cycle->clause();
            return condition.expression();
        };
        auto* edit = new ValueEdit(suffix);
        edit->setObjectName(name);
        edit->setAccessibleName(suffix);
        whenTyped(edit, [=](const QString& text, const Value& old) {
            const std::optional<double> typed = parseTypedNumber(text);
            if (!typed || *typed != std::trunc(*typed) || *typed < least || *typed > limits::ticks)
                throw Error(fromQt(tr("must be a whole number from %L1 to %L2").arg(least).arg(limits::ticks)));
            return changed(old, [&](int) { return *typed; });
        });
        whenNudged(
            edit, nullptr, [] { return 1.0; },
            [=](double by, const Value& old) { return changed(old, [&](int ticks) { return ticks + by; }); });
        return edit;
    }

    void edit(const std::function<void(Condition&)>& how)
    {
        Condition condition = m_condition;
        how(condition);
        condition.clauses.removeAll({});
        set(condition.expression());
    }

    void choose(std::ptrdiff_t index, const QVariant& clause)
    {
        if (!clause.isValid()) {
            displayLine(m_lines[std::size_t(index)], m_condition.clauses.value(index));
            m_lastLine->show();
            m_formula->setFocus();
            return;
        }
        edit([&](Condition& condition) {
            condition.clauses.resize(std::max(condition.clauses.size(), index + 1));
            condition.clauses[index] = fromQt(clause.toString());
        });
    }

    /// The first on offer that is about something else than the clauses so far.
    void addClause()
    {
        const Strings read = signalsOfClause(m_condition.expression().text);
        const auto isNew = [&](const Offer& offer) { return !read.contains(signalsOfClause(offer.clause).value(0)); };
        const std::string clause = std::ranges::find_if(m_offers, isNew)->clause; // the cycle always is
        edit([&](Condition& condition) { condition.clauses.append(clause); });
    }

    ChoiceBox* m_joiner = new ChoiceBox;
    QVBoxLayout* m_list = new QVBoxLayout;
    QWidget* m_lastLine = new QWidget;
    ValueEdit* m_formula = new ValueEdit;
    QToolButton* m_add = iconButton("add", tr("Add a condition"), [this] { addClause(); });
    std::vector<Line> m_lines;
    List<Offer> m_offers;
    Condition m_condition; // empty where the records differ
};

} // namespace

FieldRow* makeConditionRow(const FieldRow::Setup& setup)
{
    return new ConditionRow(setup);
}

} // namespace gloam
