#include "core/level/phase_start.h"

#include "core/base/error.h"
#include "core/pattern/expression.h"
#include "core/schema/describe.h"

namespace gloam {

const Schema& PhaseStart::schema()
{
    static const Schema schema = describe<PhaseStart>("phase_start", "",
                                                      {field(&PhaseStart::wave, "wave", "").required().range(0, 1e9),
                                                       field(&PhaseStart::phase, "phase", "").required().range(0, 1e9),
                                                       field(&PhaseStart::isAlone, "alone", "")});
    return schema;
}

List<PhaseStart> phaseStartsIn(const Level& level)
{
    List<PhaseStart> starts;
    for (int wave = 0; wave < level.waves.size(); ++wave) {
        const EnemyType* type = level.enemies.find(level.waves[wave].enemy);
        for (int phase = 0; type && phase < type->phases.size(); ++phase) {
            if (type->isBoss || !type->phases[phase].name.empty())
                starts.append({wave, phase});
        }
    }
    return starts;
}

PhaseStart phaseNamed(const Level& level, const std::string& name)
{
    Strings names;
    for (const PhaseStart& start : phaseStartsIn(level)) {
        const std::string& itsName = phaseOf(level, start).name;
        if (itsName.empty())
            continue;
        if (itsName == name)
            return start;
        names.append(itsName);
    }
    if (names.isEmpty())
        throw Error(
            translate("PhaseStart", "no phase is named “%1”; no wave sends an enemy with a named phase").arg(name));
    throw Error(translate("PhaseStart", "no phase is named “%1”; the names are: %2")
                    .arg(name, joined(withoutRepeats(names), ", ")));
}

const Phase& phaseOf(const Level& level, const PhaseStart& start)
{
    const EnemyType* type =
        start.wave < level.waves.size() ? level.enemies.find(level.waves[start.wave].enemy) : nullptr;
    if (!type || start.phase >= type->phases.size())
        throw Error(translate("PhaseStart", "the run starts at a phase that the level does not have"));
    return type->phases[start.phase];
}

Vec2 placeAt(const Level& level, const PhaseStart& start)
{
    const Wave& wave = level.waves[start.wave];
    Vec2 place = wave.at;
    for (const Phase& phase : level.enemies.find(wave.enemy)->phases.mid(0, start.phase)) {
        for (const Step& step : phase.steps) {
            if (step.muted)
                continue;
            const auto axis = [](const Expression& to, double from) {
                return to.isSet() ? constantOf(to).value_or(from) : from;
            };
            if (step.kind == StepKind::Move)
                place = {axis(step.x, place.x), axis(step.y, place.y)};
            else if (step.kind == StepKind::Path && !wave.path.isEmpty())
                place = wave.loop ? wave.at : wave.path.last();
        }
    }
    const bool needsPlace = start.phase > 0 && !level.arena().contains(place);
    return needsPlace ? Vec2{level.size.x / 2, level.size.y / 4} : place;
}

} // namespace gloam
