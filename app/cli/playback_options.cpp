#include "app/cli/playback_options.h"

#include "core/base/translate.h"
#include "core/files/migration.h"
#include "core/files/naming_file.h"
#include "core/files/replay_file.h"
#include "core/level/indexing.h"

namespace gloam {

List<Option> playbackOptions()
{
    return {{"replay", "FILE", translate("Command", "Takes the input, difficulty and seed from a replay.")},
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
    return namingFile(path, [&] { return Playback(level, indexWalls(level), replay); });
}

} // namespace gloam
