#include "app/cli/commands.h"
#include "core/authoring/checks/problems.h"
#include "core/files/json_writer.h"
#include "core/files/naming_file.h"
#include "core/level/indexing.h"

namespace gloam {
namespace {

struct CheckedFile {
    QString path;
    QList<Problem> problems;
};

QByteArray problemsAsJson(const QList<CheckedFile>& files)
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

QByteArray problemsAsText(const QList<CheckedFile>& files)
{
    QString text;
    for (const auto& [path, problems] : files) {
        if (problems.isEmpty())
            text += QCoreApplication::translate("Command", "%1: no problems").arg(path) + '\n';
        for (const Problem& problem : problems) {
            const QString place =
                problem.at ? QStringLiteral(" %1,%2:").arg(problem.at->x).arg(problem.at->y) : QString();
            const QString severity = problem.severity == Severity::Error
                                         ? QCoreApplication::translate("Command", "error")
                                         : QCoreApplication::translate("Command", "warning");
            text += QStringLiteral("%1:%2 %3: %4 [%5]\n").arg(path, place, severity, problem.message, problem.code);
        }
    }
    return text.toUtf8();
}

ExitStatus runCheck(const Invocation& invocation)
{
    QList<CheckedFile> files;
    bool hasError = false;
    for (const QString& path : invocation.operands()) {
        const Level level = invocation.level(path);
        const QList<Problem> problems =
            namingFile(path, [&] { return findProblems(level, indexWalls(level)).problems; });
        hasError |= std::ranges::count(problems, Severity::Error, &Problem::severity) > 0;
        files.append({path, problems});
    }
    invocation.print(invocation.has("json") ? problemsAsJson(files) : problemsAsText(files));
    return hasError ? ExitStatus::FallsShort : ExitStatus::Fine;
}

} // namespace

Command checkCommand()
{
    return {"check",
            {"LEVEL..."},
            QCoreApplication::translate("Command", "Lists the problems of levels, such as an exit out of reach."),
            {{"json", {}, QCoreApplication::translate("Command", "Prints them as JSON.")}},
            runCheck};
}

} // namespace gloam
