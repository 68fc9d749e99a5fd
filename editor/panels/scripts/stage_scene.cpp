#include "editor/panels/scripts/stage_scene.h"

#include "core/base/palette.h"
#include "core/pattern/expression.h"

namespace gloam {
namespace {

/// Of those that `isWanted` takes, one that is selected, or else the first. Null if it takes none.
template <class T> const T* preferSelected(const List<T>& objects, const List<Id>& selected, const auto& isWanted)
{
    const T* found = nullptr;
    for (const T& object : objects) {
        if (isWanted(object) && (!found || selected.contains(object.id)))
            found = &object;
    }
    return found;
}

Vec2 usualFiringPlace(const Level& level)
{
    return {level.size.x / 2, level.size.y / 4};
}

/// The wave that sends `enemy`, as one of a single enemy that comes at once.
Wave loneWaveOf(const std::string& enemy, const Level& level, const List<Id>& selected)
{
    const Wave* sender = preferSelected(level.waves, selected, [&](const Wave& wave) { return wave.enemy == enemy; });
    if (!sender)
        return {.at = usualFiringPlace(level), .enemy = enemy};
    return {.at = sender->at,
            .enemy = enemy,
            .entry = sender->entry,
            .path = sender->path,
            .smooth = sender->smooth,
            .loop = sender->loop,
            .region = sender->region,
            .direction = sender->direction};
}

/// An emitter that fires as `step` does for the enemy of `wave`, once that has taken the steps of `past`.
Emitter emitterForStep(const Step& step, const Wave& wave, const List<Phase>& past, Vec2 arena)
{
    Level level{.size = arena};
    level.waves = {wave};
    level.enemies[wave.enemy].phases = past;
    Emitter emitter{.at = placeAt(level, {0, int(past.size())}), .pattern = step.pattern, .direction = wave.direction};
    if (step.kind == StepKind::Start)
        emitter.direction = constantOf(step.direction).value_or(wave.direction);
    for (const auto& [name, value] : step.params) {
        if (standsAlone(value))
            emitter.params[name] = value;
    }
    return emitter;
}

std::optional<Emitter> gunOfEnemy(const std::string& pattern, const Wave& wave, const Level& level)
{
    List<Phase> past;
    for (const EnemyType type = level.enemies.value(wave.enemy); const Phase& phase : type.phases) {
        past.append({});
        for (const Step& outer : phase.steps) {
            std::optional<Emitter> gun;
            const List<Step> branch{outer};
            forEachStep(branch, [&](const Step& step) {
                if (!gun && (step.kind == StepKind::Start || step.kind == StepKind::Call) && step.pattern == pattern)
                    gun = emitterForStep(step, wave, past, level.size);
            });
            if (gun)
                return gun;
            past.last().steps.append(outer);
        }
    }
    return {};
}

/// What fires `pattern` in the level, as an emitter that starts at once and never stops.
std::optional<Emitter> userOf(const std::string& pattern, const Level& level, const List<Id>& selected)
{
    const auto gunOf = [&](const Wave& wave) { return gunOfEnemy(pattern, wave, level); };
    const Wave* wave = preferSelected(level.waves, selected, gunOf);
    const Emitter* emitter =
        preferSelected(level.emitters, selected, [&](const Emitter& each) { return each.pattern == pattern; });
    if (wave && (!emitter || selected.contains(wave->id)))
        return gunOf(*wave);
    if (emitter)
        return Emitter{{.motion = emitter->motion}, emitter->at, pattern, emitter->params, emitter->direction};
    for (const std::string& enemy : level.enemies.keys()) {
        if (std::optional<Emitter> gun = gunOf(loneWaveOf(enemy, level, {})))
            return gun;
    }
    return {};
}

/// With the level's size, scripts, sprites and player, and nothing else.
Level bareStage(const Level& level)
{
    Level bare{.size = level.size, .ambient = {255, 255, 255}, .floor = palette::field};
    bare.rules.view = level.rules.view;
    bare.rules.power = level.rules.power;
    bare.patterns = level.patterns;
    bare.enemies = level.enemies;
    bare.sprites = level.sprites;
    if (const Token* player = findToken(level, TokenKind::Player))
        bare.tokens = {*player};
    return bare;
}

Controls controlsThatFire(const std::string& pattern, const Token* player)
{
    if (!player || pattern.empty())
        return {};
    if (player->shot == pattern)
        return Control::Fire;
    return player->bomb == pattern ? Control::Bomb : Controls();
}

} // namespace

StageScene sceneOf(const StageSubject& subject, const Level& level, const List<Id>& selected, bool isInLevel)
{
    StageScene scene{.level = isInLevel ? level : bareStage(level)};
    Level& stage = scene.level;
    stage.waves.clear();
    stage.emitters.clear();
    stage.rules.goal = Goal::Endless;
    stage.rules.laser = BeamAim::Off;
    stage.rules.bombs = 1;

    const Token* player = findToken(level, TokenKind::Player);
    Vec2 source = level.size / 2;
    if (subject.kind == Reference::Enemy) {
        if (const EnemyType* type = level.enemies.find(subject.name); type && subject.phase < type->phases.size()) {
            const PhaseStart start{0, subject.phase};
            stage.waves = {loneWaveOf(subject.name, level, selected)};
            scene.from = start;
            source = placeAt(stage, start);
        }
    } else if (const std::optional<Emitter> user = userOf(subject.name, level, selected)) {
        stage.emitters = {*user};
        source = user->at;
    } else if (scene.held = controlsThatFire(subject.name, player); scene.held != Controls()) {
        source = player->at;
    } else {
        stage.emitters = {{.at = source, .pattern = subject.name}};
    }
    scene.view = viewAround(level, source);
    const Vec2 below{scene.view.centre().x, std::lerp(scene.view.min.y, scene.view.max.y, 0.9)};
    scene.standIn = player && scene.view.contains(player->at) ? player->at : below;
    return scene;
}

} // namespace gloam
