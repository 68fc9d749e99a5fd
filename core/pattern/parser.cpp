#include "core/pattern/parser.h"

#include "core/base/assertion.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/base/spelling.h"

namespace gloam::script {
namespace {

constexpr int mostBindings = 256;

/// Past ASCII, all but the blocks of punctuation and symbols. So a name can be in any script, and stays a name whatever
/// a later Unicode adds.
bool isPartOfName(char32_t code)
{
    constexpr auto symbols = std::to_array<std::pair<char32_t, char32_t>>(
        {{0x7b, 0xa9},     {0xab, 0xb1},     {0xb4, 0xb4},      {0xb6, 0xb8},     {0xbb, 0xbb},     {0xbf, 0xbf},
         {0xd7, 0xd7},     {0xf7, 0xf7},     {0x600, 0x60f},    {0x61b, 0x61f},   {0x66a, 0x66d},   {0x1680, 0x1680},
         {0x2000, 0x206f}, {0x207a, 0x207e}, {0x20a0, 0x20cf},  {0x2190, 0x245f}, {0x2500, 0x2775}, {0x2794, 0x2bff},
         {0x3000, 0x3004}, {0x3008, 0x3020}, {0xfe30, 0xfe6f},  {0xfeff, 0xff0f}, {0xff1a, 0xff20}, {0xff3b, 0xff40},
         {0xff5b, 0xff65}, {0xffe0, 0xffff}, {0x1f000, 0x1faff}});
    if (code <= 'z')
        return code >= 'a' || (code >= 'A' && code <= 'Z') || (code >= '0' && code <= '9') || code == '_';
    return std::ranges::none_of(symbols, [&](auto block) { return code >= block.first && code <= block.second; });
}

/// One that starts with a full-width digit is taken for a numeral, so that it is refused as one.
bool isNumeral(std::string_view word)
{
    const char32_t first = word.empty() ? 0 : firstCharacter(word).code;
    return first == '.' || (first >= '0' && first <= '9') || (first >= U'０' && first <= U'９');
}

bool isName(std::string_view word)
{
    return !word.empty() && !isNumeral(word) && std::ranges::all_of(charactersOf(word), isPartOfName);
}

/// The name, numeral or symbol that `text` starts with, after any spaces. Empty at the end.
std::string_view firstToken(std::string_view text)
{
    while (!text.empty() && isSpace(firstCharacter(text).code))
        text.remove_prefix(firstCharacter(text).bytes);
    const bool numeral = isNumeral(text);
    std::size_t size = 0;
    while (size < text.size()) {
        const auto [code, bytes] = firstCharacter(text.substr(size));
        const bool isSignOfExponent =
            (code == '-' || code == '+') && size > 0 && (text[size - 1] == 'e' || text[size - 1] == 'E');
        if (!isPartOfName(code) && !(numeral && (code == '.' || isSignOfExponent)))
            break;
        size += bytes;
    }
    if (size > 0)
        return text.substr(0, size);
    return shortened(text, findFunction(shortened(text, 2)) ? 2 : 1);
}

/// From 1 for the loosest; 0 for a token that is no operator between two values.
int precedenceOf(std::string_view token)
{
    static const List<Strings> levels{{"||"},     {"&&"},          {"<", "<=", ">", ">=", "==", "!="},
                                      {"+", "-"}, {"*", "/", "%"}, {"^"}};
    const auto level = std::ranges::find_if(levels, [&](const Strings& all) { return all.contains(token); });
    return level == levels.end() ? 0 : int(level - levels.begin()) + 1;
}

class ExpressionParser {
    GLOAM_TRANSLATION_CONTEXT(ExpressionParser)

public:
    ExpressionParser(std::string_view text, Scope& scope) : m_text(text), m_scope(scope), m_token(firstToken(text)) {}

    Formula readAll()
    {
        readOperation(1);
        if (m_token == ",")
            fail(tr("a comma does not belong here; write decimals with a point, as in 2.5"));
        if (m_token == ")")
            fail(tr("this “)” closes nothing"));
        if (!m_token.empty())
            fail(tr("expected an operator such as + or *, not “%1”").arg(m_token));
        GLOAM_ASSERT(m_pending == 1);
        return {.terms = std::move(m_terms), .signals = m_signals};
    }

private:
    [[noreturn]] void fail(const std::string& cause) const
    {
        throw Error(m_token.empty()
                        ? cause
                        : tr("%1 (at character %2)").arg(cause, charactersOf(m_text.substr(0, position())).size() + 1));
    }

