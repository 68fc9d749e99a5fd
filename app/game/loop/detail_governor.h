// Gives up sharpness for smoothness while a picture cannot be drawn as often as the screen shows one, or 60 times a
// second if that is less.
#pragma once

#include "core/base/image.h"

#include <algorithm>
#include <array>
#include <chrono>

namespace gloam {

class DetailGovernor {
public:
    using Milliseconds = std::chrono::duration<double, std::milli>;

    /// How many device pixels each way one drawn pixel should cover.
    double coarseness(Size picture) const { return picture == m_picture ? steps[m_step] : 1; }

    /// For a frame that was drawn at coarseness(). A picture of another size starts afresh.
    /// `interval` is the screen's own, or where that is not known, the time since the last frame began.
    void noteFrame(Size picture, Milliseconds took, Milliseconds interval = shortestInterval)
    {
        if (m_picture != picture) {
            m_picture = picture;
            stepTo(0);
        }
        followScreen(took, interval);
        const bool isLate = took > budget();
        m_lateness = std::clamp(m_lateness + (isLate ? 1 : -1), 0, patience);
        if (m_step == 0 || m_lateness > patience / 4)
            m_ease = 0;
        else if (!isLate)
            m_ease += hasTimeForFiner(took) ? trust / easyFrames : 1;

        if (m_lateness == patience && hasRoomForCoarser())
            stepTo(m_step + 1);
        else if (m_ease >= trust)
            stepTo(m_step - 1);
    }

private:
    static constexpr std::array steps{1.0, 1.5, 2.0, 3.0, 4.0};
    static constexpr Milliseconds shortestInterval{1000.0 / 60};
    static constexpr Milliseconds longestInterval{1000.0 / 30};
    static constexpr int patience = 20;      // late frames, so that one hitch costs nothing
    static constexpr int trust = 3600;       // timely frames, after which a finer step is tried again
    static constexpr int easyFrames = 300;   // that do as well, if each has time for the finer step
    static constexpr int shortestSide = 360; // in drawn pixels

    /// Leaves time for the tick and the window system.
    Milliseconds budget() const { return 0.72 * m_screenInterval; }

    /// Slow drawing also keeps frames apart, so only a quick frame can show that the screen has become slower.
    void followScreen(Milliseconds took, Milliseconds interval)
    {
        m_usualInterval += (std::clamp(interval, shortestInterval, longestInterval) - m_usualInterval) / 4;
        const bool isQuick = took < shortestInterval / 2;
        m_screenInterval = isQuick ? m_usualInterval : std::min(m_screenInterval, m_usualInterval);
    }

    bool hasRoomForCoarser() const
    {
        return m_step + 1 < steps.size() &&
               std::min(m_picture.width, m_picture.height) >= shortestSide * steps[m_step + 1];
    }

    /// Even if all of that time went on pixels.
    bool hasTimeForFiner(Milliseconds took) const
    {
        const double growth = steps[m_step] / steps[m_step - 1];
        return took * (growth * growth) < budget();
    }

    void stepTo(std::size_t step)
    {
        m_step = step;
        m_lateness = 0;
        m_ease = 0;
    }

    Size m_picture;
    std::size_t m_step = 0;
    int m_lateness = 0;
    int m_ease = 0;
    Milliseconds m_usualInterval = longestInterval; // of the last few frames
    Milliseconds m_screenInterval = longestInterval;
};

} // namespace gloam
