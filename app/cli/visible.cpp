#include "app/cli/commands.h"
#include "core/base/limits.h"
#include "core/base/translate.h"
#include "core/files/json_writer.h"
#include "core/files/naming_file.h"
#include "core/geometry/shapes/segment.h"
#include "core/level/indexing.h"
#include "core/sim/world.h"

namespace gloam {
namespace {

ExitStatus runVisible(const Invocation& invocation)
{
    const Points eyes = invocation.points("from");
    const std::optional<double> radius = invocation.number("radius", 0, limits::coordinate);
    const std::string path = invocation.operands().first();
    const int tick = invocation.integer("tick", 0, limits::ticks).value_or(0);
    const World world = namingFile(path, [&] {
        const Level level = invocation.level(path);
        World run(level, indexWalls(level));
        while (run.tick() < tick && run.outcome() == Outcome::Playing)
            run.step();
        return run;
    });
    const Obstacles walls = world.obstacles();

    JsonWriter json;
    json.beginArray(JsonWriter::Layout::Lines);
    for (const Vec2 eye : eyes) {
        const Points seen = radius ? cutToDisc(walls.visibility(eye, *radius), eye, *radius) : walls.visibility(eye);
        json.beginObject().member("from", eye).member("area", areaOf(seen)).member("polygon", seen).end();
    }
    invocation.print(json.end().document());
    return ExitStatus::Fine;
}

} // namespace

Command visibleCommand()
{
    return {"visible",
            {"LEVEL"},
            translate("Command", "Prints the outline of what a light would reach."),
            {{"from", "X,Y", translate("Command", "Where the light is. Repeat it for more places."), true},
             {"radius", "R", translate("Command", "Cuts the outline to a disc of R pixels.")},
             {"tick", "N", translate("Command", "Looks after N ticks with no input. The default is 0.")}},
            runVisible};
}

} // namespace gloam
