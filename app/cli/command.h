// What a command of the command line is, and what it is given when it runs.
#pragma once

#include "core/base/error.h"
#include "core/level/level.h"
#include "core/schema/difficulty.h"

#include <functional>
#include <iosfwd>
#include <optional>

class QCommandLineParser;

namespace gloam {

/// A command returns one of the first two, and throws an Error for the third.
enum class ExitStatus { Fine, FallsShort, Failed };

/// One run of a command. Options are named without their dashes; a bad value throws an Error that names the option.
class Invocation {
public:
    GLOAM_TRANSLATION_CONTEXT(Invocation)

    Invocation(const QCommandLineParser& parser, std::ostream& results, std::ostream& messages);

    /// The arguments that are not options. There are as many as Command::operands asks for.
    Strings operands() const;
    bool has(const std::string& option) const;

    // Each of these is empty if the option was not given.
    std::optional<std::string> text(const std::string& option) const;
    std::optional<double> number(const std::string& option, double low, double high) const;
    std::optional<int> integer(const std::string& option, int low, int high) const;
    /// An index into `keywords`, which match in any letter case.
    std::optional<int> choice(const std::string& option, const Strings& keywords) const;
    /// One for each time that the option was given.
    Strings texts(const std::string& option) const;
    /// One for each time that the option was given as X,Y.
    Points points(const std::string& option) const;
    /// From difficultyOption().
    std::optional<Difficulty> difficulty() const;
    /// From seedOption().
    std::optional<std::uint64_t> seed() const;

    /// Opens any file that can become a level, and passes on its warnings.
    Level level(const std::string& path) const;
    /// Writes to standard output, as it is. JsonWriter makes JSON.
    void print(std::string_view result) const;
    /// Writes a line for each to standard error, after the name of the file that they concern.
    void warn(const Warnings& warnings, const std::string& file) const;

private:
    const QCommandLineParser& m_parser;
    std::ostream& m_results;
    std::ostream& m_messages;
};

struct Option {
    std::string name;  // without the dashes
    std::string value; // such as "N" or "X,Y"; empty for a switch
    std::string help;  // translated
    bool isRequired = false;
};

Option difficultyOption();
Option seedOption();

struct Command {
    std::string name;
    /// Such as {"IN", "OUT"}. "[LEVEL]" may be left out, and "LEVEL..." may repeat.
    Strings operands;
    std::string summary; // translated
    List<Option> options;
    std::function<ExitStatus(const Invocation&)> run;
};

} // namespace gloam
