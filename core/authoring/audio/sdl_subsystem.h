// Keeps one part of SDL running for as long as something needs it.
#pragma once

#include <cstdint>

namespace gloam {

/// Loads SDL now, so that the first sound or gamepad does not wait for that. Throws an Error if it is not installed.
void loadSdl();

/// Any thread may have one.
class SdlSubsystem {
public:
    /// `flag` is one of SDL_INIT_*.
    explicit SdlSubsystem(std::uint32_t flag);
    SdlSubsystem(const SdlSubsystem&) = delete;
    SdlSubsystem& operator=(const SdlSubsystem&) = delete;
    ~SdlSubsystem();

    bool isRunning() const { return m_isRunning; }

private:
    std::uint32_t m_flag;
    bool m_isRunning = false;
};

} // namespace gloam
