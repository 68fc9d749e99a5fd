#include "core/authoring/audio/audio_driver.h"

namespace gloam {

/// Only ALSA complains.
void muteAudioDriverErrors() {}

} // namespace gloam
