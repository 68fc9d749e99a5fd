#include "app/cli/help.h"

#include "core/base/translate.h"

namespace gloam {
namespace {

std::string spellingOf(const Option& option)
{
    return "--" + option.name + (option.value.empty() ? "" : ' ' + option.value);
}

std::string helpRow(std::string term, const std::string& meaning)
{
    constexpr std::size_t termWidth = 22;
    term.resize(std::max(term.size(), termWidth), ' ');
    return "  " + term + ' ' + meaning + '\n';
}

std::string optionsHelp(const List<Option>& options)
{
    std::string text = '\n' + translate("Help", "Options:") + '\n';
    for (const Option& option : options + commonOptions())
        text += helpRow(spellingOf(option), option.help);
    return text;
}

} // namespace

List<Option> commonOptions()
{
    return {{"threads", "N", translate("Help", "Uses N threads. The default is one for each core.")},
            {"help", {}, translate("Help", "Shows this help.")},
            {"version", {}, translate("Help", "Shows the version.")}};
}

std::string synopsisOf(const Command& command)
{
    Strings words = Strings{"gloam", command.name} + command.operands;
    for (const Option& option : command.options)
        words.append(option.isRequired ? spellingOf(option) : '[' + spellingOf(option) + ']');
    words.removeAll({});
    return joined(words, " ");
}

std::string helpFor(const Command& command)
{
    return translate("Help", "Usage: %1").arg(synopsisOf(command)) + "\n\n" + command.summary + '\n' +
           optionsHelp(command.options);
}

std::string helpFor(const List<Command>& commands)
{
    std::string text = translate("Help", "Gloam is a level editor and simulator for maze and bullet-hell games.") +
                       "\n\n" + translate("Help", "Commands:") + '\n';
    for (const Command& command : commands)
        text += helpRow(synopsisOf({command.name, command.operands}), command.summary);
    return text + optionsHelp({}) + '\n' +
           translate("Help", "\"gloam COMMAND --help\" lists the options of a command.") + '\n';
}

} // namespace gloam
