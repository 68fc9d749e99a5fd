// Gives up sharpness for smoothness when a very large picture cannot be drawn 60 times a second.
#pragma once

#include "core/base/image.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace gloam {

class DetailGovernor {
public:
    /// How many device pixels each way one drawn pixel should cover: 1 or 2.
    int coarseness(Size picture) const { return picture == m_picture && m_lateness >= patience ? 2 : 1; }

    /// A picture of another size starts afresh. Otherwise the choice stands, so that the picture does not flip.
    void noteFrame(Size picture, std::chrono::nanoseconds took)
    {
        if (m_picture != picture) {
            m_picture = picture;
            m_lateness = 0;
        }
        if (m_lateness < patience && picture.height >= smallestToHalve)
            m_lateness = std::max(0, m_lateness + (took > budget ? 1 : -1));
    }

private:
    static constexpr std::chrono::milliseconds budget{12}; // leaves time for the tick and the window system
    static constexpr int patience = 20;                    // late frames, so that one hitch costs nothing
    static constexpr int smallestToHalve = 1400;           // pixels high; half of less would look coarse

    Size m_picture;
    int m_lateness = 0;
};

} // namespace gloam
