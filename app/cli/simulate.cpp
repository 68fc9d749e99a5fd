#include "app/cli/commands.h"
#include "app/cli/fire_report.h"
#include "app/cli/playback_options.h"
#include "core/barrage/barrage.h"
#include "core/base/limits.h"
#include "core/base/translate.h"
#include "core/files/json_writer.h"
#include "core/files/naming_file.h"
#include "core/files/replay_file.h"

namespace gloam {
namespace {

std::string simulationReport(const World& world, bool listsBullets)
{
    JsonWriter json;
    json.beginObject().member("ticks", world.tick()).member("outcome", keywordOf(world.outcome()));
    json.member("hash", hashText(world.hash())).key("player");
    if (const Player* player = world.player()) {
        json.beginObject().member("at", player->at).member("health", player->health);
        json.member("graze", player->graze).member("score", player->score);
        json.member("hits", player->hits).member("deaths", player->deaths).member("bombs", player->bombs).end();
    } else {
        json.raw("null");
    }
    json.key("boss");
    if (const Enemy* boss = world.boss()) {
        json.beginObject().member("phase", boss->currentPhase() ? boss->currentPhase()->name : std::string());
        json.member("health", boss->healthLeft()).end();
    } else {
        json.raw("null");
    }
    json.key("signals").beginObject();
    for (const auto& [name, value] : world.signals().named)
        json.member(name, value);
    json.end();
    writeFire(world.barrage(), listsBullets, json);
    return json.end().document();
}

ExitStatus runSimulate(const Invocation& invocation)
{
    const int ticks = *invocation.integer("ticks", 0, limits::ticks);
    const std::string path = invocation.operands().first();
    Playback playback = playbackOf(invocation, path);
    namingFile(path, [&] { playback.runTo(ticks); });
    const World& world = playback.world();
    invocation.warn(world.warnings(), path);
    invocation.print(simulationReport(world, invocation.has("bullets")));
    return ExitStatus::Fine;
}

} // namespace

Command simulateCommand()
{
    const List<Option> options{
        {"ticks", "N", translate("Command", "Plays N ticks, or until the run is won or lost."), true},
        {"bullets", {}, translate("Command", "Also prints where each bullet and laser is.")}};
    return {"simulate",
            {"LEVEL"},
            translate("Command", "Plays a level with no window, and prints how it stands."),
            options + playbackOptions(),
            runSimulate};
}

} // namespace gloam
