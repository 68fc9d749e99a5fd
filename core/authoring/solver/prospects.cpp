#include "core/authoring/solver/prospects.h"

#include "core/level/indexing.h"
#include "core/level/wiring.h"
#include "core/pattern/parser.h"
#include "core/pattern/program.h"
#include "core/sim/player_rules.h"
#include "core/sim/zones.h"

namespace gloam {
namespace {

/// Empty if it can change during a run, or is not the same on all of `played`.
std::optional<bool> lastingTruthOf(const Expression& condition, const Strings& signalsSet,
                                   const List<Difficulty>& played)
{
    const auto canChange = [&](const std::string& name) {
        return Signals::isBuiltIn(name) || signalsSet.contains(name);
    };
    std::optional<bool> truth;
    for (const Difficulty difficulty : played) {
        const script::Formula formula = script::parseCondition(condition, Tuning::of(difficulty));
        if (std::ranges::any_of(formula.signals, canChange) || formula.hasSenses())
            return {};
        const bool holds = formula.holds([](script::Sense) { return 0.0; });
        if (truth == !holds)
            return {};
        truth = holds;
    }
    return truth;
}

} // namespace

bool readsSignals(const Expression& expression)
{
    return !script::parseCondition(expression, {}).signals.isEmpty();
}

Strings allSignalsIn(const Patterns& patterns)
{
    Strings names;
    for (const auto& [name, pattern] : patterns)
        names += script::checkPattern(pattern).signals;
    return names;
}

bool hasShiftingBarrier(const Fragment& fragment, Blocks what)
{
    bool found = false;
    forEachBarrier(fragment, [&](const auto& barrier) { found |= !isFixture(barrier) && has(barrier.blocks, what); });
    return found;
}

IndexedLevel withConditionsSettled(const Level& level, const WallIndex& walls, const List<Difficulty>& played)
{
    IndexedLevel settled{level, walls};
    settled.level.rules.goal = goalOf(level); // which would go with the last exit
    const Strings signalsSet = signalsSetBy(level);
    const Token* player = findToken(level, TokenKind::Player);
    forEachObjectList(settled.level, [&]<class T>(List<T>& objects) {
        if (std::ranges::none_of(std::as_const(objects), hasCondition))
            return;
        List<T> staying;
        for (T object : std::as_const(objects)) {
            const std::optional<bool> isPresent = lastingTruthOf(object.when, signalsSet, played);
            if (!isPresent.value_or(true) && !(player && object.id == player->id))
                continue;
            if (isPresent.has_value())
                object.when = {};
            // With a head start it would stand somewhere else than where it was drawn.
            const bool mayMove = lastingTruthOf(object.motion->movesWhen, signalsSet, played).value_or(true);
            if (!mayMove && object.motion->phase == 0)
                object.motion.write() = {};
            staying.append(std::move(object));
        }
        objects = staying;
    });
    updateIndex(settled.walls, level, settled.level);
    return settled;
}

double longestStrideIn(const Level& level, const Token& player)
{
    double pace = 1;
    double push = 0;
    for (const Zone& zone : level.zones) {
        pace = std::min(pace * std::max(1.0, zone.pace), Footing::fastestPace);
        push += length(zone.push);
    }
    return topSpeedOf(player) * pace + push;
}

} // namespace gloam
