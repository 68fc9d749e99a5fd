// What a command of the command line is, and what it is given when it runs.
#pragma once

#include "core/base/error.h"
#include "core/level/level.h"
#include "core/schema/difficulty.h"

#include <QCoreApplication>

#include <iosfwd>
#include <optional>

class QCommandLineParser;

namespace gloam {

/// A command returns one of the first two, and throws an Error for the third.
enum class ExitStatus { Fine, FallsShort, Failed };

/// One run of a command. Options are named without their dashes; a bad value throws an Error that names the option.
class Invocation {
    Q_DECLARE_TR_FUNCTIONS(Invocation)

public:
    Invocation(const QCommandLineParser& parser, std::ostream& results, std::ostream& messages);

    /// The arguments that are not options. There are as many as Command::operands asks for.
    QStringList operands() const;
    bool has(const QString& option) const;

    // Each of these is empty if the option was not given.
    std::optional<QString> text(const QString& option) const;
    std::optional<double> number(const QString& option, double low, double high) const;
    std::optional<int> integer(const QString& option, int low, int high) const;
    /// An index into `keywords`, which match in any letter case.
    std::optional<int> choice(const QString& option, const QStringList& keywords) const;
    /// One for each time that the option was given as X,Y.
    Points points(const QString& option) const;
    /// From difficultyOption().
    std::optional<Difficulty> difficulty() const;
    /// From seedOption().
    std::optional<std::uint64_t> seed() const;

    /// Opens any file that can become a level, and passes on its warnings.
    Level level(const QString& path) const;
    /// Writes to standard output, as it is. JsonWriter makes JSON.
    void print(const QByteArray& result) const;
    /// Writes a line for each to standard error, after the name of the file that they concern.
    void warn(const Warnings& warnings, const QString& file) const;

private:
    const QCommandLineParser& m_parser;
    std::ostream& m_results;
    std::ostream& m_messages;
};

struct Option {
    QString name;  // without the dashes
    QString value; // such as "N" or "X,Y"; empty for a switch
    QString help;  // translated
    bool isRequired = false;
};

Option difficultyOption();
Option seedOption();

struct Command {
    QString name;
    /// Such as {"IN", "OUT"}. "[LEVEL]" may be left out, and "LEVEL..." may repeat.
    QStringList operands;
    QString summary; // translated
    QList<Option> options;
    std::function<ExitStatus(const Invocation&)> run;
};

} // namespace gloam
