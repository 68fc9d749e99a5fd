// Gives up sharpness for smoothness while a picture cannot be drawn 60 times a second.
#pragma once

#include "core/base/image.h"

#include <algorithm>
#include <array>
#include <chrono>

namespace gloam {

class DetailGovernor {
public:
    /// How many device pixels each way one drawn pixel should cover.
    double coarseness(Size picture) const { return picture == m_picture ? steps[m_step] : 1; }

    /// For a frame that was drawn at coarseness(). A picture of another size starts afresh.
    void noteFrame(Size picture, std::chrono::nanoseconds took)
    {
        if (m_picture != picture) {
            m_picture = picture;
            stepTo(0);
        }
        m_lateness = std::clamp(m_lateness + (took > budget ? 1 : -1), 0, patience);
        m_ease = hasTimeForFiner(took) ? m_ease + 1 : 0;
        if (m_lateness == patience && hasRoomForCoarser())
            stepTo(m_step + 1);
        else if (m_ease == trust)
            stepTo(m_step - 1);
    }

private:
    static constexpr std::array steps{1.0, 1.5, 2.0, 3.0, 4.0};
    static constexpr std::chrono::milliseconds budget{12}; // leaves time for the tick and the window system
    static constexpr int patience = 20;                    // late frames, so that one hitch costs nothing
    static constexpr int trust = 300;                      // easy frames in a row, so that the picture does not flip
    static constexpr int shortestSide = 360;               // in drawn pixels

    bool hasRoomForCoarser() const
    {
        return m_step + 1 < steps.size() &&
               std::min(m_picture.width, m_picture.height) >= shortestSide * steps[m_step + 1];
    }

    /// Even if all of that time went on pixels.
    bool hasTimeForFiner(std::chrono::nanoseconds took) const
    {
        if (m_step == 0)
            return false;
        const double growth = steps[m_step] / steps[m_step - 1];
        return took * (growth * growth) < budget;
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
};

} // namespace gloam
