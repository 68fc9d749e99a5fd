#include "core/authoring/audio/audio_mixer.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace gloam {
namespace {

constexpr double shortestFade = 0.004; // a sound that is cut off any quicker clicks

} // namespace

void AudioMixer::Ramp::moveTo(double gain, double seconds)
{
    target = gain;
    step = std::abs(target - value) / std::max(1.0, seconds * frameRate);
}

double AudioMixer::Ramp::next()
{
    value = std::clamp(target, value - step, value + step);
    return value;
}

void AudioMixer::Voice::addNextTo(Stereo<float>& frame, double volume)
{
    if (hasEnded())
        return;
    const auto scale = float(gain * volume * fade.next() / DecodedSound::fullScale);
    frame.left += scale * float(sound.frames[position].left);
    frame.right += scale * float(sound.frames[position].right);
    ++position;
    if (loopFrom && position == sound.frames.size())
        position = *loopFrom;
}

void AudioMixer::playEffect(const DecodedSound& sound, double gain)
{
    const auto isSame = [&](const Voice& voice) { return voice.sound.storage == sound.storage; };
    std::erase_if(m_effects, [&](const Voice& voice) { return isSame(voice) && voice.position == 0; });
    for (Voice& voice : m_effects) {
        if (isSame(voice))
            voice.fade.moveTo(0, shortestFade);
    }
    m_effects.push_back({.sound = sound, .gain = gain});
}

void AudioMixer::playMusic(const DecodedSound& sound, double gain, double loopFrom, double fade)
{
    stopMusic(fade);
    const auto first = std::size_t(std::llround(loopFrom * frameRate));
    m_music.push_back({sound, gain, first < sound.frames.size() ? first : 0, {.value = 0}});
    m_music.back().fade.moveTo(1, fade);
}

void AudioMixer::stopMusic(double fade)
{
    for (Voice& voice : m_music)
        voice.fade.moveTo(0, std::max(fade, shortestFade));
    std::erase_if(m_music, std::mem_fn(&Voice::hasEnded));
}

void AudioMixer::setMusicVolume(double gain)
{
    m_musicVolume.moveTo(gain, m_music.empty() ? 0 : 0.1);
}

std::optional<double> AudioMixer::position() const
{
    const std::vector<Voice>& voices = m_music.empty() ? m_effects : m_music;
    return voices.empty() ? std::nullopt : std::optional(double(voices.back().position) / frameRate);
}

void AudioMixer::addTo(std::span<Stereo<float>> output)
{
    for (Stereo<float>& frame : output) {
        const double musicVolume = m_musicVolume.next();
        for (Voice& voice : m_music)
            voice.addNextTo(frame, musicVolume);
        for (Voice& voice : m_effects)
            voice.addNextTo(frame, 1);
    }
    std::erase_if(m_music, std::mem_fn(&Voice::hasEnded));
    std::erase_if(m_effects, std::mem_fn(&Voice::hasEnded));
}

void Limiter::apply(std::span<Stereo<float>> frames)
{
    constexpr float release = 1 - 2.0F / frameRate; // by half in a third of a second
    for (auto& [left, right] : frames) {
        m_peak = std::max({ceiling, m_peak * release, std::abs(left), std::abs(right)});
        left *= ceiling / m_peak;
        right *= ceiling / m_peak;
    }
}

} // namespace gloam
