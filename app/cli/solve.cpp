#include "app/cli/commands.h"
#include "app/cli/playback_options.h"
#include "core/authoring/solver/solver.h"
#include "core/base/limits.h"
#include "core/base/translate.h"
#include "core/files/json_writer.h"
#include "core/files/naming_file.h"
#include "core/files/replay_file.h"
#include "core/level/indexing.h"

namespace gloam {
namespace {

Challenge challengeFrom(const Invocation& invocation)
{
    if (invocation.has("alone") && !invocation.has("from"))
        throw Error(translate("Command", "--alone needs --from, to name the phase"));
    Challenge challenge;
    challenge.difficulty = invocation.difficulty().value_or(challenge.difficulty);
    challenge.seed = invocation.seed().value_or(challenge.seed);
    challenge.ticks = invocation.integer("ticks", 1, limits::ticks);
    challenge.isHuman = invocation.has("human");
    challenge.seconds = invocation.number("seconds", 0.001, 1e6).value_or(challenge.seconds);
    return challenge;
}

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
    Challenge challenge = challengeFrom(invocation);
    const std::string path = invocation.operands().first();
    const Solution solution = namingFile(path, [&] {
        const Level level = invocation.level(path);
        challenge.from = phaseStartOf(invocation, level);
        if (challenge.from)
            challenge.from->isAlone = invocation.has("alone");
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
    return {
        "solve",
        {"LEVEL"},
        translate("Command", "Looks for a way to win without a hit."),
        {difficultyOption(),
         seedOption(),
         fromOption(),
         {"alone", {}, translate("Command", "With --from, solves that phase alone: its end is the win.")},
         {"ticks", "N",
          translate("Command", "Lasting N ticks is a win too; %1 if the level is endless.")
              .arg(Challenge::endlessTicks)},
         {"human",
          {},
          translate("Command", "Keeps %1 pixels from bullets, and holds each input for %2 ticks.")
              .arg(Challenge::humanMargin, Challenge::humanHold)},
         {"seconds", "N", translate("Command", "Gives up after N seconds; %1 by default.").arg(Challenge().seconds)},
         {"save", "REPLAY", translate("Command", "Saves the route, or else the furthest attempt.")}},
        runSolve};
}

} // namespace gloam
