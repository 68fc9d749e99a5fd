// The editor's place in a level's time, and the clock that moves it.
#pragma once

#include "core/sim/clock.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <optional>

namespace gloam {

/// Both ends are inside it.
struct TickRange {
    int first = 0;
    int last = 0;

    friend bool operator==(TickRange, TickRange) = default;
};

class Playhead : public QObject {
    Q_OBJECT

public:
    /// Where it rests in a newly opened level: late enough for patterns to show their shape.
    static constexpr int restingTick = 120;

    Playhead();

    int tick() const { return m_tick; }
    /// Stays from 0 to length().
    void seek(int tick);

    int length() const { return m_length; }
    void setLength(int ticks);

    bool isPlaying() const { return m_timer.isActive(); }
    void setPlaying(bool isPlaying);
    /// 1 is the game's own pace.
    void setSpeed(double speed) { m_speed = speed; }

    /// Playing goes round this range, or else round the whole length.
    std::optional<TickRange> loop() const { return m_loop; }
    void setLoop(std::optional<TickRange> loop);

    /// Time stands still while held, so a level that is too heavy for real time plays slowly and skips nothing.
    void setHeld(bool isHeld) { m_isHeld = isHeld; }
    /// Moves on as if it had played for `seconds`.
    void advance(double seconds);

Q_SIGNALS:
    void moved();
    /// The length, the loop or isPlaying().
    void settingsChanged();

private:
    QTimer m_timer;
    QElapsedTimer m_sinceLastFrame;
    int m_tick = restingTick;
    int m_length = 60 * ticksPerSecond;
    std::optional<TickRange> m_loop;
    double m_speed = 1;
    double m_owed = 0; // the part of a tick that has passed
    bool m_isHeld = false;
};

} // namespace gloam
