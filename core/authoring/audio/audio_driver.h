// What SDL leaves undone about the system's audio driver. CMake picks the file that fits the system.
#pragma once

namespace gloam {

/// Keeps the driver from complaining on standard error each time that it is asked for a device that is not there.
void muteAudioDriverErrors();

} // namespace gloam
