#include "app/cli/convert_game.h"

#include "core/authoring/exchange/open_game.h"
#include "core/authoring/publish/shipped_games.h"
#include "core/base/translate.h"
#include "core/files/naming_file.h"

namespace gloam {

List<Option> gameOptions()
{
    return {{"hints", {}, translate("Command", "Puts the solver's wins in a page or a pack, for players to watch.")},
            {"seconds", "N", translate("Command", "Gives up each hint after N seconds.")},
            {"force", {}, translate("Command", "Writes a page even if the game cannot be played through.")}};
}

void convertGame(GameFormat format, const Invocation& invocation)
{
    const std::string path = invocation.operands()[0];
    const double seconds = invocation.number("seconds", 0.001, 1e6).value_or(Challenge().seconds);
    OpenedGame opened = openGame(resolvedGameName(path));
    invocation.warn(opened.warnings, path);

    Progress progress;
    namingFile(path, [&] {
        // A pack is also how unfinished work is passed on.
        const Strings reasons = whyUnplayable(opened.pack, progress);
        if (!reasons.isEmpty() && format == GameFormat::Page && !invocation.has("force"))
            throw Error(translate("Command", "it cannot be played through; --force exports it all the same") + '\n' +
                        joined(reasons, "\n"));
        invocation.warn(reasons, path);
        if (invocation.has("hints"))
            invocation.warn(addWins(opened.pack, progress, seconds), path);
    });
    exportGame(opened.pack, format, invocation.operands()[1]);
}

} // namespace gloam
