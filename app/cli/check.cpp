#include "app/cli/commands.h"
#include "core/authoring/checks/problems.h"
#include "core/authoring/exchange/open_game.h"
#include "core/authoring/publish/shipped_games.h"
#include "core/base/number_text.h"
#include "core/base/translate.h"
#include "core/files/json_writer.h"
#include "core/files/naming_file.h"
#include "core/level/indexing.h"

namespace gloam {
namespace {

struct CheckedFile {
    std::string path;
    List<Problem> problems;
};

std::string problemsAsJson(const List<CheckedFile>& files)
{
    JsonWriter json;
    json.beginArray(JsonWriter::Layout::Lines);
    for (const auto& [path, problems] : files) {
        for (const Problem& problem : problems) {
            json.beginObject().member("file", path).member("code", problem.code);
            json.member("severity", keywordOf(problem.severity)).member("message", problem.message).key("at");
            (problem.at ? json.value(*problem.at) : json.raw("null")).end();
        }
    }
    return json.end().document();
}

std::string problemsAsText(const List<CheckedFile>& files)
{
    std::string text;
    for (const auto& [path, problems] : files) {
        if (problems.isEmpty())
            text += translate("Command", "%1: no problems").arg(path) + '\n';
        for (const Problem& problem : problems) {
            const std::string place =
                problem.at ? ' ' + roundedText(problem.at->x, 6) + ',' + roundedText(problem.at->y, 6) + ':'
                           : std::string();
            const std::string severity =
                problem.severity == Severity::Error ? translate("Command", "error") : translate("Command", "warning");
            text += Message{"%1:%2 %3: %4 [%5]\n"}.arg(path, place, severity, problem.message, problem.code);
        }
    }
    return text;
}

/// A level, or each level of a game.
List<CheckedFile> checked(const std::string& path, const Invocation& invocation)
{
    const OpenedGame opened = openGame(path);
    invocation.warn(opened.warnings, path);
    if (opened.pack.game.levels.isEmpty())
        return {{path, {{"no-levels", Severity::Error, translate("Publish", "The game has no levels.")}}}};

    List<CheckedFile> files;
    for (const std::string& file : withoutRepeats(opened.pack.game.levels)) {
        const std::string name = opened.source == GameSource::Level  ? path
                                 : opened.source == GameSource::Pack ? joined({path, file}, "/")
                                                                     : pathInGame(file, path);
        const Level level = opened.pack.levels.value(file);
        files.append({name, namingFile(name, [&] { return findProblems(level, indexWalls(level)).problems; })});
    }
    return files;
}

ExitStatus runCheck(const Invocation& invocation)
{
    List<CheckedFile> files;
    for (const std::string& path : invocation.operands())
        files += checked(resolvedGameName(path), invocation);
    const bool hasError = std::ranges::any_of(files, [](const CheckedFile& file) {
        return std::ranges::count(file.problems, Severity::Error, &Problem::severity) > 0;
    });
    invocation.print(invocation.has("json") ? problemsAsJson(files) : problemsAsText(files));
    return hasError ? ExitStatus::FallsShort : ExitStatus::Fine;
}

} // namespace

Command checkCommand()
{
    return {"check",
            {"LEVEL..."},
            translate("Command", "Lists the problems of levels or games, such as an exit out of reach."),
            {{"json", {}, translate("Command", "Prints them as JSON.")}},
            runCheck};
}

} // namespace gloam
