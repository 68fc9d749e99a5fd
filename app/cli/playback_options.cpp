#include "app/cli/playback_options.h"

#include "core/base/limits.h"
#include "core/base/translate.h"
#include "core/files/migration.h"
#include "core/files/naming_file.h"
#include "core/files/replay_file.h"
#include "core/level/indexing.h"

namespace gloam {

Option fromOption()
{
    return {"from", "NAME", translate("Command", "Starts as the phase of that name begins.")};
}

std::optional<PhaseStart> phaseStartOf(const Invocation& invocation, const Level& level)
{
    const std::optional<std::string> name = invocation.text("from");
    return name ? std::optional(phaseNamed(level, *name)) : std::nullopt;
}

List<Option> playbackOptions()
{
    return {{"replay", "FILE", translate("Command", "Takes the input, difficulty and seed from a replay.")},
            fromOption(),
            difficultyOption(),
            seedOption()};
}

Playback playbackOf(const Invocation& invocation, const std::string& path)
{
    Replay replay;
    if (const std::optional<std::string> replayPath = invocation.text("replay")) {
        Warnings warnings;
        replay = openReplay(*replayPath, warnings);
        invocation.warn(warnings, *replayPath);
    }
    replay.options.difficulty = invocation.difficulty().value_or(replay.options.difficulty);
    replay.options.seed = invocation.seed().value_or(replay.options.seed);
    const Level level = replay.levelHash ? withAncestry(invocation.level(path)) : invocation.level(path);
    return namingFile(path, [&] {
        if (invocation.has("from"))
            replay.options.from = phaseStartOf(invocation, level);
        return Playback(level, indexWalls(level), replay);
    });
}

List<Option> challengeOptions()
{
    return {difficultyOption(),
            seedOption(),
            fromOption(),
            {"alone", {}, translate("Command", "With --from, plays that phase alone: its end is the win.")},
            {"ticks", "N",
             translate("Command", "Lasting N ticks is a win too; %1 if the level is endless.")
                 .arg(Challenge::endlessTicks)}};
}

Challenge challengeOf(const Invocation& invocation, const Level& level)
{
    if (invocation.has("alone") && !invocation.has("from"))
        throw Error(translate("Command", "--alone needs --from, to name the phase"));
    Challenge challenge;
    challenge.difficulty = invocation.difficulty().value_or(challenge.difficulty);
    challenge.seed = invocation.seed().value_or(challenge.seed);
    challenge.ticks = invocation.integer("ticks", 1, limits::ticks);
    challenge.from = phaseStartOf(invocation, level);
    if (challenge.from)
        challenge.from->isAlone = invocation.has("alone");
    return challenge;
}

} // namespace gloam
