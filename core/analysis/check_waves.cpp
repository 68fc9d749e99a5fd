#include "core/analysis/checks.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/pattern/expression.h"

#include <QCoreApplication>
#include <QSet>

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

/// What a run takes `expression` for, rounded down. Empty if that is up to chance.
std::optional<int> certainCount(const Expression& expression, Difficulty difficulty)
{
    if (drawsRandom(expression))
        return {};
    Random unused;
    return wholeNumber(evaluate(expression, Tuning::of(difficulty), unused), 0);
}

bool maySend(const Wave& wave, Difficulty difficulty)
{
    const auto mayCome = [&](const Variant& variant) {
        return variant.chance > 0 && certainCount(variant.count, difficulty) != 0;
    };
    return (!wave.end || *wave.end > wave.start) &&
           (certainCount(wave.count, difficulty) != 0 || std::ranges::any_of(wave.variants, mayCome));
}

/// Health falls by one hit at a time, and a phase plays first at the most health that is within its share.
bool mayPlay(const EnemyType& type, int phase, Difficulty difficulty)
{
    const int full = std::max(1, certainCount(type.health, difficulty).value_or(limits::ticks));
    const int nearest = int(type.phases[phase].health * full);
    return std::ranges::any_of(std::array{nearest - 1, nearest, nearest + 1}, [&](int health) {
        return health >= 1 && health <= full && type.phaseAt(double(health) / full) == phase;
    });
}

bool mayLeave(const EnemyType& type, Difficulty difficulty)
{
    for (int phase = 0; phase < type.phases.size(); ++phase) {
        const QList<Order> orders = type.phases[phase].once + type.phases[phase].loop;
        if (std::ranges::count(orders, OrderKind::Leave, &Order::kind) > 0 && mayPlay(type, phase, difficulty))
            return true;
    }
    return false;
}

template <class Test> QList<Difficulty> difficultiesWhere(Test test)
{
    QList<Difficulty> some;
    std::ranges::copy_if(difficulties, std::back_inserter(some), test);
    return some;
}

class WaveCheck {
    Q_DECLARE_TR_FUNCTIONS(WaveCheck)

public:
    explicit WaveCheck(const Level& level) : m_level(level) {}

    QList<Problem> run()
    {
        for (const Wave& wave : m_level.waves) {
            if (const auto failure = firstFailureAmong(expressionsOf(wave, typeOf(wave))))
                m_problems.append({"expression-fails", Severity::Error, *failure, wave.at, wave.id});
        }
        if (!m_problems.isEmpty())
            return m_problems;
        QSet<QString> checkedTypes;
        for (const Wave& wave : m_level.waves) {
            checkCount(wave);
            if (!checkedTypes.contains(wave.enemy))
                checkPhases(wave);
            checkedTypes.insert(wave.enemy);
        }
        if (goalOf(m_level) == Goal::Boss)
            checkEnding();
        return m_problems;
    }

private:
    EnemyType typeOf(const Wave& wave) const { return m_level.enemies.value(wave.enemy); }

    void warn(const char* code, const QString& message, const Wave& wave)
    {
        m_problems.append({code, Severity::Warning, message, wave.at, wave.id});
    }

    void checkCount(const Wave& wave)
    {
        const QList<Difficulty> empty = difficultiesWhere([&](Difficulty each) { return !maySend(wave, each); });
        if (empty.size() == std::ssize(difficulties))
            warn("wave-empty", tr("A wave sends no enemy."), wave);
        else if (!empty.isEmpty() && !testsDifficulty(wave.count))
            warn("wave-empty", tr("A wave sends no enemy on some difficulties (%1).").arg(labelsOf(empty)), wave);
    }

    void checkPhases(const Wave& wave)
    {
        const EnemyType type = typeOf(wave);
        for (int phase = 0; phase < type.phases.size(); ++phase) {
            const QList<Difficulty> skipped =
                difficultiesWhere([&](Difficulty each) { return !mayPlay(type, phase, each); });
            if (skipped.isEmpty())
                continue;
            const int rival = type.phaseAt(type.phases[phase].health);
            const QString number = QString::number(phase + 1);
            warn("phase-skipped",
                 rival != phase
                     ? tr("Phase %1 of \"%2\" never plays, because phase %3 begins at the same share of health.")
                           .arg(number, wave.enemy, QString::number(rival + 1))
                     : tr("Phase %1 of \"%2\" is skipped, because no hit leaves the enemy within its share of health "
                          "(%3).")
                           .arg(number, wave.enemy, labelsOf(skipped)),
                 wave);
        }
    }

    void checkEnding()
    {
        QList<Wave> bossWaves = m_level.waves;
        bossWaves.removeIf([&](const Wave& wave) { return !typeOf(wave).isBoss; });
        if (bossWaves.isEmpty())
            return; // checkPlacement() says so
        const QList<Difficulty> bossless = difficultiesWhere([&](Difficulty each) {
            return std::ranges::none_of(bossWaves, [&](const Wave& wave) { return maySend(wave, each); });
        });
        const Wave& last = *std::ranges::max_element(bossWaves, {}, &Wave::start);
        if (!bossless.isEmpty()) {
            m_problems.append({"goal-missing", Severity::Error,
                               tr("The goal is to beat a boss, but none comes (%1).").arg(labelsOf(bossless)), last.at,
                               last.id});
            return;
        }
        const QList<Difficulty> endless = difficultiesWhere([&](Difficulty each) {
            return std::ranges::none_of(bossWaves, [&](const Wave& wave) {
                const bool comesAgain = wave.recurrence != Recurrence::Once && !wave.end;
                return maySend(wave, each) && (comesAgain || !mayLeave(typeOf(wave), each));
            });
        });
        if (!endless.isEmpty()) {
            warn("boss-leaves",
                 tr("The boss \"%1\" can leave unbeaten, and then the level can never be won.").arg(last.enemy), last);
        }
    }

    const Level& m_level;
    QList<Problem> m_problems;
};

} // namespace

QList<Problem> checkWaves(const Level& level)
{
    return WaveCheck(level).run();
}

} // namespace gloam
