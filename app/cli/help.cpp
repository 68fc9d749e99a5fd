#include "app/cli/help.h"

namespace gloam {
namespace {

QString spellingOf(const Option& option)
{
    return ("--" + option.name + ' ' + option.value).trimmed();
}

QString helpRow(const QString& term, const QString& meaning)
{
    constexpr int termWidth = 22;
    return "  " + term.leftJustified(termWidth) + ' ' + meaning + '\n';
}

QString optionsHelp(const QList<Option>& options)
{
    QString text = '\n' + QCoreApplication::translate("Help", "Options:") + '\n';
    for (const Option& option : options + commonOptions())
        text += helpRow(spellingOf(option), option.help);
    return text;
}

} // namespace

QList<Option> commonOptions()
{
    return {{"threads", "N", QCoreApplication::translate("Help", "Uses N threads. The default is one for each core.")},
            {"help", {}, QCoreApplication::translate("Help", "Shows this help.")},
            {"version", {}, QCoreApplication::translate("Help", "Shows the version.")}};
}

QString synopsisOf(const Command& command)
{
    QStringList words = QStringList{"gloam", command.name} + command.operands;
    for (const Option& option : command.options)
        words.append(option.isRequired ? spellingOf(option) : '[' + spellingOf(option) + ']');
    return words.join(' ').simplified();
}

QString helpFor(const Command& command)
{
    return QCoreApplication::translate("Help", "Usage: %1").arg(synopsisOf(command)) + "\n\n" + command.summary + '\n' +
           optionsHelp(command.options);
}

QString helpFor(const QList<Command>& commands)
{
    QString text =
        QCoreApplication::translate("Help", "Gloam is a level editor and simulator for maze and bullet-hell games.") +
        "\n\n" + QCoreApplication::translate("Help", "Commands:") + '\n';
    for (const Command& command : commands)
        text += helpRow(synopsisOf({command.name, command.operands}), command.summary);
    return text + optionsHelp({}) + '\n' +
           QCoreApplication::translate("Help", "\"gloam COMMAND --help\" lists the options of a command.") + '\n';
}

} // namespace gloam
