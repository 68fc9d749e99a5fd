// Recursive descent over the lexemes. A value is cut from the source as it stands, and left to the expression parser.
#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/files/field_json.h"
#include "core/files/properties.h"
#include "core/files/script_syntax.h"
#include "core/files/script_text.h"
#include "core/level/enemy.h"
#include "core/pattern/parser.h"
#include "core/schema/validate.h"

namespace gloam {
namespace syntax {
namespace {

class ScriptReader {
    GLOAM_TRANSLATION_CONTEXT(ScriptReader)

public:
    ScriptReader(std::string_view text, const ScriptContext& context)
        : m_lexemes(lexemesOf(text)), m_rest(m_lexemes), m_context(context)
    {
    }

    ParsedScript readAll()
    {
        try {
            readPattern(m_script.pattern);
        } catch (const Error& error) {
            throw ScriptError(error.message(), m_line);
        }
        return std::move(m_script);
    }

private:
    const Lexeme& next() const { return m_rest.front(); }

    const Lexeme& take()
    {
        const Lexeme& lexeme = next();
        m_line = lexeme.line;
        if (lexeme.kind == Lexeme::Kind::OpenQuote)
            throw Error(tr("a closing quotation mark is missing"));
        if (lexeme.kind != Lexeme::Kind::End)
            m_rest = m_rest.subspan(1);
        return lexeme;
    }

    bool takeIf(std::string_view word)
    {
        const bool isThere = next().is(word);
        if (isThere)
            take();
        return isThere;
    }

    /// The lexemes from the next one that is no comment or line's end.
    Lexemes afterGap() const
    {
        const auto isGap = [](const Lexeme& lexeme) { return lexeme.isLayout() || lexeme.is(";"); };
        return {std::ranges::find_if_not(m_rest, isGap), m_rest.end()};
    }

    void takeComment()
    {
        std::string_view text = trimmed(take().text);
        text.remove_prefix(text.starts_with('#') ? 1 : 2);
        m_comments.append(std::string(text.substr(text.starts_with(' ') ? 1 : 0)));
    }

    void skipGap()
    {
        for (const Lexeme* end = afterGap().data(); &next() != end;) {
            if (next().kind == Lexeme::Kind::Comment)
                takeComment();
            else
                take();
        }
    }

    bool takeAfterGapIf(std::string_view word)
    {
        if (afterGap().front().is(word))
            skipGap();
        return takeIf(word);
    }

    /// Gives away the comments that have been passed, and the one that ends this line.
    void moveCommentsTo(std::string& comment)
    {
        if (next().kind == Lexeme::Kind::Comment)
            takeComment();
        if (!comment.empty())
            m_comments.prepend(comment);
        comment = joined(std::exchange(m_comments, {}), "\n");
    }

    /// The comment at the top is the pattern's own if a blank line parts it from the first step.
    void readOpeningComment(Pattern& pattern)
    {
        while (next().kind == Lexeme::Kind::LineEnd)
            take();
        while (next().kind == Lexeme::Kind::Comment) {
            takeComment();
            take();
        }
        if (next().kind == Lexeme::Kind::LineEnd)
            moveCommentsTo(pattern.comment);
    }

    void readPattern(Pattern& pattern)
    {
        if (!m_context.isForEnemy)
            readOpeningComment(pattern);
        for (skipGap(); next().kind != Lexeme::Kind::End; skipGap()) {
            if (next().is(paramWord) || fieldNamed(Pattern::schema(), next()))
                readFieldOfPattern(pattern);
            else
                readStepInto(pattern.steps, "steps");
        }
        if (!pattern.steps.isEmpty())
            moveCommentsTo(pattern.steps.last().comment);
        else if (!m_context.isForEnemy)
            moveCommentsTo(pattern.comment);
    }

    void readFieldOfPattern(Pattern& pattern)
    {
        const Lexeme& name = take();
        if (m_context.isForEnemy)
            throw Error(tr("only a pattern has “%1”, not an enemy").arg(name.text));
        const Field& field = *Pattern::schema().find(name.is(paramWord) ? "params" : lowercased(name.text));
        do {
            readField(field, Record::of(pattern), {});
        } while (takeComma(name));
        moveCommentsTo(pattern.comment);
    }

