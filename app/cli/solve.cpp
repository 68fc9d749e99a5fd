#include "app/cli/commands.h"
#include "app/cli/playback_options.h"
#include "core/authoring/solver/solver.h"
#include "core/base/translate.h"
#include "core/files/json_writer.h"
#include "core/files/naming_file.h"
#include "core/files/replay_file.h"
#include "core/level/indexing.h"

namespace gloam {
namespace {

std::string solutionToJson(const Solution& solution)
{
    const auto hundredths = [](double number) { return std::round(number * 100) / 100; };
    JsonWriter json;
    json.beginObject().member("verdict", keywordOf(solution.verdict)).member("reason", solution.reason);
    json.member("ticks", *solution.replay.ticks).member("at", solution.end);
    if (solution.trap)
        json.key("trap").beginObject().member("tick", solution.trap->tick).member("at", solution.trap->at).end();
    if (const std::optional<float> tightest = solution.tightestClearance())
        json.member("clearance", hundredths(*tightest));
    if (solution.verdict == Verdict::Clear)
        json.member("most_bullets", solution.mostBullets);
    return json.member("seconds", hundredths(solution.seconds)).end().document();
}

ExitStatus runSolve(const Invocation& invocation)
{
    const std::string path = invocation.operands().first();
    const Solution solution = namingFile(path, [&] {
        const Level level = invocation.level(path);
        Challenge challenge = challengeOf(invocation, level);
        challenge.isHuman = invocation.has("human");
        challenge.seconds = invocation.number("seconds", 0.001, 1e6).value_or(challenge.seconds);
        Progress progress;
        return solve(level, indexWalls(level), challenge, progress);
    });
    if (const std::optional<std::string> replayPath = invocation.text("save"))
        saveReplay(solution.replay, *replayPath);
    invocation.print(solutionToJson(solution));
    return solution.verdict == Verdict::Clear ? ExitStatus::Fine : ExitStatus::FallsShort;
}

} // namespace

Command solveCommand()
{
    const List<Option> own{
        {"human",
         {},
         translate("Command", "Keeps %1 pixels from bullets, and holds each input for %2 ticks.")
             .arg(Challenge::humanMargin, Challenge::humanHold)},
        {"seconds", "N", translate("Command", "Gives up after N seconds; %1 by default.").arg(Challenge().seconds)},
        {"save", "REPLAY", translate("Command", "Saves the route, or else the furthest attempt.")}};
    return {"solve",
            {"LEVEL"},
            translate("Command", "Looks for a way to win without a hit."),
            challengeOptions() + own,
            runSolve};
}

} // namespace gloam
