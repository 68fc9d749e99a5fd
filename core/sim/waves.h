// Decides when each of a level's waves sends an enemy, and from where.
#pragma once

#include "core/sim/hasher.h"
#include "core/sim/turn.h"

namespace gloam {

/// False if the level lacks its enemy type.
bool sendsBosses(const Level& level, const Wave& wave);

/// An enemy that is due.
struct Arrival {
    int wave = 0; // an index into the level's waves
    Vec2 shift;   // from the wave's own position to where it appears
    bool isMirrored = false;
    Random random;            // its own stream
    std::optional<int> phase; // that the run starts at

    friend bool operator==(const Arrival&, const Arrival&) = default;
};

class Waves {
public:
    /// Enemies past this many at once do not come.
    static constexpr int mostEnemies = 10'000;

    Waves(const Level& level, const RunOptions& options);

    /// The enemies that appear on this tick.
    std::vector<Arrival> step(const Turn& turn);
    /// One of this wave's enemies has died or left.
    void noteGone(const Level& level, int wave);
    /// Whether a wave has yet to send its first boss, or the rest of a group of them.
    bool isBossToCome() const;

    /// The enemies that live or are on their way. A wave that has not begun counts as one.
    int countLeft() const;
    int countLeftOf(int wave) const;

    void addTo(Hasher& hasher) const;
    std::size_t bytes() const { return m_running.size() * sizeof(Running); }

    friend bool operator==(const Waves&, const Waves&) = default;

private:
    /// Enemies on their way.
    struct Group {
        int left = 0;
        double wait = 0; // ticks until the next
        bool onDrawnSide = true;
        bool onOtherSide = false;

        friend bool operator==(const Group&, const Group&) = default;
    };

    struct Running {
        int wave = 0;
        bool sendsBosses = false;
        Random random;
        Cue cue;
        bool hasBegun = false; // it has sent a group, or missed its time
        int countdown = 0;
        int alive = 0;
        std::vector<Group> groups;

        int countLeft() const;
        friend bool operator==(const Running&, const Running&) = default;
    };

    static bool isGroupDue(const Wave& wave, const Running& running);
    static Group nextGroup(const Turn& turn, const Wave& wave, Random& random);
    void stepWave(const Turn& turn, Running& running, std::vector<Arrival>& arrivals);
    void send(const Wave& wave, Running& running, bool isMirrored, std::vector<Arrival>& arrivals);

    std::vector<Running> m_running; // for the waves whose enemy type exists, in their order
    int m_alive = 0;
    int m_pausing = 0; // living enemies that pause other waves
};

} // namespace gloam
