#include "core/analysis/checks.h"
#include "core/base/error.h"
#include "core/pattern/expression.h"

namespace gloam {
namespace {

/// All that a run works out for a wave and its enemies, apart from their patterns.
QList<Expression> expressionsOf(const Wave& wave, const EnemyType& type)
{
    QList<Expression> all{wave.count, wave.spacing, wave.every, type.health, type.score};
    for (const Variant& variant : wave.variants)
        all.append(variant.count);
    for (const Phase& phase : type.phases) {
        for (const Order& order : phase.once + phase.loop) {
            if (order.isMove() || order.kind == OrderKind::Wait)
                all.append(order.ticks);
        }
    }
    return all;
}

/// What is wrong with the first of them that would stop a run, and on which difficulty.
std::optional<QString> firstFailureAmong(const QList<Expression>& expressions)
{
    Random random;
    for (const Difficulty difficulty : difficulties) {
        try {
            for (const Expression& expression : expressions)
                evaluate(expression, Tuning::of(difficulty), random);
        } catch (const Error& error) {
            return error.within(fieldText(choiceOf(difficulty).label)).message();
        }
    }
    return {};
}

} // namespace

QList<Problem> checkWaves(const Level& level)
{
    QList<Problem> problems;
    for (const Wave& wave : level.waves) {
        if (const auto failure = firstFailureAmong(expressionsOf(wave, level.enemies.value(wave.enemy))))
            problems.append({"expression-fails", Severity::Error, *failure, wave.at, wave.id});
    }
    return problems;
}

} // namespace gloam