    /// Returns whether another item follows. After a comma, a line that is indented further than `first` goes on.
    bool takeComma(const Lexeme& first)
    {
        if (!next().endsItem())
            throw Error(tr("a comma is missing before “%1”").arg(take().text));
        if (!takeIf(","))
            return false;
        if (const Lexeme& later = afterGap().front();
            next().isLayout() && later.column > first.column && !later.endsStep())
            skipGap();
        return !next().endsStep();
    }

    void readStepInto(List<Step>& steps, const std::string& list)
    {
        const std::string place = list + '[' + std::to_string(steps.size()) + ']';
        const std::ptrdiff_t index = m_script.steps.size();
        m_script.steps.append({.first = next().line - int(m_comments.size()), .head = next().line});
        m_script.lineOf[place] = next().line;
        Step& step = steps.append({});
        readHead(step, place + '.');
        if (takeAfterGapIf("{")) {
            readBlock(step, step.steps, place + ".steps");
            if (takeAfterGapIf(elseWord))
                readElse(step, place + ".else");
        }
        moveCommentsTo(step.comment);
        m_script.steps[index].last = m_line;
    }

    void readElse(Step& step, const std::string& list)
    {
        if (takeAfterGapIf("{"))
            return readBlock(step, step.otherwise, list);
        if (choiceNamed(kindField(), next()) != int(StepKind::If))
            throw Error(tr("expected “{” or “if” after “else”"));
        descend([&] { readStepInto(step.otherwise, list); });
    }

    void descend(const auto& read)
    {
        ++m_depth;
        if (m_depth > limits::nesting)
            throw Error(translate("Validator", "nested deeper than the limit of %1").arg(limits::nesting));
        read();
        --m_depth;
    }

    /// From just after its opening brace.
    void readBlock(Step& owner, List<Step>& steps, const std::string& list)
    {
        const int opening = m_line;
        moveCommentsTo(owner.comment);
        for (skipGap(); !next().is("}"); skipGap()) {
            if (next().kind == Lexeme::Kind::End) {
                m_line = opening;
                throw Error(tr("this “{” is never closed"));
            }
            descend([&] { readStepInto(steps, list); });
        }
        moveCommentsTo(steps.isEmpty() ? owner.comment : steps.last().comment);
        take();
    }

    void readHead(Step& step, const std::string& prefix)
    {
        const Lexeme& first = next();
        step.muted = takeIf(mutedWord);
        step.kind = readKind();
        if (const Field* variant = variantField(step); variant && choiceNamed(*variant, next()))
            variant->set(Record::of(step), choiceNamed(*variant, take()).value_or(0));
        if (!next().endsItem()) {
            const Field* lead = leadField(step);
            if (lead && !startsWithField(step, m_rest) && !startsBindingOf(step))
                readField(*lead, Record::of(step), prefix);
            else
                readItem(step, prefix);
        }
        while (takeComma(first))
            readItem(step, prefix);
    }

    StepKind readKind()
    {
        const Lexeme& word = take();
        if (const std::optional<int> kind = choiceNamed(kindField(), word))
            return StepKind(*kind);
        if (word.is("}"))
            throw Error(tr("this “}” closes nothing"));
        if (word.is(elseWord))
            throw Error(tr("“else” must follow the “}” of an “if”"));
        if (word.is(paramWord))
            throw Error(tr("a parameter cannot stand inside a step"));
        if (word.kind != Lexeme::Kind::Word)
            throw Error(tr("expected a step, such as “fire” or “wait”"));
        if (next().is("="))
            throw Error(tr("write “set %1 = …” to give a variable a value").arg(word.text));
        throw Error(tr("unknown step “%1”").arg(word.text) +
                    script::suggestionFor(std::string(word.text), keywordsOf(kindField().choices)));
    }

    bool startsBindingOf(const Step& step) const
    {
        return bindingsField(step) && !next().endsItem() && m_rest[1].is("=");
    }

    void readItem(Step& step, const std::string& prefix)
    {
        if (startsBindingOf(step))
            return readField(*bindingsField(step), Record::of(step), prefix);
        const Lexeme& name = take();
        const Field* field = fieldNamed(Step::schema(), name);
        if (!field) {
            Strings known = fieldNamesOf(step);
            if (const Field* variant = variantField(step))
                known += keywordsOf(variant->choices);
            throw Error(tr("expected the name of a field, not “%1”").arg(name.text) +
                        script::suggestionFor(std::string(name.text), known));
        }
        if (!takeIf("="))
            takeIf(":");
        readField(*field, Record::of(step), prefix);
    }

