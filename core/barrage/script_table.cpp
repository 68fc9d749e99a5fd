#include "core/barrage/script_table.h"

#include "core/base/angles.h"
#include "core/base/assertion.h"
#include "core/base/limits.h"
#include "core/base/translate.h"

#include <tuple>
#include <utility>

namespace gloam::script {

int ScriptTable::add(const Routine& routine, Coroutine coroutine, Cursor cursor, int owner, int maker)
{
    GLOAM_ASSERT(routine.captures.empty() || maker >= 0);
    cursor.next = routine.entry;
    cursor.frame = int(routine.captures.size());
    cursor.stack = int(m_slots.size());
    cursor.stackSize = cursor.frame + routine.frameSize;
    m_slots.resize(m_slots.size() + cursor.stackSize);
    coroutine.root = cursor.parent < 0 ? size() : m_coroutines[cursor.parent].root;
    const int script = append(coroutine, cursor, coroutine.resume);
    this->owner(script) = owner;
    for (int capture = 0; capture < cursor.frame; ++capture)
        frame(script)[-1 - capture] = frame(maker)[routine.captures[capture]];
    return script;
}

int ScriptTable::append(const Coroutine& coroutine, const Cursor& cursor, int wake)
{
    const int script = size();
    if (script % blockSize == 0)
        m_blockWakes.push_back(whenGone);
    if (script % TweenLanes::lanes == 0)
        m_tweenLanes.emplace_back();
    m_wakes.push_back(wake);
    m_coroutines.push_back(coroutine);
    Cursor& added = m_cursors.emplace_back(cursor);
    added.branches = 0;
    added.nextBranch = -1;
    if (coroutine.root != script) {
        Cursor& root = m_cursors[coroutine.root];
        added.nextBranch = std::exchange(root.nextBranch, script);
        ++root.branches;
        ++m_branches;
    }
    noteWake(script);
    return script;
}

void ScriptTable::reserveSlots(int script, int count)
{
    Cursor& own = m_cursors[script];
    if (own.frame + count <= own.stackSize)
        return;
    const int start = int(m_slots.size());
    const int grown = std::max(own.frame + count, own.stackSize + own.stackSize / 2);
    m_slots.resize(m_slots.size() + grown);
    std::copy_n(m_slots.begin() + own.stack, own.stackSize, m_slots.begin() + start);
    m_goneSlots += own.stackSize;
    own.stack = start;
    own.stackSize = grown;
}

std::string ScriptTable::excessAfter(int script) const
{
    constexpr int deepestStack = 1 << 18;
    if (m_cursors[script].stackSize > deepestStack) {
        return translate("ScriptTable", "its calls nest without end; a pattern that calls itself needs a wait, "
                                        "and should do so as its last step");
    }
    if (size() > limits::scripts) {
        return translate("ScriptTable", "its bullets and branches multiply past the limit of %L1 running scripts")
            .arg(limits::scripts);
    }
    if (m_branches > limits::branches) {
        return translate("ScriptTable", "its parallel steps multiply past the limit of %L1 branches")
            .arg(limits::branches);
    }
    if (m_slots.size() > limits::scriptVariables) {
        return translate("ScriptTable", "its bullets and branches multiply past the limit of %L1 script variables")
            .arg(limits::scriptVariables);
    }
    return {};
}

int ScriptTable::tweenInLanes(int script, int tick)
{
    const Coroutine& own = m_coroutines[script];
    if (own.root != script || owner(script) < 0 || m_cursors[script].branches + m_cursors[script].riders > 0)
        return tick + 1;
    TweenLanes& tweenLanes = tweenLanesOf(script);
    int until = tick + TweenLanes::longest;
    for (int channel = 0; channel < channelCount; ++channel) {
        float& rate = tweenLanes.rate[channel][TweenLanes::laneOf(script)];
        rate = 0;
        if ((own.tweens & 1U << channel) == 0)
            continue;
        const Tween& tween = m_tweens[channel][script];
        if (!tween.isEven)
            return tick + 1;
        rate = float(tween.change / tween.ticks);
        until = std::min(until, tween.start + tween.ticks);
    }
    steer(script, tick);
    tweenLanes.tweening |= TweenLanes::bitOf(script);
    return until;
}

void ScriptTable::retire(int script)
{
    const int root = m_coroutines[script].root;
    if (script != root) {
        drop(script);
        --m_cursors[root].branches;
    }
    if (hasEnded(root) && m_cursors[root].branches + m_cursors[root].riders == 0)
        drop(root);
}

int ScriptTable::stopTravel(int root)
{
    int looked = 0;
    for (int script = root; script >= 0; script = m_cursors[script].nextBranch, ++looked) {
        m_coroutines[script].tweens &= 1U << int(Channel::Direction);
        int& next = m_cursors[script].nextBranch;
        while (next >= 0 && (isGone(next) || m_cursors[next].isMove)) {
            if (!isGone(next))
                retire(next);
            next = m_cursors[next].nextBranch; // so that no later walk passes it again
        }
    }
    Coroutine& own = m_coroutines[root];
    own.motion = {own[Channel::Direction]};
    return looked;
}

void ScriptTable::wake(int script, int tick)
{
    m_coroutines[script].resume = tick;
    m_cursors[script].clock = tick;
    m_wakes[script] = std::min(m_wakes[script], tick);
    noteWake(script);
}

void ScriptTable::wakeListeners(int tick)
{
    m_hasListeners = false;
    for (int script = 0; script < size(); ++script) {
        if (m_coroutines[script].resume == whenSignalled && !isGone(script))
            wake(script, tick);
    }
}

void ScriptTable::wakeAtWall(int root, int tick)
{
    for (int script = root; script >= 0; script = m_cursors[script].nextBranch) {
        if (m_coroutines[script].resume == whenAtWall && !isGone(script))
            wake(script, tick);
    }
}

void ScriptTable::kill(int root)
{
    GLOAM_ASSERT(m_coroutines[root].root == root);
    for (int script = root; script >= 0; script = m_cursors[script].nextBranch) {
        if (!isGone(script))
            drop(script);
    }
}

void ScriptTable::drop(int script)
{
    GLOAM_ASSERT(!isGone(script));
    m_wakes[script] = whenGone;
    m_coroutines[script].tweens = 0;
    tweenLanesOf(script).tweening &= ~TweenLanes::bitOf(script);
    if (m_coroutines[script].root != script)
        --m_branches;
    ++m_goneScripts;
    m_goneSlots += m_cursors[script].stackSize;
}

void ScriptTable::deflect(int root, int tick, double degrees)
{
    TweenLanes& tweenLanes = tweenLanesOf(root);
    if ((tweenLanes.tweening & TweenLanes::bitOf(root)) != 0)
        followTweens(root, tick);
    Coroutine& own = m_coroutines[root];
    const Vec2 drift{own[Channel::DriftX], own[Channel::DriftY]};
    const Vec2 kick = drift == Vec2{} ? drift : rotated(drift, degrees) - drift;
    const std::array<double, channelCount> changes{degrees, 0, kick.x, kick.y};
    for (int channel = 0; channel < channelCount; ++channel) {
        own.motion[channel] += changes[channel];
        tweenLanes.start[channel][TweenLanes::laneOf(root)] += float(changes[channel]);
        for (int script = root; script >= 0; script = m_cursors[script].nextBranch) {
            if ((m_coroutines[script].tweens & 1U << channel) != 0)
                m_tweens[channel][script].from += changes[channel];
        }
    }
}

bool ScriptTable::isUntidy() const
{
    return 4 * m_goneScripts > size() + blockSize || 2 * m_goneSlots > m_slots.size() + 8 * blockSize;
}

void ScriptTable::tidy()
{
    ScriptTable kept;
    kept.m_wakes.reserve(m_wakes.size());
    kept.m_coroutines.reserve(m_coroutines.size());
    kept.m_cursors.reserve(m_cursors.size());
    kept.m_slots.reserve(m_slots.size());
    // A root or a parent comes before its branches, so its new index is known when they need it.
    std::vector<int> newIndex(m_wakes.size(), -1);
    for (int script = 0; script < size(); ++script) {
        if (isGone(script))
            continue;
        newIndex[script] = kept.size();
        Coroutine coroutine = m_coroutines[script];
        Cursor cursor = m_cursors[script];
        coroutine.root = newIndex[coroutine.root];
        GLOAM_ASSERT(coroutine.root >= 0); // a root outlasts its branches
        cursor.parent = cursor.parent < 0 ? -1 : newIndex[cursor.parent];
        const auto stack = m_slots.begin() + cursor.stack;
        cursor.stack = int(kept.m_slots.size());
        kept.m_slots.insert(kept.m_slots.end(), stack, stack + cursor.stackSize);
        kept.append(coroutine, cursor, m_wakes[script]);
        kept.m_tweenLanes.back().take(newIndex[script], tweenLanesOf(script), script);
        for (unsigned left = coroutine.tweens; left != 0; left &= left - 1) {
            const int channel = std::countr_zero(left);
            kept.startTween(newIndex[script], Channel(channel), m_tweens[channel][script]);
        }
    }
    GLOAM_ASSERT(kept.size() == size() - m_goneScripts && kept.m_branches == m_branches);
    GLOAM_ASSERT(kept.m_slots.size() == m_slots.size() - m_goneSlots);
    kept.m_hasListeners = m_hasListeners;
    *this = std::move(kept);
}

std::uint64_t ScriptTable::hash() const
{
    std::uint64_t sum = 0;
    for (int script = 0; script < size(); ++script) {
        if (isGone(script))
            continue;
        const Coroutine& own = m_coroutines[script];
        std::uint64_t mixed = m_cursors[script].random.state();
        const auto mix = [&](double number) { mixed = scramble(mixed ^ std::bit_cast<std::uint64_t>(number)); };
        mix(m_cursors[script].clock);
        for (int channel = 0; channel < channelCount; ++channel) {
            mix(own.motion[channel]);
            if ((own.tweens & 1U << channel) != 0) {
                const Tween& tween = m_tweens[channel][script];
                mix(tween.from + tween.change);
                mix(double(tween.start) + tween.ticks);
            }
        }
        sum += mixed;
    }
    return sum;
}

std::size_t ScriptTable::bytes() const
{
    const auto bytesOf = [](const auto&... arrays) { return (std::span(arrays).size_bytes() + ...); };
    return bytesOf(m_wakes, m_blockWakes, m_coroutines, m_cursors, m_tweenLanes, m_slots) +
           std::apply(bytesOf, m_tweens);
}

} // namespace gloam::script
