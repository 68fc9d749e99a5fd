#include "app/cli/command.h"

#include "core/authoring/exchange/open_level.h"
#include "core/authoring/publish/shipped_games.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/limits.h"
#include "core/files/field_json.h"

#include <QCommandLineParser>

#include <ostream>

namespace gloam {
namespace {

Error badOption(const std::string& option, const std::string& cause)
{
    return Error(cause, "--" + option);
}

std::optional<double> finiteNumberIn(const QString& text)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace

Invocation::Invocation(const QCommandLineParser& parser, std::ostream& results, std::ostream& messages)
    : m_parser(parser), m_results(results), m_messages(messages)
{
}

Strings Invocation::operands() const
{
    return fromQt(m_parser.positionalArguments());
}

bool Invocation::has(const std::string& option) const
{
    return m_parser.isSet(toQt(option));
}

std::optional<std::string> Invocation::text(const std::string& option) const
{
    return has(option) ? std::optional(fromQt(m_parser.value(toQt(option)))) : std::nullopt;
}

std::optional<double> Invocation::number(const std::string& option, double low, double high) const
{
    if (!has(option))
        return {};
    const std::optional<double> number = finiteNumberIn(m_parser.value(toQt(option)));
    if (!number || number < low || number > high)
        throw badOption(option, tr("must be a number from %1 to %2, not \"%3\"").arg(low, high, *text(option)));
    return number;
}

std::optional<int> Invocation::integer(const std::string& option, int low, int high) const
{
    if (!has(option))
        return {};
    const std::optional<double> number = finiteNumberIn(m_parser.value(toQt(option)));
    if (!number || number < low || number > high || number != std::floor(*number))
        throw badOption(option, tr("must be a whole number from %1 to %2, not \"%3\"").arg(low, high, *text(option)));
    return int(*number);
}

std::optional<int> Invocation::choice(const std::string& option, const Strings& keywords) const
{
    if (!has(option))
        return {};
    const std::ptrdiff_t index = keywords.indexOf(lowercased(*text(option)));
    if (index < 0)
        throw badOption(option, tr("\"%1\" is not one of: %2").arg(*text(option), joined(keywords, ", ")));
    return int(index);
}

Points Invocation::points(const std::string& option) const
{
    Points points;
    for (const QString& pair : m_parser.values(toQt(option))) {
        const std::optional<double> x = finiteNumberIn(pair.section(',', 0, 0));
        const std::optional<double> y = finiteNumberIn(pair.section(',', 1));
        if (!x || !y || !Box::around({}, limits::coordinate).contains({*x, *y}))
            throw badOption(option, tr("must be two numbers such as 120,45.5, not \"%1\"").arg(fromQt(pair)));
        points.append({*x, *y});
    }
    return points;
}

std::optional<Difficulty> Invocation::difficulty() const
{
    const std::optional<int> index = choice("difficulty", keywordsOf(difficultyChoices));
    return index ? std::optional(Difficulty(*index)) : std::nullopt;
}

std::optional<std::uint64_t> Invocation::seed() const
{
    if (!has("seed"))
        return {};
    bool isNumber = false;
    const std::uint64_t seed = m_parser.value("seed").toULongLong(&isNumber);
    if (!isNumber)
        throw badOption("seed", tr("must be a whole number from 0 up, not \"%1\"").arg(*text("seed")));
    return seed;
}

Strings Invocation::texts(const std::string& option) const
{
    return fromQt(m_parser.values(toQt(option)));
}

Level Invocation::level(const std::string& path) const
{
    const OpenedLevel opened = openLevel(resolvedGameName(path)); // so that a game is refused as one
    warn(opened.warnings, path);
    return opened.level;
}

void Invocation::print(std::string_view result) const
{
    if (!(m_results << result).flush())
        throw Error(tr("cannot write to standard output"));
}

void Invocation::warn(const Warnings& warnings, const std::string& file) const
{
    for (const std::string& warning : warnings)
        m_messages << "gloam: " << tr("%1: warning: %2").arg(file, warning) << '\n';
}

Option difficultyOption()
{
    return {"difficulty", "D", Invocation::tr("easy, normal (the default) or lunatic.")};
}

Option seedOption()
{
    return {"seed", "S", Invocation::tr("The seed of the random numbers. The default is 1.")};
}

} // namespace gloam
