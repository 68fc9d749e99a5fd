// Turns WAV, Ogg and MP3 files into samples, with SDL2_mixer. It needs no audio device, and any thread may do it.
#pragma once

#include "core/base/audio.h"
#include "core/base/progress.h"

#include <cstdint>
#include <span>
#include <vector>

namespace gloam {

constexpr int frameRate = 44'100; // of every decoded sound, and of the output

/// A sample for each ear.
template <class Sample> struct Stereo {
    Sample left;
    Sample right;
};

/// Copies share their frames, of which there is at least one.
struct DecodedSound {
    static constexpr float fullScale = 32768;

    std::span<const Stereo<std::int16_t>> frames;
    std::shared_ptr<const void> storage;

    double seconds() const { return double(frames.size()) / frameRate; }
    /// For a waveform: the loudest sample, from 0 to 1, in each of `count` equal parts.
    std::vector<float> peaks(int count) const;
};

/// Throws an Error that gives the cause if it is damaged, empty or too long; the caller adds its name. Minutes of Ogg
/// or MP3 take about a second, so this is work for the background. Once `progress` is cancelled it throws soon.
DecodedSound decodeSound(const Audio& audio, const Progress& progress = {});

/// decodeSound() does this itself. It must be done before SDL's audio is started for any other purpose.
void prepareDecoders();

} // namespace gloam
