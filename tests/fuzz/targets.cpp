#include "tests/fuzz/targets.h"

#include "core/authoring/audio/audio_mixer.h"
#include "core/authoring/exchange/open_level.h"
#include "core/authoring/exchange/picture/tracing.h"
#include "core/authoring/exchange/svg.h"
#include "core/authoring/exchange/tiled/tiled.h"
#include "core/authoring/qt/conversions.h"
#include "core/files/game_file.h"
#include "core/files/json.h"
#include "core/files/replay_file.h"
#include "core/files/script_completion.h"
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

/// Mends bad UTF-8, which no file or text box can hold.
std::string asTyped(const std::string& input)
{
    return fromQt(toQt(input));
}

void exerciseExpression(const std::string& input)
{
    const Expression expression{asTyped(input)};
    checkExpression(expression, {"n", "i", "tick"});
    exerciseLevel(
        arenaWith({.angle = expression, .speed = expression, .radius = expression, .walls = WallResponse::Bounce}));
}

/// Once as it is opened, and once with choices that follow from its length.
void exercisePicture(const std::string& input)
{
    const Picture picture(input);
    constexpr std::int64_t mostPixels = 1 << 22; // a larger one is only slower
    if (picture.size().area() > mostPixels)
        return;
    exerciseLevel(openLevel(input, "picture").level);
    const int dice = int(input.size());
    Level level = tracePicture(picture, {.ink = InkTone(dice % 2),
                                         .threshold = 100 + dice % 57,
                                         .simplification = dice % 7,
                                         .speck = dice % 3,
                                         .showsPicture = true})
                      .level;
    assignMissingIds(level);
    exerciseLevel(level);
}

/// A game's own file, whose levels are not opened, or a pack.
void exerciseGame(const std::string& input)
{
    const auto fromText = [](auto fromJson) {
        return [fromJson](const std::string& text, Warnings& warnings) {
            return fromJson(JsonDocument(text).root(), warnings);
        };
    };
    Warnings warnings;
    const JsonDocument document(input);
    if (!isOfKind(document.root(), packFileKind)) {
        requireRoundTrip(gameFromJson(document.root(), warnings), gameToJson, fromText(gameFromJson));
        return;
    }
    const Pack pack = packFromJson(document.root(), warnings);
    requireRoundTrip(pack, packToJson, fromText(packFromJson));
    for (const auto& [file, level] : pack.levels) {
        exerciseLevel(level);
        for (const Replay& win : pack.wins.value(file))
            playAndDraw(level, win);
    }
}

void exerciseScript(const std::string& input)
{
    const std::string text = asTyped(input);
    completionsAfter(text, {}, false);
    const ParsedScript script = scriptFromText(text);
    checkScript(script);
    requireRoundTrip(
        script.pattern, [](const Pattern& pattern) { return scriptToText(pattern, 40); },
        [](const std::string& saved, Warnings&) { return scriptFromText(saved).pattern; });
    Level level = arenaWith({});
    level.patterns["fuzz"] = script.pattern;
    exerciseLevel(level);
}

void exerciseSound(const std::string& input)
{
    const DecodedSound sound = decodeSound(Audio(input));
    sound.peaks(16);
    AudioMixer mixer;
    mixer.playEffect(sound, 1);
    mixer.playMusic(sound, 1, sound.seconds() / 2, 0.01);
    std::vector<Stereo<float>> output(frameRate / 4);
    mixer.addTo(output);
}

} // namespace

bool exercise(const std::string& target, const std::string& input)
{
    static const std::map<std::string, void (*)(const std::string&)> targets{
        {"level", exerciseAnyFile}, {"bulletml", exerciseAnyFile}, {"tiled", exerciseAnyFile},
        {"uvtt", exerciseAnyFile},  {"replay", exerciseReplay},    {"expression", exerciseExpression},
        {"art", exerciseAnyFile},   {"picture", exercisePicture},  {"game", exerciseGame},
        {"script", exerciseScript}, {"sound", exerciseSound}};
    try {
        targets.at(target)(input);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace gloam::test
