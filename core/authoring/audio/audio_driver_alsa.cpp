#include "core/authoring/audio/audio_driver.h"

#include <alsa/asoundlib.h>

namespace gloam {
namespace {

void ignoreAlsaError(const char*, int, const char*, int, const char*, ...) {}

} // namespace

void muteAudioDriverErrors()
{
    snd_lib_error_set_handler(ignoreAlsaError);
}

} // namespace gloam
