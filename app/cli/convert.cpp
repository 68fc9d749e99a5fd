#include "app/cli/commands.h"

#include "app/cli/convert_game.h"
#include "app/cli/convert_import.h"
#include "core/authoring/exchange/export.h"
#include "core/base/translate.h"
#include "core/level/indexing.h"
#include "core/render/renderer.h"
#include "core/sim/world.h"

namespace gloam {

void exportTo(const std::string& path, const Level& level, const Invocation& invocation)
{
    const auto draw = [](const Level& shown, Lighting lighting) {
        return drawArena(World(shown, indexWalls(shown)), 1, lighting == Lighting::Lit ? Shading::Lit : Shading::Unlit);
    };
    invocation.warn(exportLevel(level, path, draw), path);
}

Command convertCommand()
{
    return {"convert",
            {"IN", "OUT"},
            translate("Command", "Turns any supported file into the format of OUT's extension."),
            gameOptions() + importOptions(),
            [](const Invocation& invocation) {
                const std::string out = invocation.operands()[1];
                if (const std::optional<GameFormat> format = gameFormatOf(out)) {
                    refuseImportOptions(invocation);
                    convertGame(*format, invocation);
                } else {
                    const OpenedLevel opened = importWithOptions(invocation);
                    exportTo(out, opened.level, invocation);
                    printGuesses(opened, invocation);
                }
                return ExitStatus::Fine;
            }};
}

} // namespace gloam
