// The rows for values that the designer names: a pattern's parameters, and custom properties.
#include "core/files/properties.h"
#include "core/level/level.h"
#include "editor/forms/field_row.h"
#include "editor/forms/formula_limits.h"
#include "editor/forms/value_inputs.h"
#include "editor/ui/controls.h"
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
    using Texts = QMap<QString, QString>;

    NamedRow(const Setup& setup, const QString& firstText) : FieldRow(setup)
    {
        addControl(m_newName);
        addBelow(m_list);
        m_newName->display({}, tr("Add a name…"));
        whenTyped(m_newName, [=, this](const QString& text, const Value& old) {
            const QString name = text.trimmed();
            return name.isEmpty() || textsIn(old).contains(name) ? old : with(old, name, firstText);
        });
    }

    void display(const FieldColumn& column) override
    {
        const std::optional<Texts> inherited = inheritedTexts(column);
        m_inherited = inherited.value_or(Texts());
        m_newName->setVisible(!inherited);

        Texts own;
        QMap<QString, std::size_t> agreeing; // how many records have the text that is in `own`
        column.forEachValue([&](const Value& value) {
            const Texts texts = textsIn(value);
            for (auto entry = texts.begin(); entry != texts.end(); ++entry) {
                if (!own.contains(entry.key()))
                    own.insert(entry.key(), *entry);
                agreeing[entry.key()] += own[entry.key()] == *entry ? 1 : 0;
            }
            return true;
        });

        Texts all = m_inherited;
        all.insert(own);
        keepLines(all.keys().mid(0, mostLines));
        for (auto line = m_lines.cbegin(); line != m_lines.cend(); ++line) {
            const QString& name = line.key();
            const bool isMixed = own.contains(name) && agreeing[name] < column.records.size();
            line->edit->display(isMixed ? QString() : own.value(name),
                                isMixed ? placeholder({}) : m_inherited.value(name));
            line->remove->setEnabled(own.contains(name));
        }
    }

protected:
    virtual Texts textsIn(const Value& value) const = 0;
    /// With no text, it removes the name.
    virtual Value with(const Value& old, const QString& name, const std::optional<QString>& text) const = 0;
    /// The only names that make sense, with the texts that they have unless they are given others.
    virtual std::optional<Texts> inheritedTexts(const FieldColumn&) const { return {}; }
    virtual void prepareLine(const QString&, DragLabel*, ValueEdit*) {}

    QString textOf(const Value& value, const QString& name) const
    {
        return textsIn(value).value(name, m_inherited.value(name));
    }

private:
    struct Line {
        QWidget* widget;
        ValueEdit* edit;
        QToolButton* remove;
    };
    static constexpr int mostLines = 200;

    void keepLines(const QStringList& names)
    {
        for (const QString& name : m_lines.keys()) {
            if (!names.contains(name))
                retire(m_lines.take(name).widget);
        }
        for (int index = 0; index < names.size(); ++index) {
            if (!m_lines.contains(names[index]))
                m_list->insertWidget(index, m_lines.insert(names[index], makeLine(names[index]))->widget);
        }
    }

    Line makeLine(const QString& name)
    {
        const auto remove = [=, this] { change([&](const Value& old) { return with(old, name, {}); }); };
        const Line line{new QWidget, new ValueEdit, iconButton("close", tr("Clear %1").arg(name), remove)};
        auto* handle = new DragLabel(name);
        handle->setIndent(10);
        handle->setToolTip(plainToolTip(name));
        handle->setObjectName(path() + '.' + name + ":label");
        line.edit->setObjectName(path() + '.' + name);
        line.edit->setAccessibleName(name);
        auto* layout = new QHBoxLayout(line.widget);
        layout->setContentsMargins({});
        layout->setSpacing(3);
        layout->addWidget(handle);
        layout->addWidget(line.edit, 1);
        layout->addWidget(line.remove);
        whenTyped(line.edit, [=, this](const QString& text, const Value& old) { return with(old, name, text); });
        prepareLine(name, handle, line.edit);
        return line;
    }

    ValueEdit* m_newName = new ValueEdit;
    QVBoxLayout* m_list = new QVBoxLayout;
    QMap<QString, Line> m_lines;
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
        const auto bindings = valueAs<Bindings>(value);
        Texts texts;
        for (auto binding = bindings.begin(); binding != bindings.end(); ++binding)
            texts.insert(binding.key(), binding->text);
        return texts;
    }

    Value with(const Value& old, const QString& name, const std::optional<QString>& text) const override
    {
        auto bindings = valueAs<Bindings>(old);
        if (const Expression expression = parseTypedExpression(text.value_or(QString())); expression.isSet())
            bindings[name] = expression;
        else
            bindings.remove(name);
        return bindings;
    }

    std::optional<Texts> inheritedTexts(const FieldColumn&) const override
    {
        return m_called ? std::optional(textsIn(m_patterns.value(*m_called).params)) : std::nullopt;
    }

    /// Beside a field that names a pattern, the bindings are values for that pattern's parameters.
    static std::optional<QString> calledPattern(const FieldColumn& column)
    {
        const ConstRecord first = column.records.front();
        const auto refersToPattern = [&](const Field& other) {
            return other.reference == Reference::Pattern && other.applies(first);
        };
        const auto pattern = std::ranges::find_if(first.schema->fields, refersToPattern);
        if (pattern == first.schema->fields.end() || column.records.back().schema != first.schema)
            return {};
        return valueAs<QString>(FieldColumn{column.records, *pattern, column.level}.shared());
    }

    void prepareLine(const QString& name, DragLabel* handle, ValueEdit* edit) override
    {
        whenNudged(
            edit, handle, [=, this] { return dragStep(field(), {edit->textInForce()}); },
            [=, this](double by, const Value& old) {
                const auto shortfall = [&](const Expression& changed) {
                    const Value bindings = with(old, name, changed.text);
                    return shortfallWith(bindings) + shortfallOfCall(valueAs<Bindings>(bindings));
                };
                return with(old, name, nudgedWithinLimits(field(), {textOf(old, name)}, by, shortfall).text);
            });
    }

private:
    double shortfallOfCall(const Bindings& arguments) const
    {
        if (!m_called)
            return 0;
        const Step call{.kind = StepKind::Call, .pattern = *m_called, .params = arguments};
        return shortfallOfPattern({.steps = {call}}, m_patterns);
    }

    Patterns m_patterns;
    std::optional<QString> m_called;
};

class PropertiesRow final : public NamedRow {
public:
    explicit PropertiesRow(const Setup& setup) : NamedRow(setup, {}) {}

protected:
    Texts textsIn(const Value& value) const override
    {
        Texts texts;
        if (const auto properties = valueAs<Properties>(value); !properties.json.isEmpty()) {
            for (const Property& member : membersOf(properties))
                texts.insert(member.name, typedOfJson(member.json));
        }
        return texts;
    }

    Value with(const Value& old, const QString& name, const std::optional<QString>& text) const override
    {
        QList<Property> members = membersOf(valueAs<Properties>(old));
        if (text)
            members.append({name, jsonOfTyped(*text)});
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
