// The running scripts, oldest first, in a few flat arrays: nothing is allocated for each, and a copy is a snapshot.
//
// Each script is a coroutine, and this is their cooperative scheduler. A script has the tick on which it next wakes,
// and each block of scripts has a tick no later than any of theirs, so a tick skips the blocks that sleep. Scripts are
// only ever appended, and tidy() keeps their order. So they run in order of age whatever has ended meanwhile, which is
// what makes a run repeatable, and one that starts during a tick is still reached in it.
#pragma once

#include "core/barrage/tween_lanes.h"
#include "core/base/random.h"
#include "core/pattern/program.h"

#include <hwy/cache_control.h>

#include <bit>
#include <climits>
#include <span>

namespace gloam::script {

/// Stand for ticks that never come.
constexpr int whenAtWall = INT_MAX - 4;
constexpr int whenSignalled = INT_MAX - 3;
constexpr int whenJoined = INT_MAX - 2;
constexpr int whenEnded = INT_MAX - 1;
constexpr int whenGone = INT_MAX;

inline bool hasSameBits(double a, double b)
{
    return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);
}

/// A change that is under way.
struct Tween {
    double from = 0;
    double change = 0;
    int start = 0;
    int ticks = 1;
    Easing easing = Easing::Linear;
    bool isEven = true; // the same change on every tick, from the first

    friend bool operator==(const Tween&, const Tween&) = default;
};

/// The part of a script that is touched on each visit. The first script of a bullet or a source is its root, and
/// holds the motion that the root's branches share. While the kernel tweens a root, that is the motion at its last
/// visit.
struct Coroutine {
    std::array<double, channelCount> motion{};
    int root = 0;
    int resume = 0;      // the tick of its next step
    unsigned tweens = 0; // a bit for each Channel that it is changing

    double& operator[](Channel channel) { return motion[std::size_t(channel)]; }
    double operator[](Channel channel) const { return motion[std::size_t(channel)]; }

    friend bool operator==(const Coroutine&, const Coroutine&) = default;
};

/// Each is NaN until there has been a shot.
struct LastShot {
    double angle = std::numeric_limits<double>::quiet_NaN();
    double speed = std::numeric_limits<double>::quiet_NaN();

    friend bool operator==(LastShot a, LastShot b)
    {
        return hasSameBits(a.angle, b.angle) && hasSameBits(a.speed, b.speed);
    }
};

/// The variables and counters of all scripts. A formula can tell 0 from -0, so they compare by their bits.
struct Slots : std::vector<double> {
    friend bool operator==(const Slots& a, const Slots& b) { return std::ranges::equal(a, b, hasSameBits); }
};

/// The part that is touched only while its steps run.
struct Cursor {
    double clock = 0; // in ticks; waits add to it, fractions too
    LastShot lastShot;
    Random random;
    int next = 0;    // the instruction
    int pattern = 0; // the routine of the pattern that it began in
    int born = 0;    // the tick that `age` counts from
    int stack = 0;   // where its slots start among all slots
    int stackSize = 0;
    int frame = 0; // where slot 0 is within its stack
    int calls = 0; // that have yet to return
    int parent = -1;
    int awaited = 0;            // branches of its own that have steps left
    int branches = 0;           // for a root: all of its branches that are not gone
    int riders = 0;             // for a root: what is attached to it, or otherwise reads its direction
    int nextBranch = -1;        // links a root to all of its branches
    bool hasJustWaited = false; // and has done nothing to any bullet or emitter since
    bool isMove = false;        // it is the branch that carries out a move step, which nothing waits for

    friend bool operator==(const Cursor&, const Cursor&) = default;
};

class ScriptTable {
public:
    int size() const { return int(m_wakes.size()); }
    /// References and pointers into the table last until the next add(), reserveSlots() or tidy().
    Coroutine& coroutine(int script) { return m_coroutines[script]; }
    Cursor& cursor(int script) { return m_cursors[script]; }
    double* frame(int script) { return m_slots.data() + m_cursors[script].stack + m_cursors[script].frame; }
    /// For a root: a bullet's index, or minus a SourceId.
    int& owner(int root) { return tweenLanesOf(root).owner[TweenLanes::laneOf(root)]; }
    std::span<TweenLanes> tweenLanes() { return m_tweenLanes; }
    bool hasEnded(int script) const { return m_wakes[script] == whenEnded; }
    bool isGone(int script) const { return m_wakes[script] == whenGone; }

