#include "core/sim/waves.h"

#include "core/base/error.h"
#include "core/base/limits.h"

namespace gloam {
namespace {

constexpr std::uint64_t firstWaveStream = std::uint64_t{1} << 48; // clear of the streams that bullets draw from

const Variant* drawVariant(const Wave& wave, Random& random)
{
    double roll = random.unit();
    for (const Variant& variant : wave.variants) {
        roll -= variant.chance;
        if (roll < 0)
            return &variant;
    }
    return nullptr;
}

Vec2 drawEntryShift(const Wave& wave, Random& random)
{
    if (wave.entry.isEmpty())
        return {};
    return Vec2{random.between(wave.entry.min.x, wave.entry.max.x),
                random.between(wave.entry.min.y, wave.entry.max.y)} -
           wave.at;
}

} // namespace

bool sendsBosses(const Level& level, const Wave& wave)
{
    return level.enemies.value(wave.enemy).isBoss;
}

Waves::Waves(const Level& level, const RunOptions& options)
{
    if (options.from)
        phaseOf(level, *options.from); // which throws if there is none
    const auto turnOf = [&](int wave) { return std::pair(level.waves[wave].start, wave); };
    for (int wave = 0; wave < level.waves.size(); ++wave) {
        const EnemyType* type = level.enemies.find(level.waves[wave].enemy);
        const bool isPast = options.from && level.waves[wave].recurrence == Recurrence::Once &&
                            turnOf(wave) < turnOf(options.from->wave);
        if (type && !isPast)
            m_running.push_back(
                {.wave = wave, .sendsBosses = type->isBoss, .random = Random(options.seed, firstWaveStream + wave)});
    }
}

std::vector<Arrival> Waves::step(const Turn& turn)
{
    std::vector<Arrival> arrivals;
    if (const std::optional<PhaseStart>& from = turn.world.options().from; from && turn.world.tick() == 0) {
        Running& running = *std::ranges::find(m_running, from->wave, &Running::wave);
        send(turn.world.level().waves[from->wave], running, false, arrivals);
        arrivals.back().phase = from->phase;
        running.hasBegun = true;
        running.countdown = turn.wholeValue(turn.world.level().waves[from->wave].every, running.random, 1);
    }
    for (Running& running : m_running) {
        try {
            stepWave(turn, running, arrivals);
        } catch (const Error& error) {
            throw error.within("waves[" + std::to_string(running.wave) + ']');
        }
    }
    return arrivals;
}

void Waves::stepWave(const Turn& turn, Running& running, std::vector<Arrival>& arrivals)
{
    const Wave& wave = turn.world.level().waves[running.wave];
    const Cue::State state = running.cue.update(wave, turn.world);
    if (state == Cue::State::Over) {
        running.hasBegun = true;
        running.groups.clear();
    }
    const bool isPaused = m_pausing > 0 && !(wave.pausesOthers && running.alive > 0);
    if (state != Cue::State::On || isPaused || !turn.world.isPresent(wave))
        return;

    --running.countdown;
    if (running.countdown <= 0) {
        if (isGroupDue(wave, running)) {
            running.groups.push_back(nextGroup(turn, wave, running.random));
            running.hasBegun = true;
        }
        running.countdown = turn.wholeValue(wave.every, running.random, 1);
    } else if (wave.recurrence == Recurrence::AfterGone && (running.alive > 0 || !running.groups.empty())) {
        ++running.countdown;
    }

    for (Group& group : running.groups) {
        for (; group.left > 0 && group.wait <= 0; --group.left) {
            if (group.onDrawnSide)
                send(wave, running, false, arrivals);
            if (group.onOtherSide)
                send(wave, running, true, arrivals);
            group.wait += std::max(0.0, turn.value(wave.spacing, running.random));
        }
        --group.wait;
    }
    std::erase_if(running.groups, [](const Group& group) { return group.left == 0; });
}

bool Waves::isGroupDue(const Wave& wave, const Running& running)
{
    if (wave.recurrence == Recurrence::Once)
        return !running.hasBegun;
    if (wave.recurrence == Recurrence::Timer)
        return running.groups.size() < mostEnemies;
    return running.alive == 0 && running.groups.empty();
}

Waves::Group Waves::nextGroup(const Turn& turn, const Wave& wave, Random& random)
{
    const Variant* variant = drawVariant(wave, random);
    const Sides sides = variant ? variant->sides : wave.sides;
    const bool isSwapped = sides == Sides::Either && random.below(2) == 1;
    return {.left = std::min(turn.wholeValue(variant ? variant->count : wave.count, random, 0), mostEnemies),
            .onDrawnSide = !isSwapped,
            .onOtherSide = isSwapped || sides == Sides::Both};
}

void Waves::send(const Wave& wave, Running& running, bool isMirrored, std::vector<Arrival>& arrivals)
{
    if (m_alive == mostEnemies)
        return;
    arrivals.push_back({running.wave, drawEntryShift(wave, running.random), isMirrored, Random(running.random.bits())});
    ++running.alive;
    ++m_alive;
    m_pausing += wave.pausesOthers;
}

void Waves::noteGone(const Level& level, int wave)
{
    --std::ranges::lower_bound(m_running, wave, {}, &Running::wave)->alive;
    --m_alive;
    m_pausing -= level.waves[wave].pausesOthers;
}

bool Waves::isBossToCome() const
{
    return std::ranges::any_of(m_running, [](const Running& running) {
        return running.sendsBosses && (!running.hasBegun || !running.groups.empty());
    });
}

int Waves::Running::countLeft() const
{
    std::int64_t count = alive + (hasBegun ? 0 : 1);
    for (const Group& group : groups)
        count += std::int64_t{group.left} * (int(group.onDrawnSide) + int(group.onOtherSide));
    return int(std::min<std::int64_t>(count, limits::ticks));
}

int Waves::countLeft() const
{
    std::int64_t count = 0;
    for (const Running& running : m_running)
        count += running.countLeft();
    return int(std::min<std::int64_t>(count, limits::ticks));
}

int Waves::countLeftOf(int wave) const
{
    const auto running = std::ranges::lower_bound(m_running, wave, {}, &Running::wave);
    return running != m_running.end() && running->wave == wave ? running->countLeft() : 0;
}

void Waves::addTo(Hasher& hasher) const
{
    for (const Running& running : m_running) {
        hasher.add(running.random.state(), running.cue.origin(), running.hasBegun, running.countdown, running.alive);
        for (const Group& group : running.groups)
            hasher.add(group.left, group.wait, group.onDrawnSide, group.onOtherSide);
    }
}

} // namespace gloam
