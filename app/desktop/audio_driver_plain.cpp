#include "app/desktop/audio_driver.h"

namespace gloam {

/// Only ALSA complains.
void muteAudioDriverErrors() {}

} // namespace gloam
