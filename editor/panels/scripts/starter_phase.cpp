#include "editor/panels/scripts/starter_phase.h"

#include "core/level/references.h"
#include "core/pattern/expression.h"
#include "editor/forms/formula_limits.h"

namespace gloam {
namespace {

constexpr int usualCardHits = 200;
constexpr int usualCardTicks = 3600;

/// Three kinds take turns, so that each new card can be told from the last.
Step volleyOfCard(std::ptrdiff_t number)
{
    const std::array volleys{
        Step{.shape = ShotShape::Ring, .count = {"[12, 20, 32]"}, .angle = {"7 * i"}},
        Step{.shape = ShotShape::Fan,
             .count = {"[5, 7, 11]"},
             .spread = {"90"},
             .aim = Aim::Player,
             .speed = {"3"},
             .style = BulletStyle::Rice,
             .color = Color{0xff, 0xb3, 0x47}},
        Step{.shape = ShotShape::Ring,
             .count = {"[8, 12, 18]"},
             .angle = {"11 * i"},
             .speed = {"3"},
             .color = Color{0x5c, 0xc8, 0xff},
             .radius = Expression::of(3),
             .laser = LaserKind::Loose},
    };
    return volleys[std::size_t(number - 1) % volleys.size()];
}

/// A boss stays until it is beaten, and the attack that it had becomes its opening one.
void makeBoss(EnemyType& type)
{
    type.isBoss = true;
    if (type.look == EnemyLook::Flyer)
        type.look = EnemyLook::Boss;
    for (Phase& phase : type.phases)
        phase.steps.removeIf([](const Step& step) { return step.kind == StepKind::Leave; });
    if (type.phases.size() == 1 && !type.phases.first().endsByItself() && constantOf(type.health) == 1.0) {
        type.phases.first().hits = Expression::of(usualCardHits / 2.0);
        type.phases.first().time = Expression::of(usualCardTicks / 2.0);
    }
}

} // namespace

Strings namesOfPhases(const List<Phase>& phases)
{
    Strings names;
    for (const Phase& phase : phases) {
        if (!phase.name.empty())
            names.append(phase.name);
    }
    return names;
}

void appendSpellCard(EnemyType& type, Vec2 arena)
{
    if (!type.isBoss)
        makeBoss(type);
    const Strings names = namesOfPhases(type.phases);
    const std::ptrdiff_t number = names.size() + 1;
    const Step takePlace{.kind = StepKind::Move,
                         .x = Expression::of(std::round(arena.x / 2)),
                         .y = Expression::of(std::round(arena.y / 4)),
                         .ticks = {"45"},
                         .easing = Easing::InOut};
    const Step pause{.kind = StepKind::Wait, .ticks = {"45"}};
    const Step attack{.kind = StepKind::Repeat,
                      .steps = {volleyOfCard(number), {.kind = StepKind::Wait, .ticks = {"30"}}}};
    type.phases.append({.name = freeName(translate("StarterPhase", "Spell card %1").arg(number), names),
                        .hits = Expression::of(usualCardHits),
                        .time = Expression::of(usualCardTicks),
                        .bonus = Expression::of(10000.0 * double(number)),
                        .steps = {takePlace, pause, attack}});
}

void appendHealthPhase(EnemyType& type)
{
    List<Phase> earlier = type.phases;
    type.phases.append({});
    earlier.removeIf([](const Phase& phase) { return phase.health <= 0; }); // these never begin
    if (earlier.isEmpty())
        return;
    Phase phase = std::ranges::min(earlier, {}, &Phase::health);
    phase.health /= 2;
    phase.steps.removeIf([](const Step& step) {
        return step.kind == StepKind::Wait || (isOnlyForEnemies(step.kind) && step.kind != StepKind::Start);
    });
    type.phases.last() = {.health = phase.health, .damaged = phase.damaged, .steps = phase.steps};

    // A phase plays only if the enemy can have one hit left within its fraction.
    const double hitsNeeded = std::ceil(1 / phase.health);
    if (leastOf(type.health).value_or(hitsNeeded) >= hitsNeeded)
        return;
    const Expression needed = Expression::of(hitsNeeded);
    const bool isFormula = type.health.isSet() && !constantOf(type.health);
    type.health = isFormula ? Expression{"max(" + needed.text + ", " + type.health.text + ")"} : needed;
}

} // namespace gloam
