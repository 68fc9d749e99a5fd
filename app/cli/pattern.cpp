#include "app/cli/commands.h"
#include "app/cli/fire_report.h"
#include "core/authoring/exchange/open_level.h"
#include "core/barrage/barrage.h"
#include "core/base/limits.h"
#include "core/base/translate.h"
#include "core/files/json_writer.h"
#include "core/files/naming_file.h"
#include "core/files/pattern_file.h"

namespace gloam {
namespace {

class PatternCommand {
    GLOAM_TRANSLATION_CONTEXT(PatternCommand)

public:
    static Command describe()
    {
        return {"pattern",
                {"FILE"},
                tr("Runs a pattern or BulletML file from (0, 0), with no arena."),
                {{"ticks", "N", tr("How many ticks to run."), true},
                 {"rank", "R", tr("The rank, from 0 to 1. By default it follows the difficulty.")},
                 {"target", "X,Y", tr("Where the player is. The default is 0,300.")},
                 {"rand", "V", tr("A value from 0 to 1 to use for every random number.")},
                 {"bullets", {}, tr("List the place of each bullet and laser.")},
                 difficultyOption(),
                 seedOption()},
                run};
    }

private:
    static ExitStatus run(const Invocation& invocation)
    {
        const std::string path = invocation.operands().first();
        const int ticks = *invocation.integer("ticks", 0, limits::ticks);
        Tuning tuning = Tuning::of(invocation.difficulty().value_or(Difficulty::Normal));
        tuning.rank = invocation.number("rank", 0, 1).value_or(tuning.rank);
        tuning.fixedRandom = invocation.number("rand", 0, 1);
        const Surroundings surroundings{.player = (Points{{0, 300}} + invocation.points("target")).last()};

        Warnings warnings;
        const PatternFile file = openPattern(path, warnings);
        invocation.warn(warnings, path);
        Barrage barrage(file.patterns, tuning, invocation.seed().value_or(1));
        namingFile(path, [&] {
            barrage.start(file.main, {}, {0, 0});
            while (barrage.tick() < ticks)
                barrage.step(surroundings);
        });
        invocation.warn(barrage.warnings(), path);

        JsonWriter json;
        json.beginObject().member("ticks", ticks);
        writeFire(barrage, invocation.has("bullets"), json);
        invocation.print(json.end().document());
        return ExitStatus::Fine;
    }
};

} // namespace

Command patternCommand()
{
    return PatternCommand::describe();
}

} // namespace gloam
