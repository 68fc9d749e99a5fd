#include "core/authoring/audio/audition.h"

namespace gloam {

void Audition::play(const Sound& sound, As role, const OnError& onError)
{
    stop();
    const auto begin = [this, sound, role, onError](const DecodedSound& decoded) {
        if (!m_output.emplace().open()) {
            stop();
            return onError(Error(translate("Audio", "there is no audio device to play it on")));
        }
        m_output->use([&](AudioMixer& mixer) {
            if (role == As::Music)
                mixer.playMusic(decoded, sound.volume, sound.loopFrom, sound.fade);
            else
                mixer.playEffect(decoded, sound.volume);
        });
    };
    m_decoding.start([audio = sound.audio](Progress& progress) { return decodeSound(audio, progress); }, begin,
                     onError);
}

void Audition::stop()
{
    m_decoding.abandon();
    m_output.reset();
}

std::optional<double> Audition::position()
{
    std::optional<double> seconds;
    if (m_output && m_output->open())
        m_output->use([&](const AudioMixer& mixer) { seconds = mixer.position(); });
    return seconds;
}

} // namespace gloam
