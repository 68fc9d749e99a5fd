// The rows for values that the designer names: a pattern's parameters, and custom properties.
#include "core/authoring/qt/conversions.h"
#include "core/files/properties.h"
#include "core/level/level.h"
#include "editor/forms/difficulty_boxes.h"
#include "editor/forms/field_row.h"
#include "editor/forms/formula_limits.h"
#include "editor/forms/value_inputs.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"
#include "editor/ui/theme.h"
#include "editor/ui/typed_number.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QToolButton>

namespace gloam {
namespace {

/// A line for each name that any of the records has, and a field in which to type a new name.
class NamedRow : public FieldRow {
    Q_DECLARE_TR_FUNCTIONS(NamedRow)

public:
    using Texts = Dictionary<std::string>;

    NamedRow(const Setup& setup, const QString& firstText) : FieldRow(setup)
    {
        addControl(m_newName);
        addBelow(m_list);
        m_newName->display({}, tr("Add a name…"));
        whenTyped(m_newName, [=, this](const QString& text, const Value& old) {
            const std::string name = fromQt(text.trimmed());
            return name.empty() || textsIn(old).contains(name) ? old : with(old, name, firstText);
        });
    }

    void display(const FieldColumn& column) override
    {
        const std::optional<Texts> inherited = inheritedTexts(column);
        m_inherited = inherited.value_or(Texts());
        m_newName->setVisible(!inherited);

        Texts own;
        Dictionary<std::size_t> agreeing; // how many records have the text that is in `own`
        Texts all = m_inherited;
        column.forEachValue([&](const Value& value) {
            for (const Texts texts = textsIn(value); const auto& [name, text] : texts) {
                if (!own.contains(name))
                    own[name] = all[name] = text;
                agreeing[name] += own[name] == text ? 1 : 0;
            }
            return true;
        });

        keepLines(all.keys().mid(0, mostLines));
        for (const auto& [name, line] : m_lines) {
            const bool isMixed = own.contains(name) && agreeing[name] < column.records.size();
            line.edit->display(isMixed ? QString() : toQt(own.value(name)),
                               isMixed ? placeholder({}) : toQt(m_inherited.value(name)));
            if (line.boxes)
                line.boxes->display({isMixed ? std::string() : all.value(name)});
            line.remove->setEnabled(own.contains(name));
        }
    }

protected:
    virtual Texts textsIn(const Value& value) const = 0;
    /// With no text, it removes the name.
    virtual Value with(const Value& old, const std::string& name, const std::optional<QString>& text) const = 0;
    /// The only names that make sense, with the texts that they have unless they are given others.
    virtual std::optional<Texts> inheritedTexts(const FieldColumn&) const { return {}; }
    /// Returns the boxes to go under the line, if it has any.
    virtual DifficultyBoxes* prepareLine(const std::string&, DragLabel*, ValueEdit*) { return nullptr; }

    std::string textOf(const Value& value, const std::string& name) const
    {
        return textsIn(value).value(name, m_inherited.value(name));
    }

private:
    struct Line {
        QWidget* widget;
        ValueEdit* edit;
        QToolButton* remove;
        DifficultyBoxes* boxes = nullptr;
    };
    static constexpr int mostLines = 200;

    void keepLines(const Strings& names)
    {
        for (const std::string& name : m_lines.keys()) {
            if (!names.contains(name))
                retire(m_lines.take(name).widget);
        }
        for (int index = 0; index < names.size(); ++index) {
            if (m_lines.contains(names[index]))
                continue;
            m_lines[names[index]] = makeLine(names[index]);
            m_list->insertWidget(index, m_lines[names[index]].widget);
        }
    }

    Line makeLine(const std::string& name)
    {
        const QString title = toQt(name);
        const auto remove = [=, this] { change([&](const Value& old) { return with(old, name, {}); }); };
        Line line{new QWidget, new ValueEdit, iconButton("close", tr("Clear %1").arg(title), remove)};
        auto* handle = new DragLabel(title);
        handle->setIndent(10);
        handle->setToolTip(plainToolTip(title));
        handle->setObjectName(path() + '.' + title + ":label");
        line.edit->setObjectName(path() + '.' + title);
        line.edit->setAccessibleName(title);
        QBoxLayout* row = rowOf({handle, {line.edit, 1}, line.remove}, {.spacing = 3});
        QBoxLayout* column = columnIn(line.widget, {row}, {.margins = {}, .spacing = 3});
        whenTyped(line.edit, [=, this](const QString& text, const Value& old) { return with(old, name, text); });
        line.boxes = prepareLine(name, handle, line.edit);
        if (line.boxes) {
            row->insertWidget(row->indexOf(line.remove), line.boxes->button());
            column->addWidget(line.boxes);
        }
        return line;
    }

