#include "app/cli/export_to.h"

#include "core/authoring/exchange/export.h"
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

} // namespace gloam
