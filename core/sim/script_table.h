// The running scripts, oldest first, in a few flat arrays: nothing is allocated for each, and a copy is a snapshot.
#pragma once

#include "core/base/random.h"
#include "core/pattern/program.h"
#include "core/sim/glide.h"

#include <hwy/cache_control.h>

#include <bit>
#include <climits>
#include <span>

namespace gloam::script {

/// Stand for ticks that never come.
constexpr int whenJoined = INT_MAX - 2;
constexpr int whenEnded = INT_MAX - 1;
constexpr int whenGone = INT_MAX;

inline bool hasSameBits(double a, double b)
{
    return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);
}

/// A change that is under way.
struct Ramp {
    double from = 0;
    double change = 0;
    int start = 0;
    int ticks = 1;
    Easing easing = Easing::Linear;
    bool isEven = true; // the same change on every tick, from the first

    friend bool operator==(const Ramp&, const Ramp&) = default;
};

/// The part of a script that is touched on each visit. The first script of a bullet or an emitter is its root, and
/// holds the motion that the root's branches share. While a root glides, that is the motion at its last visit.
struct Pilot {
    std::array<double, channelCount> motion{};
    int root = 0;
    int resume = 0;     // the tick of its next step
    unsigned ramps = 0; // a bit for each Channel that it is changing

    double& operator[](Channel channel) { return motion[std::size_t(channel)]; }
    double operator[](Channel channel) const { return motion[std::size_t(channel)]; }

    friend bool operator==(const Pilot&, const Pilot&) = default;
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
    int nextBranch = -1;        // links a root to all of its branches
    bool hasJustWaited = false; // and has done nothing to any bullet or emitter since

    friend bool operator==(const Cursor&, const Cursor&) = default;
};

class ScriptTable {
public:
    int size() const { return int(m_wakes.size()); }
    /// References and pointers into the table last until the next add(), reserveSlots() or tidy().
    Pilot& pilot(int script) { return m_pilots[script]; }
    Cursor& cursor(int script) { return m_cursors[script]; }
    double* frame(int script) { return m_slots.data() + m_cursors[script].stack + m_cursors[script].frame; }
    /// For a root: a bullet's index, or minus a SourceId.
    int& owner(int root) { return glideOf(root).owner[Glides::laneOf(root)]; }
    std::span<Glides> glides() { return m_glides; }
    bool isGone(int script) const { return m_wakes[script] == whenGone; }

    /// Starts `routine`, with its captures taken from the frame of `maker`. It is a root unless `cursor` has a parent.
    int add(const Routine& routine, Pilot pilot, Cursor cursor, int owner, int maker = -1);
    /// Makes room for `count` slots in the script's frame.
    void reserveSlots(int script, int count);
    /// Why the scripts take more memory than a run may, now that `script` has started or grown. Empty if they do not.
    QString excessAfter(int script) const;

    /// Visits, in order, the scripts that have steps to run or ramps to follow, including any added meanwhile.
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

    void startRamp(int script, Channel channel, const Ramp& ramp)
    {
        std::vector<Ramp>& ramps = m_ramps[std::size_t(channel)];
        if (std::size_t(script) >= ramps.size()) [[unlikely]]
            ramps.resize(script + 1);
        ramps[script] = ramp;
        m_pilots[script].ramps |= 1U << int(channel);
    }

    void followRamps(int script, int tick)
    {
        Pilot& own = m_pilots[script];
        for (unsigned left = own.ramps; left != 0; left &= left - 1) {
            const int channel = std::countr_zero(left);
            const Ramp& ramp = m_ramps[channel][script];
            double share = double(tick - ramp.start) / ramp.ticks;
            if (tick - ramp.start >= ramp.ticks) {
                share = 1;
                own.ramps &= ~(1U << channel);
            } else if (ramp.easing != Easing::Linear) [[unlikely]] {
                share = eased(ramp.easing, share);
            }
            m_pilots[own.root].motion[channel] = ramp.from + ramp.change * share;
        }
    }

    /// Sets when to visit the script next. Returns false if that is never, and retire() should follow.
    bool schedule(int script, int tick)
    {
        const Pilot& own = m_pilots[script];
        glideOf(script).gliding &= ~Glides::bitOf(script);
        if (own.ramps == 0 || own.resume == tick + 1)
            m_wakes[script] = own.resume;
        else
            m_wakes[script] = std::min(own.resume, glide(script, tick));
        return m_wakes[script] != whenEnded;
    }

    /// Has the bullet of `root` take up the root's motion before it next moves.
    void steer(int root, int tick)
    {
        Glides& glides = glideOf(root);
        const int lane = Glides::laneOf(root);
        const std::array<double, channelCount>& motion = m_pilots[root].motion;
        glides.start[0][lane] = float(std::abs(motion[0]) < 720 ? motion[0] : std::fmod(motion[0], 360));
        glides.start[1][lane] = float(motion[1]);
        glides.start[2][lane] = float(motion[2]);
        glides.start[3][lane] = float(motion[3]);
        glides.since[lane] = tick;
        glides.due |= Glides::bitOf(root);
    }

    /// After schedule(), for a script that ran out of turn.
    void noteWake(int script)
    {
        int& earliest = m_blockWakes[unsigned(script) / blockSize];
        earliest = std::min(earliest, m_wakes[script]);
    }

    /// A root stays for as long as any of its branches.
    void retire(int script);
    /// Ends a root and its branches at once.
    void kill(int root);
    /// Turns a root's whole motion, and carries the ramps under way along with it. Touches no other root's data.
    void deflect(int root, int tick, double degrees);

    /// Closes the gaps once there are enough of them. Returns whether the scripts have new indices.
    bool tidy();
    /// Leaves out what depends on how patterns are compiled, so that recorded runs outlast changes to that.
    std::uint64_t hash() const;
    std::size_t bytes() const;

    friend bool operator==(const ScriptTable&, const ScriptTable&) = default;

private:
    /// Scripts are skipped this many at a time while they all wait.
    static constexpr int blockSize = 64;

    Glides& glideOf(int script) { return m_glides[unsigned(script) / Glides::lanes]; }
    /// Each visit starts from its owner, and those lie too far apart for the processor to see them coming.
    HWY_INLINE void prefetchOwners(std::size_t block) const
    {
        constexpr std::size_t perBlock = blockSize / Glides::lanes;
        for (std::size_t index = block * perBlock; index < std::min((block + 1) * perBlock, m_glides.size()); ++index) {
            hwy::Prefetch(&m_glides[index].owner);
            hwy::Prefetch(&m_glides[index].gliding);
        }
    }
    /// Leaves the script's ramps to the kernel if it can. Returns the tick on which they next need a visit.
    int glide(int script, int tick);
    void drop(int script);
    int append(const Pilot& pilot, const Cursor& cursor, int wake);

    std::vector<int> m_wakes;
    std::vector<int> m_blockWakes; // no later than any wake in the block
    std::vector<Pilot> m_pilots;
    std::vector<Cursor> m_cursors;
    std::vector<Glides> m_glides;
    std::array<std::vector<Ramp>, channelCount> m_ramps; // each only as long as it has had to be
    Slots m_slots;
    int m_branches = 0;
    int m_goneScripts = 0;
    std::size_t m_goneSlots = 0;
};

} // namespace gloam::script