    ValueEdit* m_newName = new ValueEdit;
    QVBoxLayout* m_list = new QVBoxLayout;
    Dictionary<Line> m_lines;
    Texts m_inherited;
};

class BindingsRow final : public NamedRow {
public:
    explicit BindingsRow(const Setup& setup) : NamedRow(setup, "1") {}

    void display(const FieldColumn& column) override
    {
        m_patterns = column.level.patterns;
        m_called = calledPattern(column);
        NamedRow::display(column);
    }

protected:
    Texts textsIn(const Value& value) const override
    {
        Texts texts;
        for (const auto bindings = valueAs<Bindings>(value); const auto& [name, expression] : bindings)
            texts[name] = expression.text;
        return texts;
    }

    Value with(const Value& old, const std::string& name, const std::optional<QString>& text) const override
    {
        return withBinding(old, name, parseTypedExpression(text.value_or(QString())));
    }

    std::optional<Texts> inheritedTexts(const FieldColumn&) const override
    {
        return m_called ? std::optional(textsIn(m_patterns.value(*m_called).params)) : std::nullopt;
    }

    /// Beside a field that names a pattern, the bindings are values for that pattern's parameters.
    static std::optional<std::string> calledPattern(const FieldColumn& column)
    {
        const ConstRecord first = column.records.front();
        const auto refersToPattern = [&](const Field& other) {
            return other.reference == Reference::Pattern && other.applies(first);
        };
        const auto pattern = std::ranges::find_if(first.schema->fields, refersToPattern);
        if (pattern == first.schema->fields.end() || column.records.back().schema != first.schema)
            return {};
        return valueAs<std::string>(FieldColumn{column.records, *pattern, column.level}.shared());
    }

    DifficultyBoxes* prepareLine(const std::string& name, DragLabel* handle, ValueEdit* edit) override
    {
        whenNudged(
            edit, handle, [=, this] { return dragStep(field(), {fromQt(edit->textInForce())}); },
            [=, this](double by, const Value& old) {
                const auto shortfall = [&](const Expression& changed) {
                    const Bindings bindings = withBinding(old, name, changed);
                    return shortfallWith(bindings) + shortfallOfCall(bindings);
                };
                return withBinding(old, name, nudgedWithinLimits(field(), {textOf(old, name)}, by, shortfall));
            });
        new NameCompleter(*edit, names());
        return new DifficultyBoxes(*edit, field(), names());
    }

private:
    static Bindings withBinding(const Value& old, const std::string& name, const Expression& expression)
    {
        auto bindings = valueAs<Bindings>(old);
        if (expression.isSet())
            bindings[name] = expression;
        else
            bindings.remove(name);
        return bindings;
    }

    double shortfallOfCall(const Bindings& arguments) const
    {
        if (!m_called)
            return 0;
        const Step call{.kind = StepKind::Call, .pattern = *m_called, .params = arguments};
        return shortfallOfPattern({.steps = {call}}, m_patterns);
    }

    Patterns m_patterns;
    std::optional<std::string> m_called;
};

class PropertiesRow final : public NamedRow {
public:
    explicit PropertiesRow(const Setup& setup) : NamedRow(setup, {}) {}

protected:
    Texts textsIn(const Value& value) const override
    {
        Texts texts;
        if (const auto properties = valueAs<Properties>(value); !properties.json().empty()) {
            for (const Property& member : membersOf(properties))
                texts[member.name] = typedOfJson(member.json);
        }
        return texts;
    }

    Value with(const Value& old, const std::string& name, const std::optional<QString>& text) const override
    {
        List<Property> members = membersOf(valueAs<Properties>(old));
        if (text)
            members.append({name, jsonOfTyped(fromQt(*text))});
        else
            members.removeIf([&](const Property& member) { return member.name == name; });
        return propertiesOf(members);
    }
};

} // namespace

FieldRow* makeBindingsRow(const FieldRow::Setup& setup)
{
    return new BindingsRow(setup);
}

FieldRow* makePropertiesRow(const FieldRow::Setup& setup)
{
    return new PropertiesRow(setup);
}

} // namespace gloam
