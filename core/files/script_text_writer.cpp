// Writes each value bare where the reader would take it back as it is, and in quotation marks where not.
#include "core/files/field_json.h"
#include "core/files/script_syntax.h"
#include "core/files/script_text.h"

#include <ranges>
#include <utility>

namespace gloam::syntax {
namespace {

/// Whether it can stand in a line as it is.
bool isPrintable(std::string_view text)
{
    return std::ranges::none_of(charactersOf(text), [](char32_t code) { return code < ' ' || code == U'\u2029'; });
}

std::string wordOrQuoted(const std::string& name)
{
    const Lexeme first = lexemesOf(name).front();
    return first.kind == Lexeme::Kind::Word && first.text == name && isPrintable(name) ? name : inQuotes(name);
}

std::string textOfChoices(const Field& field, int chosen)
{
    Strings words;
    for (int index = 0; index < std::ssize(field.choices); ++index) {
        if (field.type == FieldType::Flags ? (chosen >> index & 1) != 0 : chosen == index)
            words.append(field.choices[index].keyword);
    }
    return joined(words, " ");
}

std::string textOfValue(const Field& field, ConstRecord record)
{
    const Value value = field.get(record);
    switch (field.type) {
    case FieldType::Expression:
        return bareOrQuoted(std::get<Expression>(value).text);
    case FieldType::Text: // prose, or a name
        return field.isCosmetic ? inQuotes(std::get<std::string>(value)) : wordOrQuoted(std::get<std::string>(value));
    case FieldType::Choice:
    case FieldType::Flags:
        return textOfChoices(field, std::get<int>(value));
    case FieldType::Color:
        return std::get<Color>(value).name();
    case FieldType::Picture:
        return referenceTo(std::get<Picture>(value));
    default:
        JsonWriter json;
        writeValue(field, value, json);
        return bareOrQuoted(json.text());
    }
}

Strings itemsOfBindings(const Bindings& bindings, const std::string& prefix)
{
    Strings items;
    for (const auto& [name, expression] : bindings)
        items.append(prefix + wordOrQuoted(name) + " = " + bareOrQuoted(expression.text));
    return items;
}

/// Those of the record's fields that do not have their default, each with its name.
Strings itemsOf(ConstRecord record)
{
    Strings items;
    for (const Field& field : record.schema->fields) {
        if (!isWrittenByName(field) || field.hasDefault(record))
            continue;
        const std::string name(field.name);
        if (field.type == FieldType::Bindings)
            items += itemsOfBindings(std::get<Bindings>(field.get(record)), name + ' ');
        else
            items.append(field.get(record) == Value(true) ? name : name + ' ' + textOfValue(field, record));
    }
    return items;
}

/// The step without its block, in the parts that commas come between.
Strings headOf(Step step)
{
    const ConstRecord record = ConstRecord::of(step);
    const auto markWritten = [&](const Field& field) {
        field.set(Record::of(step), field.get(Step::schema().defaults()));
    };
    std::string head = (step.muted ? std::string(mutedWord) + ' ' : "") + textOfValue(kindField(), record);
    step.muted = false;
    const Step start{.kind = step.kind, .shape = step.shape}; // all that the reader knows at the lead value
    const auto looksNamed = [&](const std::string& item) { return startsWithField(start, lexemesOf(item)); };

    Strings items;
    if (const Field* lead = leadField(step)) {
        const std::string value = textOfValue(*lead, record);
        if (!lead->hasDefault(record) || value != inQuotes({}))
            items.append(looksNamed(value) ? std::string(lead->name) + ' ' + value : value);
        markWritten(*lead);
    }
    if (const Field* bindings = bindingsField(step)) {
        items += itemsOfBindings(std::get<Bindings>(bindings->get(record)), {});
        markWritten(*bindings);
    }
    if (const Field* variant = variantField(step); variant && !variant->hasDefault(record)) {
        head += ' ' + textOfValue(*variant, record);
        markWritten(*variant);
    }
    const Strings named = itemsOf(record);
    const bool hasLead = !items.isEmpty() || (!named.isEmpty() && looksNamed(named.first()));
    items += named;
    if (hasLead)
        head += ' ' + items.takeAt(0);
    return Strings{head} + items;
}

class ScriptWriter {
public:
    explicit ScriptWriter(int columns) : m_columns(columns) {}