    std::ptrdiff_t position() const { return m_token.data() - m_text.data(); }
    std::string_view nextToken() const { return firstToken(m_text.substr(position() + m_token.size())); }

    void advance() { m_token = nextToken(); }

    void push(const Term& term)
    {
        ++m_pending;
        if (m_pending > Formula::stackSize)
            failAsTooDeep();
        m_terms.push_back(term);
    }

    [[noreturn]] void failAsTooDeep() const { fail(tr("nested deeper than the limit of %1").arg(limits::nesting)); }

    void apply(std::string_view name)
    {
        const Function& function = *findFunction(name);
        const std::span<const Term> operands = std::span(m_terms).last(function.arity);
        Term result{.kind = Term::Kind::Function, .function = &function};
        if (std::ranges::all_of(operands, [](const Term& term) { return term.kind == Term::Kind::Number; })) {
            std::array<double, 3> numbers{};
            std::ranges::transform(operands, numbers.begin(), &Term::number);
            result = Term::of(function.apply(numbers.data()));
            m_terms.resize(m_terms.size() - operands.size());
        }
        m_pending -= function.arity;
        push(result);
    }

    /// Precedence climbing. Reads values joined by operators that bind at least as tightly as `loosest`.
    void readOperation(int loosest)
    {
        ++m_depth;
        if (m_depth > 4 * limits::nesting)
            failAsTooDeep();
        readValue();
        for (int level = precedenceOf(m_token); level >= loosest; level = precedenceOf(m_token)) {
            const std::string_view symbol = m_token;
            advance();
            readOperation(symbol == "^" ? level : level + 1);
            apply(symbol);
        }
        --m_depth;
    }

    void readValue()
    {
        if (m_token == "-" || m_token == "+") {
            push(Term::of(m_token == "-" ? -1.0 : 1.0));
            advance();
            readOperation(precedenceOf("^"));
            apply("*");
        } else if (m_token == "(") {
            advance();
            readOperation(1);
            readClosingBracket();
        } else if (m_token == "[" && m_scope.tuning().hasTriples) {
            readTriple();
        } else if (isNumeral(m_token)) {
            readNumber();
        } else if (isName(m_token) && nextToken() == "(") {
            readCall();
        } else if (isName(m_token)) {
            readName();
        } else {
            fail(m_token.empty() ? tr("a number or a name is missing at the end")
                                 : tr("expected a number or a name, not “%1”").arg(m_token));
        }
    }

    void readClosingBracket()
    {
        if (m_token != ")")
            fail(m_token.empty() ? tr("a “)” is missing at the end") : tr("expected “)”, not “%1”").arg(m_token));
        advance();
    }

    /// [a, b, c] is short for if(difficulty == 0, a, if(difficulty == 1, b, c)).
    void readTriple()
    {
        for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Normal}) {
            push(*m_scope.find("difficulty"));
            push(Term::of(double(difficulty)));
            apply("==");
            readPartOfTriple(",");
        }
        readPartOfTriple("]");
        advance();
        apply("if");
        apply("if");
    }

    void readPartOfTriple(std::string_view closer)
    {
        advance(); // past the bracket or the comma
        readOperation(1);
        if (m_token != closer)
            fail(tr("square brackets hold one value for each difficulty, as in [2, 3, 5]"));
    }

    void readNumber()
    {
        const std::optional<double> number = parseNumber(m_token);
        if (!number)
            fail(tr("“%1” is not a number").arg(m_token));
        push(Term::of(*number));
        advance();
    }

    void readName()
    {
        std::optional<Term> term = m_scope.find(std::string(m_token));
        if (!term && functionNames().contains(m_token))
            fail(tr("“%1” is a function, and needs its values in brackets").arg(m_token));
        if (!term && m_scope.takesForSignal(m_token)) {
            term = {Term::Kind::Signal, int(m_signals.size())};
            m_signals.append(std::string(m_token));
        }
        if (!term)
            fail(tr("unknown name “%1”").arg(m_token) + suggestionFor(std::string(m_token), m_scope.names()));
        push(*term);
        advance();
    }

    /// Returns how many there are.
    int readArguments()
    {
        if (m_token == ")")
            return 0;
        for (int count = 1;; ++count) {
            readOperation(1);
            if (m_token != ",")
                return count;
            advance();
        }
    }

