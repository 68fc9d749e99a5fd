#include "core/files/script_syntax.h"

#include "core/base/number_text.h"
#include "core/files/json.h"
#include "core/files/properties.h"

namespace gloam::syntax {
namespace {

constexpr std::u32string_view symbolCharacters = U",;:{}()[]=+-*/%^<>!&|，";
constexpr std::u32string_view doubleQuotes = U"\"“”„";
constexpr std::u32string_view singleQuotes = U"'‘’";

bool isAmong(char32_t code, std::u32string_view codes)
{
    return codes.find(code) != std::u32string_view::npos;
}

bool isLineBreak(char32_t code)
{
    return code == '\n' || code == '\r';
}

bool isBlank(char32_t code)
{
    constexpr char32_t byteOrderMark = 0xfeff;
    return !isLineBreak(code) && (isSpace(code) || code == byteOrderMark);
}

bool isInWord(char32_t code)
{
    return !isBlank(code) && !isLineBreak(code) && code != '#' && !isAmong(code, symbolCharacters) &&
           !isAmong(code, doubleQuotes);
}

/// The start of `text`, for as long as its characters pass.
std::string_view spanOf(std::string_view text, const auto& passes)
{
    std::size_t size = 0;
    while (size < text.size() && passes(firstCharacter(text.substr(size)).code))
        size += firstCharacter(text.substr(size)).bytes;
    return text.substr(0, size);
}

std::string_view restOfLine(std::string_view text)
{
    return text.substr(0, text.find_first_of("\r\n"));
}

/// A straight quotation mark is closed only by its like, so that curly ones can stand inside.
Lexeme quotationAt(std::string_view text)
{
    const auto [opener, openerSize] = firstCharacter(text);
    const std::u32string_view family = isAmong(opener, doubleQuotes) ? doubleQuotes : singleQuotes;
    const std::u32string_view closers = opener == family.front() ? family.substr(0, 1) : family;
    bool isEscaped = false;
    for (std::size_t size = openerSize; size < text.size();) {
        const auto [code, bytes] = firstCharacter(text.substr(size));
        if (isLineBreak(code))
            break;
        size += bytes;
        if (!isEscaped && isAmong(code, closers))
            return {Lexeme::Kind::Quoted, text.substr(0, size)};
        isEscaped = !isEscaped && code == '\\';
    }
    return {Lexeme::Kind::OpenQuote, restOfLine(text)};
}

/// Whether a # after these lexemes starts a colour, and not a comment.
bool expectsColor(Lexemes before)
{
    if (before.size() > 1 && (before.back().is("=") || before.back().is(":")))
        before = before.first(before.size() - 1);
    const Field* field = before.empty() ? nullptr : fieldNamed(Step::schema(), before.back());
    return field && field->type == FieldType::Color;
}

Lexeme lexemeAt(std::string_view text, Lexemes before)
{
    using enum Lexeme::Kind;
    if (text.empty())
        return {End, text};
    const auto [code, bytes] = firstCharacter(text);
    if (isLineBreak(code))
        return {LineEnd, text.substr(0, text.starts_with("\r\n") ? 2 : 1)};
    if (code == '#' && expectsColor(before)) {
        if (const std::string_view digits = spanOf(text.substr(1), isInWord); !digits.empty())
            return {Color, text.substr(0, 1 + digits.size())};
    }
    if (code == '#' || text.starts_with("//"))
        return {Comment, restOfLine(text)};
    if (isAmong(code, doubleQuotes) || isAmong(code, singleQuotes))
        return quotationAt(text);
    if (isAmong(code, symbolCharacters))
        return {Symbol, text.substr(0, text.starts_with("==") ? 2 : bytes)};
    return {Word, spanOf(text, isInWord)};
}

const Field* ifItApplies(const Field* field, const Step& step)
{
    return field && field->applies(ConstRecord::of(step)) ? field : nullptr;
}

std::string_view nameOfLead(StepKind kind)
{
    switch (kind) {
    case StepKind::Fire:
        return "count";
    case StepKind::Repeat:
        return "times";
    case StepKind::Call:
    case StepKind::Start:
        return "pattern";
    case StepKind::Turn:
        return "angle";
    case StepKind::Speed:
        return "speed";
    case StepKind::Fade:
        return "opacity";
    case StepKind::Say:
        return "text";
    case StepKind::If:
        return "test";
    default:
        return kind == StepKind::Wait || isMove(kind) ? "ticks" : "";
    }
}

} // namespace

bool Lexeme::is(std::string_view word) const
{
    return (kind == Kind::Word || kind == Kind::Symbol) && isSameKeyword(text == "，" ? "," : text, word);
}

bool Lexeme::endsStep() const
{
    return kind == Kind::End || isLayout() || is(";") || is("{") || is("}");
}

std::vector<Lexeme> lexemesOf(std::string_view text)
{
    std::vector<Lexeme> lexemes;
    const char* lineStart = text.data();
    int line = 1;
    while (lexemes.empty() || lexemes.back().kind != Lexeme::Kind::End) {
        text.remove_prefix(spanOf(text, isBlank).size());
        Lexeme lexeme = lexemeAt(text, lexemes);
        lexeme.line = line;
        lexeme.column = int(text.data() - lineStart);
        text.remove_prefix(lexeme.text.size());
        if (lexeme.kind == Lexeme::Kind::LineEnd) {
            lineStart = text.data();
            ++line;
        }
        lexemes.push_back(lexeme);
    }
    return lexemes;
}

std::size_t sizeOfValue(Lexemes lexemes)
{
    std::size_t size = 0;
    for (int depth = 0; depth > 0 ? !lexemes[size].endsStep() : !lexemes[size].endsItem(); ++size) {
        const Lexeme& lexeme = lexemes[size];
        depth += int(lexeme.is("(") || lexeme.is("[")) - int(lexeme.is(")") || lexeme.is("]"));
    }
    return size;
}

std::string inQuotes(const std::string& text)
{
    // A text editor would break the line at a paragraph separator.
    constexpr std::string_view separator = "\u2029";
    std::string json = jsonOfText(text);
    for (std::size_t at = json.find(separator); at != std::string::npos; at = json.find(separator, at))
        json.replace(at, separator.size(), "\\u2029");
    return json;
}

std::string unquoted(const Lexeme& lexeme)
{
    std::string json = "\"";
    bool isEscaped = false;
    for (std::string_view rest = lexeme.text.substr(firstCharacter(lexeme.text).bytes);;) {
        const auto [code, bytes] = firstCharacter(rest);
        if (bytes == rest.size())
            break; // at the closing mark
        if (code == '"' && !isEscaped)
            json += '\\';
        json += code == '\t' ? "\\t" : rest.substr(0, bytes);
        isEscaped = !isEscaped && code == '\\';
        rest.remove_prefix(bytes);
    }
    try {
        return JsonDocument(json + '"').root().text();
    } catch (const Error&) {
        throw Error(translate("ScriptReader", R"(in quotation marks, write \\ for a backslash and \n for a new line)"));
    }
}

std::optional<int> choiceNamed(const Field& field, const Lexeme& word)
{
    const auto found = std::ranges::find_if(field.choices, [&](const Choice& each) { return word.is(each.keyword); });
    return found == field.choices.end() ? std::nullopt : std::optional(int(found - field.choices.begin()));
}

const Field* fieldNamed(const Schema& schema, const Lexeme& word)
{
    const Field* field = word.kind == Lexeme::Kind::Word ? schema.find(lowercased(word.text)) : nullptr;
    return field && isWrittenByName(*field) ? field : nullptr;
}

Strings fieldNamesOf(const Step& step)
{
    Strings names;
    for (const Field& field : Step::schema().fields) {
        if (isWrittenByName(field) && ifItApplies(&field, step))
            names.append(std::string(field.name));
    }
    return names;
}

bool isWrittenByName(const Field& field)
{
    return !field.children && &field != &kindField();
}

const Field& kindField()
{
    return Step::schema().at("do");
}

const Field* variantField(const Step& step)
{
    return ifItApplies(&Step::schema().at("shape"), step);
}

const Field* leadField(const Step& step)
{
    return ifItApplies(Step::schema().find(nameOfLead(step.kind)), step);
}

const Field* bindingsField(const Step& step)
{
    for (const Field& field : Step::schema().fields) {
        if (field.type == FieldType::Bindings && ifItApplies(&field, step))
            return &field;
    }
    return nullptr;
}

bool startsWithField(const Step& step, Lexemes lexemes)
{
    const Field* field = ifItApplies(fieldNamed(Step::schema(), lexemes[0]), step);
    if (!field)
        return false;
    const Lexeme& next = lexemes[1];
    if (next.endsItem())
        return field->type == FieldType::Bool;
    const auto touch = [](const Lexeme& left, const Lexeme& right) { return left.text.end() == right.text.begin(); };
    const bool isSign = next.is("-") && !touch(lexemes[0], next) && touch(next, lexemes[2]) && !lexemes[2].endsItem();
    return next.kind != Lexeme::Kind::Symbol || isSign || next.is("(") || next.is("[") || next.is("=") || next.is(":");
}

std::string referenceTo(const Picture& picture)
{
    return "picture_" + hexText(std::uint32_t(std::hash<std::string_view>()(picture.bytes())), 8);
}

} // namespace gloam::syntax
