#include "editor/forms/starter_phase.h"

#include "core/level/enemy.h"
#include "core/pattern/expression.h"
#include "editor/forms/formula_limits.h"

namespace gloam {

void startLastPhase(EnemyType& type)
{
    List<Phase> earlier = type.phases.mid(0, type.phases.size() - 1);
    earlier.removeIf([](const Phase& phase) { return phase.health <= 0; }); // these never begin
    if (earlier.isEmpty())
        return;
    Phase phase = std::ranges::min(earlier, {}, &Phase::health);
    phase.health /= 2;
    phase.steps.removeIf([](const Step& step) {
        return step.kind == StepKind::Wait || (isOnlyForEnemies(step.kind) && step.kind != StepKind::Start);
    });
    phase.properties = {};
    type.phases.last() = phase;

    // A phase plays only if the enemy can have one hit left within its fraction.
    const double hitsNeeded = std::ceil(1 / phase.health);
    if (leastOf(type.health).value_or(hitsNeeded) >= hitsNeeded)
        return;
    const Expression needed = Expression::of(hitsNeeded);
    const bool isFormula = type.health.isSet() && !constantOf(type.health);
    type.health = isFormula ? Expression{"max(" + needed.text + ", " + type.health.text + ")"} : needed;
}

} // namespace gloam
