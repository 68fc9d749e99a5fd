// Plays a replay and describes the run, in the same code natively and as WebAssembly.
#pragma once

#include "core/base/files.h"
#include "core/files/json_writer.h"
#include "core/files/level_file.h"
#include "core/files/replay_file.h"
#include "core/level/indexing.h"
#include "core/render/renderer.h"
#include "core/sim/hasher.h"
#include "core/sim/replays/level_hash.h"

namespace gloam::test {

struct Playthrough {
    Playthrough(const std::string& levelPath, const std::string& replayPath)
    {
        Warnings warnings;
        const Level level = levelFromJson(readTextFile(levelPath), warnings);
        Playback playback(level, indexWalls(level), openReplay(replayPath, warnings));
        Hasher everyTick;
        while (!playback.isFinished()) {
            playback.step();
            everyTick.add(playback.world().hash());
        }

        const World& world = playback.world();
        const Player& player = *world.player();
        JsonWriter json;
        json.beginObject().member("ticks", world.tick()).member("outcome", keywordOf(world.outcome()));
        json.member("at", player.at).member("health", player.health);
        json.member("graze", player.graze).member("score", player.score);
        json.member("every_tick", hashText(everyTick.result())).member("level", hashText(hashOf(level)));
        json.member("saved_level", hashText(Hasher().add(levelToJson(level)).result()));
        result = json.end().document();

        const Image image = Renderer().draw(world, Camera::fitting(world.view(), {480, 320}));
        for (int y = 0; y < image.height(); ++y)
            lastFrame.append(reinterpret_cast<const char*>(image.row(y)), image.width() * sizeof(Pixel));
    }

    std::string result;
    std::string lastFrame; // the bytes of its pixels
};

} // namespace gloam::test
