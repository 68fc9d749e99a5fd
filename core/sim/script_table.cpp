#include "core/sim/script_table.h"

#include "core/base/angles.h"
#include "core/base/limits.h"

#include <tuple>
#include <utility>

#include <QCoreApplication>

namespace gloam::script {

int ScriptTable::add(const Routine& routine, Pilot pilot, Cursor cursor, int owner, int maker)
{
    cursor.next = routine.entry;
    cursor.frame = int(routine.captures.size());
    cursor.stack = int(m_slots.size());
    cursor.stackSize = cursor.frame + routine.frameSize;
    m_slots.resize(m_slots.size() + cursor.stackSize);
    pilot.root = cursor.parent < 0 ? size() : m_pilots[cursor.parent].root;
    const int script = append(pilot, cursor, pilot.resume);
    this->owner(script) = owner;
    for (int capture = 0; capture < cursor.frame; ++capture)
        frame(script)[-1 - capture] = frame(maker)[routine.captures[capture]];
    return script;
}

int ScriptTable::append(const Pilot& pilot, const Cursor& cursor, int wake)
{
    const int script = size();
    if (script % blockSize == 0)
        m_blockWakes.push_back(whenGone);
    if (script % Glides::lanes == 0)
        m_glides.emplace_back();
    m_wakes.push_back(wake);
    m_pilots.push_back(pilot);
    Cursor& added = m_cursors.emplace_back(cursor);
    added.branches = 0;
    added.nextBranch = -1;
    if (pilot.root != script) {
        Cursor& root = m_cursors[pilot.root];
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

QString ScriptTable::excessAfter(int script) const
{
    constexpr int deepestStack = 1 << 18;
    if (m_cursors[script].stackSize > deepestStack) {
        return QCoreApplication::translate("ScriptTable",
                                           "its calls nest without end; a pattern that calls itself needs a wait, "
                                           "and should do so as its last step");
    }
    if (size() > limits::scripts) {
        return QCoreApplication::translate("ScriptTable",
                                           "its bullets and branches multiply past the limit of %L1 running scripts")
            .arg(limits::scripts);
    }
    if (m_branches > limits::branches) {
        return QCoreApplication::translate("ScriptTable", "its parallel steps multiply past the limit of %L1 branches")
            .arg(limits::branches);
    }
    if (m_slots.size() > limits::scriptVariables) {
        return QCoreApplication::translate("ScriptTable",
                                           "its bullets and branches multiply past the limit of %L1 script variables")
            .arg(limits::scriptVariables);
    }
    return {};
}

int ScriptTable::glide(int script, int tick)
{
    const Pilot& own = m_pilots[script];
    if (own.root != script || owner(script) < 0 || m_cursors[script].branches > 0)
        return tick + 1;
    Glides& glides = glideOf(script);
    int until = tick + Glides::longest;
    for (int channel = 0; channel < channelCount; ++channel) {
        float& rate = glides.rate[channel][Glides::laneOf(script)];
        rate = 0;
        if ((own.ramps & 1U << channel) == 0)
            continue;
        const Ramp& ramp = m_ramps[channel][script];
        if (!ramp.isEven)
            return tick + 1;
        rate = float(ramp.change / ramp.ticks);
        until = std::min(until, ramp.start + ramp.ticks);
    }
    steer(script, tick);
    glides.gliding |= Glides::bitOf(script);
    return until;
}

void ScriptTable::retire(int script)
{
    const int root = m_pilots[script].root;
    if (script != root) {
        drop(script);
        --m_cursors[root].branches;
    }
    if (m_wakes[root] == whenEnded && m_cursors[root].branches == 0)
        drop(root);
}

void ScriptTable::kill(int root)
{
    for (int script = root; script >= 0; script = m_cursors[script].nextBranch) {
        if (!isGone(script))
            drop(script);
    }
}

void ScriptTable::drop(int script)
{
    m_wakes[script] = whenGone;
    m_pilots[script].ramps = 0;
    glideOf(script).gliding &= ~Glides::bitOf(script);
    if (m_pilots[script].root != script)
        --m_branches;
    ++m_goneScripts;
    m_goneSlots += m_cursors[script].stackSize;
}

void ScriptTable::deflect(int root, int tick, double degrees)
{
    Glides& glides = glideOf(root);
    if ((glides.gliding & Glides::bitOf(root)) != 0)
        followRamps(root, tick);
    Pilot& own = m_pilots[root];
    const Vec2 drift{own[Channel::DriftX], own[Channel::DriftY]};
    const Vec2 kick = drift == Vec2{} ? drift : rotated(drift, degrees) - drift;
    const std::array<double, channelCount> changes{degrees, 0, kick.x, kick.y};
    for (int channel = 0; channel < channelCount; ++channel) {
        own.motion[channel] += changes[channel];
        glides.start[channel][Glides::laneOf(root)] += float(changes[channel]);
        for (int script = root; script >= 0; script = m_cursors[script].nextBranch) {
            if ((m_pilots[script].ramps & 1U << channel) != 0)
                m_ramps[channel][script].from += changes[channel];
        }
    }
}

bool ScriptTable::tidy()
{
    if (4 * m_goneScripts <= size() + blockSize && 2 * m_goneSlots <= m_slots.size() + 8 * blockSize)
        return false;
    ScriptTable kept;
    kept.m_wakes.reserve(m_wakes.size());
    kept.m_pilots.reserve(m_pilots.size());
    kept.m_cursors.reserve(m_cursors.size());
    kept.m_slots.reserve(m_slots.size());
    // A root or a parent comes before its branches, so its new index is known when they need it.
    std::vector<int> newIndex(m_wakes.size(), -1);
    for (int script = 0; script < size(); ++script) {
        if (isGone(script))
            continue;
        newIndex[script] = kept.size();
        Pilot pilot = m_pilots[script];
        Cursor cursor = m_cursors[script];
        pilot.root = newIndex[pilot.root];
        cursor.parent = cursor.parent < 0 ? -1 : newIndex[cursor.parent];
        const auto stack = m_slots.begin() + std::exchange(cursor.stack, int(kept.m_slots.size()));
        kept.m_slots.insert(kept.m_slots.end(), stack, stack + cursor.stackSize);
        kept.append(pilot, cursor, m_wakes[script]);
        kept.m_glides.back().take(newIndex[script], glideOf(script), script);
        for (unsigned left = pilot.ramps; left != 0; left &= left - 1) {
            const int channel = std::countr_zero(left);
            kept.startRamp(newIndex[script], Channel(channel), m_ramps[channel][script]);
        }
    }
    *this = std::move(kept);
    return true;
}

std::uint64_t ScriptTable::hash() const
{
    std::uint64_t sum = 0;
    for (int script = 0; script < size(); ++script) {
        if (isGone(script))
            continue;
        const Pilot& own = m_pilots[script];
        std::uint64_t mixed = m_cursors[script].random.state();
        const auto mix = [&](double number) { mixed = scramble(mixed ^ std::bit_cast<std::uint64_t>(number)); };
        mix(m_cursors[script].clock);
        for (int channel = 0; channel < channelCount; ++channel) {
            mix(own.motion[channel]);
            if ((own.ramps & 1U << channel) != 0) {
                const Ramp& ramp = m_ramps[channel][script];
                mix(ramp.from + ramp.change);
                mix(double(ramp.start) + ramp.ticks);
            }
        }
        sum += mixed;
    }
    return sum;
}

std::size_t ScriptTable::bytes() const
{
    const auto bytesOf = [](const auto&... arrays) { return (std::span(arrays).size_bytes() + ...); };
    return bytesOf(m_wakes, m_blockWakes, m_pilots, m_cursors, m_glides, m_slots) + std::apply(bytesOf, m_ramps);
}

} // namespace gloam::script