    /// Starts `routine`, with its captures taken from the frame of `maker`. It is a root unless `cursor` has a parent.
    int add(const Routine& routine, Coroutine coroutine, Cursor cursor, int owner, int maker = -1);
    /// Makes room for `count` slots in the script's frame.
    void reserveSlots(int script, int count);
    /// Why the scripts take more memory than a run may, now that `script` has started or grown. Empty if they do not.
    std::string excessAfter(int script) const;

    /// Visits, in order, the scripts that have steps to run or tweens to follow, including any added meanwhile.
    template <class Visit> void forEachDue(int tick, Visit visit)
    {
        for (std::size_t block = 0; block < m_blockWakes.size(); ++block) {
            if (m_blockWakes[block] > tick)
                continue;
            int earliest = whenGone;
            const int first = int(block) * blockSize;
            m_blockWakes[block] = whenGone;
            prefetchOwners(block + 1);
            for (int script = first; script < first + blockSize && script < size(); ++script) {
                if (m_wakes[script] <= tick)
                    visit(script);
                earliest = std::min(earliest, m_wakes[script]);
            }
            m_blockWakes[block] = std::min(m_blockWakes[block], earliest);
        }
    }

    /// The same for one root and its branches, ahead of their turn.
    template <class Visit> void forEachDueOf(int root, int tick, Visit visit)
    {
        std::vector<int> due;
        for (int script = root; script >= 0; script = m_cursors[script].nextBranch) {
            if (m_wakes[script] <= tick)
                due.push_back(script);
        }
        std::ranges::sort(due);
        const int firstAdded = size();
        std::ranges::for_each(due, visit);
        for (int script = firstAdded; script < size(); ++script) {
            if (m_coroutines[script].root == root)
                visit(script);
        }
    }

    /// Of a root and its branches.
    int nextWakeOf(int root) const
    {
        int earliest = whenGone;
        for (int script = root; script >= 0; script = m_cursors[script].nextBranch)
            earliest = std::min(earliest, m_wakes[script]);
        return earliest;
    }

    void startTween(int script, Channel channel, const Tween& tween)
    {
        std::vector<Tween>& tweens = m_tweens[std::size_t(channel)];
        if (std::size_t(script) >= tweens.size()) [[unlikely]]
            tweens.resize(script + 1);
        tweens[script] = tween;
        m_coroutines[script].tweens |= 1U << int(channel);
    }

    void followTweens(int script, int tick)
    {
        Coroutine& own = m_coroutines[script];
        for (unsigned left = own.tweens; left != 0; left &= left - 1) {
            const int channel = std::countr_zero(left);
            const Tween& tween = m_tweens[channel][script];
            double fraction = double(tick - tween.start) / tween.ticks;
            if (tick - tween.start >= tween.ticks) {
                fraction = 1;
                own.tweens &= ~(1U << channel);
            } else if (tween.easing != Easing::Linear) [[unlikely]] {
                fraction = eased(tween.easing, fraction);
            }
            m_coroutines[own.root].motion[channel] = tween.from + tween.change * fraction;
        }
    }

    /// Sets when to visit the script next. If it hasEnded() then, retire() should follow.
    void schedule(int script, int tick)
    {
        const Coroutine& own = m_coroutines[script];
        tweenLanesOf(script).tweening &= ~TweenLanes::bitOf(script);
        if (own.tweens == 0 || own.resume == tick + 1)
            m_wakes[script] = own.resume;
        else
            m_wakes[script] = std::min(own.resume, tweenInLanes(script, tick));
    }

