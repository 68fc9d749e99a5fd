#include "core/pattern/parser.h"

#include "core/base/assertion.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/spelling.h"

#include <QCoreApplication>

namespace gloam::script {
namespace {

constexpr int mostBindings = 256;

bool isPartOfName(QChar letter)
{
    return letter.isLetterOrNumber() || letter.isMark() || letter == '_';
}

bool isName(QStringView word)
{
    return !word.isEmpty() && !word[0].isNumber() && std::ranges::all_of(word, isPartOfName);
}

bool isNumeral(QStringView word)
{
    return !word.isEmpty() && (word[0].isNumber() || word[0] == '.');
}

/// The name, numeral or symbol that `text` starts with, after any spaces. Empty at the end.
QStringView firstToken(QStringView text)
{
    while (!text.isEmpty() && text[0].isSpace())
        text = text.mid(1);
    const bool numeral = isNumeral(text);
    qsizetype size = 0;
    const auto continues = [&](QChar letter) {
        const bool isSignOfExponent = (letter == '-' || letter == '+') && size > 0 && text[size - 1].toLower() == 'e';
        return isPartOfName(letter) || (numeral && (letter == '.' || isSignOfExponent));
    };
    while (size < text.size() && continues(text[size]))
        ++size;
    if (size == 0)
        size = findFunction(text.left(2)) || text.left(2).isEmpty() || text[0].isHighSurrogate() ? 2 : 1;
    return text.left(size);
}

/// From 1 for the loosest; 0 for a token that is no operator between two values.
int precedenceOf(QStringView token)
{
    static const QList<QStringList> levels{{"||"},     {"&&"},          {"<", "<=", ">", ">=", "==", "!="},
                                           {"+", "-"}, {"*", "/", "%"}, {"^"}};
    const auto level = std::ranges::find_if(levels, [&](const QStringList& all) { return all.contains(token); });
    return level == levels.end() ? 0 : int(level - levels.begin()) + 1;
}

class ExpressionParser {
    Q_DECLARE_TR_FUNCTIONS(ExpressionParser)

public:
    ExpressionParser(QStringView text, Scope& scope) : m_text(text), m_scope(scope), m_token(firstToken(text)) {}

    std::vector<Term> readAll()
    {
        readOperation(1);
        if (m_token == u",")
            fail(tr("a comma does not belong here; write decimals with a point, as in 2.5"));
        if (m_token == u")")
            fail(tr("this “)” closes nothing"));
        if (!m_token.isEmpty())
            fail(tr("expected an operator such as + or *, not “%1”").arg(m_token));
        GLOAM_ASSERT(m_pending == 1);
        return std::move(m_terms);
    }

private:
    [[noreturn]] void fail(const QString& cause) const
    {
        throw Error(m_token.isEmpty() ? cause : tr("%1 (at character %2)").arg(cause, QString::number(position() + 1)));
    }

    qsizetype position() const { return m_token.data() - m_text.data(); }
    QStringView nextToken() const { return firstToken(m_text.mid(position() + m_token.size())); }

    void advance() { m_token = nextToken(); }

    void push(const Term& term)
    {
        ++m_pending;
        if (m_pending > Formula::stackSize)
            failAsTooDeep();
        m_terms.push_back(term);
    }

    [[noreturn]] void failAsTooDeep() const { fail(tr("nested deeper than the limit of %1").arg(limits::nesting)); }

    void apply(QStringView name)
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
            const QStringView symbol = m_token;
            advance();
            readOperation(symbol == u"^" ? level : level + 1);
            apply(symbol);
        }
        --m_depth;
    }

    void readValue()
    {
        if (m_token == u"-" || m_token == u"+") {
            push(Term::of(m_token == u"-" ? -1.0 : 1.0));
            advance();
            readOperation(precedenceOf(u"^"));
            apply(u"*");
        } else if (m_token == u"(") {
            advance();
            readOperation(1);
            readClosingBracket();
        } else if (isNumeral(m_token)) {
            readNumber();
        } else if (isName(m_token) && nextToken() == u"(") {
            readCall();
        } else if (isName(m_token)) {
            readName();
        } else {
            fail(m_token.isEmpty() ? tr("a number or a name is missing at the end")
                                   : tr("expected a number or a name, not “%1”").arg(m_token));
        }
    }

