// Keeps one part of SDL running for as long as something needs it.
#pragma once

#include <QtGlobal>

#include <cstdint>

namespace gloam {

class SdlSubsystem {
public:
    /// `flag` is one of SDL_INIT_*.
    explicit SdlSubsystem(std::uint32_t flag);
    ~SdlSubsystem();
    Q_DISABLE_COPY_MOVE(SdlSubsystem)

    bool isRunning() const { return m_isRunning; }

private:
    std::uint32_t m_flag;
    bool m_isRunning = false;
};

} // namespace gloam