    /// From just after its name. Of bindings, it reads one.
    void readField(const Field& field, Record record, const std::string& prefix)
    {
        if (field.type == FieldType::Bindings)
            return readBinding(field, record, prefix);
        const std::string name(field.name);
        notePlace(prefix + name, name);
        const std::string text = field.type == FieldType::Bool && next().endsItem() ? "true" : readValueText(name);
        try {
            field.set(record, valueOf(field, text));
        } catch (const Error& error) {
            throw Error(error.cause(), name);
        }
    }

    void readBinding(const Field& field, Record record, const std::string& prefix)
    {
        const Lexeme& word = take();
        if (word.endsItem() || word.kind == Lexeme::Kind::Symbol || !takeIf("="))
            throw Error(tr("expected a name, “=” and a value, as in “petals = 5”"));
        const std::string name = word.kind == Lexeme::Kind::Quoted ? unquoted(word) : std::string(word.text);
        notePlace(prefix + std::string(field.name) + '.' + name, name);
        Bindings bindings = std::get<Bindings>(field.get(record));
        bindings[name] = {readValueText(name)};
        field.set(record, bindings);
    }

    void notePlace(const std::string& place, const std::string& name)
    {
        if (m_script.lineOf.contains(place))
            throw Error(tr("“%1” is given twice").arg(name));
        m_script.lineOf[place] = m_line;
    }

    using ValueText = std::string; // lupdate would take the `std::` of a return type for the class

    ValueText readValueText(const std::string& name)
    {
        if (next().kind == Lexeme::Kind::Quoted)
            return unquoted(take());
        const Lexemes value = m_rest.first(sizeOfValue(m_rest));
        if (value.empty())
            throw Error(tr("“%1” needs a value").arg(name));
        for (std::size_t left = value.size(); left > 0; --left)
            take();
        return {value.front().text.begin(), value.back().text.end()};
    }

    /// What is not written in a way of its own is read as it would be from a file.
    Value valueOf(const Field& field, const std::string& text) const
    {
        JsonWriter json;
        if (field.type == FieldType::Picture)
            return pictureCalled(text);
        if (field.type == FieldType::Flags) {
            json.beginArray();
            for (const std::string& word : wordsOf(text))
                json.value(word);
            json.end();
        } else if (field.type == FieldType::Expression || field.type == FieldType::Text) {
            json.value(text);
        } else if (const std::optional<double> number = parseNumber(text); number && field.type == FieldType::Number) {
            return *number;
        } else {
            json.raw(jsonOfTyped(text));
        }
        return readValue(field, JsonDocument(json.text()).root());
    }

    Picture pictureCalled(const std::string& reference) const
    {
        const auto found = std::ranges::find(m_context.pictures, reference, referenceTo);
        if (found == m_context.pictures.end())
            throw Error(tr("there is no picture “%1”; choose one in the step's form").arg(reference));
        return *found;
    }

    std::vector<Lexeme> m_lexemes;
    Lexemes m_rest;
    const ScriptContext& m_context;
    ParsedScript m_script;
    Strings m_comments; // the lines that no step has yet taken
    int m_line = 1;     // of the last lexeme taken
    int m_depth = 0;
};

} // namespace
} // namespace syntax

ScriptError::ScriptError(const std::string& cause, int line)
    : Error(cause, translate("ScriptError", "line %1").arg(line)), m_line(line)
{
}

ParsedScript scriptFromText(std::string_view text, const ScriptContext& context)
{
    return syntax::ScriptReader(text, context).readAll();
}

void checkScript(const ParsedScript& script, const ScriptContext& context)
{
    try {
        const Phase phase{.steps = script.pattern.steps};
        validate(context.isForEnemy ? ConstRecord::of(phase) : ConstRecord::of(script.pattern));
    } catch (const Error& error) {
        // The nearest place round the fault that the text states. A field is named; a step is only its line.
        std::string place = error.place();
        while (!script.lineOf.contains(place) && place.find('.') != std::string::npos)
            place.resize(place.rfind('.'));
        const std::string name = place.ends_with(']') ? "" : place.substr(place.rfind('.') + 1);
        throw ScriptError(Error(error.cause(), name).message(), script.lineOf.value(place, 1));
    }
}

} // namespace gloam