    std::string write(Pattern pattern)
    {
        moveToLines(pattern.comment);
        const Bindings params = std::exchange(pattern.params, {});
        for (const std::string& item :
             itemsOfBindings(params, std::string(paramWord) + ' ') + itemsOf(ConstRecord::of(pattern)))
            writeLine(item);
        if (!m_text.empty() && !pattern.steps.isEmpty())
            writeLine({});
        for (const Step& step : std::as_const(pattern.steps))
            writeStep(step);
        return std::move(m_text);
    }

private:
    void writeLine(const std::string& line) { m_text += m_indent + line + '\n'; }

    void writeItems(const Strings& items, const std::string& ending = {})
    {
        constexpr std::size_t punctuation = std::string_view(",  {").size();
        std::string line = items.first();
        for (const std::string& item : items.mid(1)) {
            const std::size_t width = m_indent.size() + line.size() + item.size() + punctuation;
            if (std::cmp_less_equal(width, m_columns))
                line += ", " + item;
            else
                writeLine(std::exchange(line, std::string(hangingIndentation) + item) + ',');
        }
        writeLine(line + ending);
    }

    /// Leaves a comment that lines could not hold, to be written like any other field.
    void moveToLines(std::string& comment)
    {
        Strings lines;
        for (const auto& line : std::views::split(comment, '\n'))
            lines.append(line.empty() ? "#" : "# " + std::string(line.begin(), line.end()));
        if (!std::ranges::all_of(lines,
                                 [](const std::string& line) { return isPrintable(line) && trimmed(line) == line; }))
            return;
        for (const std::string& line : lines)
            writeLine(line);
        comment.clear();
    }

    void writeStep(Step step)
    {
        moveToLines(step.comment);
        const bool needsBlock = step.holdsSteps() && step.kind != StepKind::Fire;
        if (!needsBlock && step.steps.isEmpty() && step.otherwise.isEmpty())
            return writeItems(headOf(step));
        writeBlock(headOf(step), step.steps);
        if (!step.otherwise.isEmpty())
            writeBlock({"} " + std::string(elseWord)}, step.otherwise);
        writeLine("}");
    }

    void writeBlock(const Strings& head, const List<Step>& steps)
    {
        writeItems(head, " {");
        m_indent += indentation;
        for (const Step& step : steps)
            writeStep(step);
        m_indent.resize(m_indent.size() - indentation.size());
    }

    int m_columns;
    std::string m_text;
    std::string m_indent;
};

} // namespace

std::string bareOrQuoted(const std::string& text)
{
    const std::string item = text + ',';
    const std::vector<Lexeme> lexemes = lexemesOf(item);
    const Lexemes value = Lexemes(lexemes).first(sizeOfValue(lexemes));
    const auto isPlain = [](const Lexeme& lexeme) {
        return lexeme.kind == Lexeme::Kind::Word || (lexeme.kind == Lexeme::Kind::Symbol && !lexeme.is(":"));
    };
    const bool isBare = !value.empty() && std::ranges::all_of(value, isPlain) && isPrintable(text) &&
                        !value.front().is("=") && !(value.size() > 1 && value[1].is("=")) &&
                        std::string_view(value.front().text.begin(), value.back().text.end()) == text;
    return isBare ? text : inQuotes(text);
}

} // namespace gloam::syntax

std::string gloam::scriptToText(const Pattern& pattern, int columns)
{
    return syntax::ScriptWriter(columns).write(pattern);
}
