#include "app/cli/commands.h"
#include "core/formats/export.h"
#include "core/level/indexing.h"
#include "core/render/renderer.h"
#include "core/sim/world.h"

namespace gloam {
namespace {

QImage drawForConvert(const Level& level, Lighting lighting)
{
    return drawArena(World(level, indexWalls(level)), 1, lighting == Lighting::Lit ? Shading::Lit : Shading::Unlit);
}

ExitStatus runConvert(const Invocation& invocation)
{
    const Level level = invocation.level(invocation.operands()[0]);
    const QString out = invocation.operands()[1];
    invocation.warn(exportLevel(level, out, drawForConvert), out);
    return ExitStatus::Fine;
}

} // namespace

Command convertCommand()
{
    return {"convert",
            {"IN", "OUT"},
            QCoreApplication::translate("Command", "Turns any supported file into the format of OUT's extension."),
            {},
            runConvert};
}

} // namespace gloam
