#include "app/cli/cli.h"

#include "app/cli/commands.h"
#include "app/cli/help.h"
#include "core/authoring/publish/shipped_games.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/failure.h"
#include "core/base/parallel.h"
#include "core/base/translate.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QRegularExpression>

#include <ostream>

namespace gloam {
namespace {

/// Qt's GUI acts on these itself. It takes each with one dash or two.
QStringList withoutQtOptions(const QStringList& arguments)
{
    static const QRegularExpression takesValue(
        "^--?(platform(pluginpath|theme)?|plugin|qwindow(geometry|icon|title)|session|style(sheet)?|"
        "display|geometry|icon|name|title|visual)$");
    static const QRegularExpression standsAlone("^--?(reverse|widgetcount|(style|stylesheet|qmljsdebugger)=.*)$");
    QStringList kept;
    std::ptrdiff_t at = 0;
    for (; at < arguments.size() && arguments[at] != "--"; ++at) {
        if (arguments[at].contains(takesValue) && at + 1 < arguments.size())
            ++at;
        else if (!arguments[at].contains(standsAlone))
            kept.append(arguments[at]);
    }
    return kept + arguments.mid(at);
}

/// The arguments, understood. Making one throws an Error if they are used wrongly.
class CommandLine {
    GLOAM_TRANSLATION_CONTEXT(CommandLine)

public:
    CommandLine(const QStringList& given, const Windows& windows)
        : m_commands{windowCommand({}, tr("Opens the editor."), windows.edit),
                     windowCommand("play", tr("Opens the game."), windows.play),
                     convertCommand(),
                     renderCommand(),
                     visibleCommand(),
                     simulateCommand(),
                     patternCommand(),
                     checkCommand(),
                     solveCommand(),
                     rateCommand(),
                     mazeCommand()}
    {
        QStringList arguments = withoutQtOptions(given);
        m_command = takeCommand(arguments);
        addOptions(m_parser, m_command.options + commonOptions());
        if (!m_parser.parse(arguments))
            refuse(fromQt(m_parser.errorText()));
        if (!isOnlyAsking())
            checkUsage();
    }

    bool opensWindow() const { return !isOnlyAsking() && isForWindow(); }

    ExitStatus run(std::ostream& results, std::ostream& messages) const
    {
        const Invocation invocation(m_parser, results, messages);
        if (isOnlyAsking()) {
            invocation.print(answer());
            return ExitStatus::Fine;
        }
        if (const std::optional<int> threads = invocation.integer("threads", 1, 1024))
            setThreadCount(*threads);
        return m_command.run(invocation);
    }

private:
    static Command windowCommand(const std::string& name, const std::string& summary,
                                 const std::function<void(const QString&)>& open)
    {
        return {name, {"[LEVEL]"}, summary, {}, [open](const Invocation& invocation) {
                    open(toQt(resolvedGameName(invocation.operands().value(0))));
                    return ExitStatus::Fine;
                }};
    }

    static void addOptions(QCommandLineParser& parser, const List<Option>& options)
    {
        for (const Option& option : options) {
            const QStringList names = option.name == "help" ? QStringList{"help", "h"} : QStringList{toQt(option.name)};
            parser.addOption(QCommandLineOption(names, toQt(option.help), toQt(option.value)));
        }
    }

    /// Removes the first word that is no option, if it names a command. Otherwise the editor is meant.
    Command takeCommand(QStringList& arguments) const
    {
        QCommandLineParser parser;
        parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
        addOptions(parser, commonOptions());
        parser.parse(arguments);
        const QStringList words = parser.positionalArguments();
        const auto found = std::ranges::find(m_commands, fromQt(words.value(0)), &Command::name);
        if (found == m_commands.end() || found->name.empty())
            return m_commands.first();
        arguments.removeAt(arguments.size() - words.size());
        return *found;
    }

    void checkUsage() const
    {
        const Strings given = fromQt(m_parser.positionalArguments());
        const Strings& wanted = m_command.operands;
        if (isForWindow() && !given.isEmpty() && !QFileInfo::exists(toQt(resolvedGameName(given.first()))))
            throw Error(m_command.name.empty() ? tr("there is no such file or command; see \"gloam --help\"")
                                               : tr("there is no such file"),
                        {}, given.first());
        if (given.size() < wanted.size() && !wanted[given.size()].starts_with('['))
            refuse(tr("%1 is missing").arg(wanted[given.size()]));
        if (given.size() > wanted.size() && !wanted.last().ends_with("..."))
            refuse(tr("\"%1\" is one argument too many").arg(given[wanted.size()]));
        for (const Option& option : m_command.options) {
            if (option.isRequired && !m_parser.isSet(toQt(option.name)))
                refuse(tr("%1 is missing").arg("--" + option.name));
        }
    }

    [[noreturn]] void refuse(const std::string& cause) const
    {
        throw Error(cause + '\n' + tr("Usage: %1").arg(synopsisOf(m_command)));
    }

    std::string answer() const
    {
        if (m_parser.isSet("version"))
            return "gloam " GLOAM_VERSION "\n";
        return m_command.name.empty() ? helpFor(m_commands) : helpFor(m_command);
    }

    bool isOnlyAsking() const { return m_parser.isSet("help") || m_parser.isSet("version"); }
    bool isForWindow() const { return m_command.name.empty() || m_command.name == "play"; }

    List<Command> m_commands;
    Command m_command;
    QCommandLineParser m_parser;
};

} // namespace

bool needsDisplay(const QStringList& arguments)
{
    try {
        return CommandLine(arguments, {}).opensWindow();
    } catch (const Error&) {
        return false; // runCommandLine() will report it
    }
}

void runWithoutDisplay()
{
    // Windows' own platform needs no desktop, and only it knows the fonts there.
    qputenv("QT_QPA_PLATFORM", QSysInfo::productType() == "windows" ? "windows" : "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // the GTK theme would still look for a display
    // Qt complains at start-up if there is no desktop session's folder, though no command uses one.
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith("QStandardPaths:"))
                usual(type, context, message);
        });
}

void connectToDisplay(const std::function<void()>& makeApplication, void (*refuse)(const QString& cause))
{
    // Qt warns of the cause, and then aborts with the advice to reinstall. So warnings wait until it has started.
    static QStringList warnings;
    static decltype(refuse) onFatal = nullptr;
    onFatal = refuse;
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
            if (!message.startsWith("QStandardPaths:"))
                warnings.append(message.trimmed());
            if (type == QtFatalMsg)
                onFatal(warnings.first());
        });
    makeApplication();
    qInstallMessageHandler(usual);
    for (const QString& warning : std::exchange(warnings, {}))
        qWarning().noquote() << warning;
}

int runCommandLine(const QStringList& arguments, const Windows& windows, std::ostream& results, std::ostream& messages)
{
    try {
        return int(CommandLine(arguments, windows).run(results, messages));
    } catch (const std::exception&) {
        messages << "gloam: " << failureMessage() << '\n';
        return int(ExitStatus::Failed);
    }
}

} // namespace gloam