    void readCall()
    {
        const std::string_view name = m_token;
        const bool isRandom = name == "random";
        if (!isRandom && !findFunction(name))
            fail(tr("unknown function “%1”").arg(name) + suggestionFor(std::string(m_token), functionNames()));
        advance(); // past the name
        advance(); // and the bracket
        const int given = readArguments();
        readClosingBracket();
        if (const int wanted = isRandom ? 2 : findFunction(name)->arity; given != wanted) {
            m_token = name;
            fail(tr("the number of values for “%1” must be %2, not %3").arg(name, wanted, given));
        }
        if (isRandom)
            push(*m_scope.find("rand"));
        apply(isRandom ? "lerp" : name);
    }

    std::string_view m_text;
    Scope& m_scope;
    std::string_view m_token; // the next one to be read
    std::vector<Term> m_terms;
    Strings m_signals;
    int m_pending = 0; // values on the stack when the terms so far have run
    int m_depth = 0;
};

void appendInOrder(const std::string& name, const Bindings& bindings, Strings& open, Strings& ordered)
{
    if (ordered.contains(name))
        return;
    if (open.contains(name)) {
        throw Error(translate("ExpressionParser", "“%1” and “%2” depend on each other").arg(name, open.last()), name);
    }
    open.append(name);
    for (const std::string& used : namesIn(bindings.value(name))) {
        if (used != name && bindings.contains(used))
            appendInOrder(used, bindings, open, ordered);
    }
    ordered.append(open.takeLast());
}

} // namespace

Formula parse(const Expression& expression, Scope& scope)
{
    if (!expression.isSet())
        return {};
    Formula formula = ExpressionParser(expression.text, scope).readAll();
    const std::vector<Term>& terms = formula.terms;
    // A number that is not finite stays a term, so that it is reported only if a run comes to it.
    if (terms.size() == 1 && terms[0].kind == Term::Kind::Number && std::isfinite(terms[0].number))
        return {.constant = terms[0].number};
    return formula;
}

Formula parseAlone(const Expression& expression, const Tuning& tuning, const Strings& names)
{
    Scope scope(tuning, Scope::Sight::TuningOnly);
    for (const std::string& name : names)
        scope.bind(name, scope.reserve());
    return parse(expression, scope);
}

Formula parseCondition(const Expression& expression, const Tuning& tuning)
{
    Scope scope(tuning, Scope::Sight::Tick);
    return expression.isSet() ? parse(expression, scope) : Formula{.constant = 1};
}

Strings functionNames()
{
    Strings names{"random"};
    for (const Function& function : allFunctions())
        names.append(function.name);
    names.removeIf([](const std::string& name) { return !isName(name); });
    return names;
}

std::string suggestionFor(const std::string& word, const Strings& known)
{
    const std::string nearest = nearestWord(word, known);
    return 2 * editDistance(word, nearest) <= std::ssize(charactersOf(word))
               ? translate("ExpressionParser", "; did you mean “%1”?").arg(nearest)
               : std::string();
}

Strings namesIn(const Expression& expression)
{
    Strings names;
    const std::string_view text = expression.text;
    for (std::string_view token = firstToken(text); !token.empty(); token = firstToken({token.end(), text.end()})) {
        if (isName(token))
            names.append(std::string(token));
        else if (token == "[")
            names.append("difficulty");
    }
    return names;
}

Expression withNameReplaced(const Expression& expression, const std::string& from, const std::string& to)
{
    std::string replaced;
    std::string_view rest = expression.text;
    for (std::string_view token = firstToken(rest); !token.empty(); token = firstToken(rest)) {
        replaced.append(rest.begin(), token.begin()).append(token == from ? to : token);
        rest = {token.end(), rest.end()};
    }
    return {replaced.append(rest)};
}

void checkName(const std::string& name)
{
    if (!isName(name)) {
        throw Error(
            translate("ExpressionParser", "“%1” cannot be a name: use letters, digits and _, starting with a letter")
                .arg(name));
    }
}

void checkSignalName(const std::string& name)
{
    checkName(name);
    if (!Scope({}, Scope::Sight::Run).takesForSignal(name) || findFunction(name) || name == "random" ||
        Signals::isBuiltIn(name))
        throw Error(
            translate("ExpressionParser", "“%1” has a meaning in expressions, so it cannot name a signal").arg(name));
}

Strings inOrderOfUse(const Bindings& bindings)
{
    if (bindings.size() > mostBindings)
        throw Error(translate("ExpressionParser", "more names than the limit of %1").arg(mostBindings));
    Strings open;
    Strings ordered;
    for (const std::string& name : bindings.keys()) {
        checkName(name);
        appendInOrder(name, bindings, open, ordered);
    }
    return ordered;
}

} // namespace gloam::script