    void readClosingBracket()
    {
        if (m_token != u")")
            fail(m_token.isEmpty() ? tr("a “)” is missing at the end") : tr("expected “)”, not “%1”").arg(m_token));
        advance();
    }

    void readNumber()
    {
        bool isNumber = false;
        push(Term::of(m_token.toDouble(&isNumber)));
        if (!isNumber)
            fail(tr("“%1” is not a number").arg(m_token));
        advance();
    }

    void readName()
    {
        const std::optional<Term> term = m_scope.find(m_token.toString());
        if (!term && functionNames().contains(m_token))
            fail(tr("“%1” is a function, and needs its values in brackets").arg(m_token));
        if (!term)
            fail(tr("unknown name “%1”").arg(m_token) + suggestion(m_scope.names()));
        push(*term);
        advance();
    }

    /// Returns how many there are.
    int readArguments()
    {
        if (m_token == u")")
            return 0;
        for (int count = 1;; ++count) {
            readOperation(1);
            if (m_token != u",")
                return count;
            advance();
        }
    }

    void readCall()
    {
        const QStringView name = m_token;
        const bool isRandom = name == u"random";
        if (!isRandom && !findFunction(name))
            fail(tr("unknown function “%1”").arg(name) + suggestion(functionNames()));
        advance(); // past the name
        advance(); // and the bracket
        const int given = readArguments();
        readClosingBracket();
        if (const int wanted = isRandom ? 2 : findFunction(name)->arity; given != wanted) {
            m_token = name;
            fail(tr("the number of values for “%1” must be %2, not %3").arg(name).arg(wanted).arg(given));
        }
        if (isRandom)
            push(*m_scope.find("rand"));
        apply(isRandom ? u"lerp" : name);
    }

    static QStringList functionNames()
    {
        QStringList names{"random"};
        for (const Function& function : allFunctions())
            names.append(function.name);
        names.removeIf([](const QString& name) { return !isName(name); });
        return names;
    }

    QString suggestion(const QStringList& known) const
    {
        const QString word = m_token.toString();
        const QString nearest = nearestWord(word, known);
        return 2 * editDistance(word, nearest) <= word.size() ? tr("; did you mean “%1”?").arg(nearest) : QString();
    }

    QStringView m_text;
    Scope& m_scope;
    QStringView m_token; // the next one to be read
    std::vector<Term> m_terms;
    int m_pending = 0; // values on the stack when the terms so far have run
    int m_depth = 0;
};

void appendInOrder(const QString& name, const Bindings& bindings, QStringList& open, QStringList& ordered)
{
    if (ordered.contains(name))
        return;
    if (open.contains(name)) {
        throw Error(QCoreApplication::translate("ExpressionParser", "“%1” and “%2” depend on each other")
                        .arg(name, open.last()),
                    name);
    }
    open.append(name);
    for (const QString& used : namesIn(bindings[name])) {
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
    std::vector<Term> terms = ExpressionParser(expression.text, scope).readAll();
    // A number that is not finite stays a term, so that it is reported only if a run comes to it.
    if (terms.size() == 1 && terms[0].kind == Term::Kind::Number && std::isfinite(terms[0].number))
        return {.constant = terms[0].number};
    return {.terms = std::move(terms)};
}

Formula parseAlone(const Expression& expression, const Tuning& tuning, const QStringList& names)
{
    Scope scope(tuning, Scope::Sight::TuningOnly);
    for (const QString& name : names)
        scope.bind(name, scope.reserve());
    return parse(expression, scope);
}

QStringList namesIn(const Expression& expression)
{
    QStringList names;
    const QStringView text = expression.text;
    for (QStringView token = firstToken(text); !token.isEmpty(); token = firstToken({token.end(), text.end()})) {
        if (isName(token))
            names.append(token.toString());
    }
    return names;
}

void checkName(const QString& name)
{
    if (!isName(name)) {
        throw Error(QCoreApplication::translate(
                        "ExpressionParser", "“%1” cannot be a name: use letters, digits and _, starting with a letter")
                        .arg(name));
    }
}

QStringList inOrderOfUse(const Bindings& bindings)
{
    if (bindings.size() > mostBindings)
        throw Error(
            QCoreApplication::translate("ExpressionParser", "more names than the limit of %1").arg(mostBindings));
    QStringList open;
    QStringList ordered;
    for (const QString& name : bindings.keys()) {
        checkName(name);
        appendInOrder(name, bindings, open, ordered);
    }
    return ordered;
}

} // namespace gloam::script
