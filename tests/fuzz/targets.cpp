#include "tests/fuzz/targets.h"

#include "core/authoring/exchange/open_level.h"
#include "core/authoring/exchange/svg.h"
#include "core/authoring/exchange/tiled/tiled.h"
#include "core/authoring/qt/conversions.h"
#include "core/files/replay_file.h"
#include "core/level/indexing.h"
#include "core/pattern/expression.h"
#include "core/render/renderer.h"
#include "tests/support/level_of.h"

#include <map>
#include <stdexcept>

namespace gloam::test {
namespace {

template <class T, class Save, class Open> void requireRoundTrip(const T& value, Save save, Open open)
{
    try {
        Warnings warnings;
        if (open(save(value), warnings) != value)
            throw std::logic_error("it changed by being saved");
    } catch (const Error& error) {
        throw std::logic_error(std::string("it does not open again: ") + error.what());
    }
}

void playAndDraw(const Level& level, const Replay& replay)
{
    constexpr int ticks = 12;
    Playback playback(level, indexWalls(level), replay);
    Renderer renderer;
    const Camera camera = Camera::fitting(level.arena(), {96, 64});
    for (int tick = 1; tick <= ticks; ++tick) {
        playback.step();
        if (tick == 1 || tick == ticks)
            renderer.draw(playback.world(), camera);
    }
}

void exerciseLevel(const Level& level)
{
    requireRoundTrip(level, levelToJson, levelFromJson);
    playAndDraw(level, {.input = {{0, {Control::Right | Control::Down, 45}}}});
}

/// The kind is told by content, so the corpus decides which reader a fuzzer explores.
void exerciseAnyFile(const std::string& input)
{
    const Level level = openLevel(input, GLOAM_SOURCE_DIR "/tests/fuzz/templates/map").level;
    exerciseLevel(level);
    Warnings warnings;
    levelToSvg(level, warnings);
    openLevel(levelToTiledJson(level), {});
}

/// A player, a wall, and an emitter that runs `step` on each tick.
Level arenaWith(const Step& step)
{
    const Step loop{.kind = StepKind::Repeat, .steps = {step, {.kind = StepKind::Wait, .ticks = {"1"}}}};
    return test::levelOf({.size = {200, 200}}, {.walls = {{{.id = 1}, {{20, 90}, {120, 110}}}},
                                                .tokens = {{{.id = 2}, TokenKind::Player, {100, 150}}},
                                                .emitters = {{{.id = 3}, {100, 50}, "fuzz"}},
                                                .patterns = {{"fuzz", {.params = {{"n", {"3"}}}, .steps = {loop}}}}});
}

void exerciseReplay(const std::string& input)
{
    Warnings warnings;
    const Replay replay = replayFromJson(input, warnings);
    requireRoundTrip(replay, replayToJson, replayFromJson);
    playAndDraw(arenaWith({.aim = Aim::Player}), replay);
}

void exerciseExpression(const std::string& input)
{
    const Expression expression{fromQt(toQt(input))}; // mends bad UTF-8, which no file or text box can hold

    checkExpression(expression, {"n", "i", "tick"});
    exerciseLevel(
        arenaWith({.angle = expression, .speed = expression, .radius = expression, .walls = WallResponse::Bounce}));
}

} // namespace

bool exercise(const std::string& target, const std::string& input)
{
    static const std::map<std::string, void (*)(const std::string&)> targets{
        {"level", exerciseAnyFile}, {"bulletml", exerciseAnyFile}, {"tiled", exerciseAnyFile},
        {"uvtt", exerciseAnyFile},  {"replay", exerciseReplay},    {"expression", exerciseExpression}};
    try {
        targets.at(target)(input);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace gloam::test