    /// Has the bullet of `root` take up the root's motion before it next moves.
    void steer(int root, int tick)
    {
        TweenLanes& tweenLanes = tweenLanesOf(root);
        const int lane = TweenLanes::laneOf(root);
        const Coroutine& own = m_coroutines[root];
        const auto setStart = [&](Channel channel, double value) {
            tweenLanes.start[int(channel)][lane] = float(value);
        };
        const double direction = own[Channel::Direction];
        setStart(Channel::Direction, std::abs(direction) < 720 ? direction : std::fmod(direction, 360));
        setStart(Channel::Speed, own[Channel::Speed]);
        setStart(Channel::DriftX, own[Channel::DriftX]);
        setStart(Channel::DriftY, own[Channel::DriftY]);
        tweenLanes.since[lane] = tick;
        tweenLanes.due |= TweenLanes::bitOf(root);
    }

    /// After schedule(), for a script that ran out of turn.
    void noteWake(int script)
    {
        int& earliest = m_blockWakes[unsigned(script) / blockSize];
        earliest = std::min(earliest, m_wakes[script]);
    }

    /// Has `script` sleep until wakeListeners().
    void listen(int script)
    {
        m_coroutines[script].resume = whenSignalled;
        m_hasListeners = true;
    }
    bool hasListeners() const { return m_hasListeners; }
    void wakeListeners(int tick);
    /// Wakes those of a root and its branches that wait for a wall.
    void wakeAtWall(int root, int tick);

    /// A root stays for as long as any of its branches or riders.
    void retire(int script);
    /// Ends the speed and the drift of `root`, and the tweens and the move that change them. Returns how many scripts
    /// it had to look at.
    int stopTravel(int root);
    /// Ends a root and its branches at once.
    void kill(int root);
    /// Turns a root's whole motion, and carries the tweens under way along with it. Touches no other root's data.
    void deflect(int root, int tick, double degrees);

    /// Sends for all that deflect() touches, which lies in many places.
    HWY_INLINE void prefetchMotion(int root)
    {
        const TweenLanes& tweenLanes = tweenLanesOf(root);
        hwy::Prefetch(&tweenLanes.tweening);
        hwy::Prefetch(&m_coroutines[root].motion);
        hwy::Prefetch(&m_coroutines[root].tweens);
        hwy::Prefetch(&m_cursors[root].nextBranch);
        for (int channel = 0; channel < channelCount; ++channel) {
            hwy::Prefetch(&tweenLanes.start[channel]);
            if (std::size_t(root) < m_tweens[channel].size())
                hwy::Prefetch(&m_tweens[channel][root]);
        }
    }

    /// Whether enough scripts have gone for tidy() to be worth its time.
    bool isUntidy() const;
    /// Closes the gaps, which gives the scripts new indices.
    void tidy();
    /// Leaves out what depends on how patterns are compiled, so that recorded runs outlast changes to that.
    std::uint64_t hash() const;
    std::size_t bytes() const;

    friend bool operator==(const ScriptTable&, const ScriptTable&) = default;

private:
    /// Scripts are skipped this many at a time while they all wait.
    static constexpr int blockSize = 64;

    TweenLanes& tweenLanesOf(int script) { return m_tweenLanes[unsigned(script) / TweenLanes::lanes]; }
    /// Each visit starts from its owner, and those lie too far apart for the processor to see them coming.
    HWY_INLINE void prefetchOwners(std::size_t block) const
    {
        constexpr std::size_t perBlock = blockSize / TweenLanes::lanes;
        for (std::size_t index = block * perBlock; index < std::min((block + 1) * perBlock, m_tweenLanes.size());
             ++index) {
            hwy::Prefetch(&m_tweenLanes[index].owner);
            hwy::Prefetch(&m_tweenLanes[index].tweening);
        }
    }
    /// Leaves the script's tweens to the kernel if it can. Returns the tick on which they next need a visit.
    int tweenInLanes(int script, int tick);
    void wake(int script, int tick);
    void drop(int script);
    int append(const Coroutine& coroutine, const Cursor& cursor, int wake);

    std::vector<int> m_wakes;
    std::vector<int> m_blockWakes; // no later than any wake in the block
    std::vector<Coroutine> m_coroutines;
    std::vector<Cursor> m_cursors;
    std::vector<TweenLanes> m_tweenLanes;
    std::array<std::vector<Tween>, channelCount> m_tweens; // each only as long as it has had to be
    Slots m_slots;
    int m_branches = 0;
    bool m_hasListeners = false;
    int m_goneScripts = 0;
    std::size_t m_goneSlots = 0;
};

} // namespace gloam::script
