// Makes sound files of pure tones, and measures tones in what comes out.
#pragma once

#include "core/authoring/audio/decoding.h"

#include <QDataStream>
#include <QIODevice>

#include <complex>
#include <numbers>

namespace gloam::test {

struct Note {
    double hertz;
    double seconds;
    double amplitude = 0.5;
};

/// The notes one after another, in 16 bits. Of several channels, only the first has them.
inline std::string wavOf(const std::vector<Note>& notes, int rate = frameRate, int channels = 1)
{
    QByteArray samples;
    QDataStream body(&samples, QIODevice::WriteOnly);
    body.setByteOrder(QDataStream::LittleEndian);
    for (const Note& note : notes) {
        for (int frame = 0; frame < qRound(note.seconds * rate); ++frame) {
            body << qint16(qRound(32767 * note.amplitude * std::sin(2 * std::numbers::pi * note.hertz * frame / rate)));
            for (int channel = 1; channel < channels; ++channel)
                body << qint16(0);
        }
    }
    QByteArray header;
    QDataStream head(&header, QIODevice::WriteOnly);
    head.setByteOrder(QDataStream::LittleEndian);
    head.writeRawData("RIFF", 4);
    head << qint32(36 + samples.size());
    head.writeRawData("WAVEfmt ", 8);
    head << 16 << qint16(1) << qint16(channels) << rate << rate * channels * 2 << qint16(channels * 2) << qint16(16);
    head.writeRawData("data", 4);
    head << qint32(samples.size());
    return (header + samples).toStdString();
}

inline Audio toneOf(double hertz, double seconds = 1)
{
    return Audio(wavOf({{hertz, seconds}}));
}

/// What one ear hears.
struct Waveform {
    std::vector<float> samples;

    template <class Frames> static Waveform leftOf(const Frames& frames, float fullScale = 1)
    {
        Waveform left;
        for (const auto& frame : frames)
            left.samples.push_back(float(frame.left) / fullScale);
        return left;
    }
    static Waveform leftOf(const DecodedSound& sound) { return leftOf(sound.frames, DecodedSound::fullScale); }

    double seconds() const { return double(samples.size()) / frameRate; }
    float peak() const
    {
        return std::abs(std::ranges::max(samples, {}, [](float one) { return std::abs(one); }));
    }

    /// Of that pitch, in the twentieth of a second around `time`. Other multiples of 20 Hz add nothing to it.
    double amplitude(double hertz, double time) const
    {
        constexpr int window = frameRate / 20;
        const auto first = std::size_t(time * frameRate) - window / 2;
        std::complex<double> sum;
        for (int frame = 0; frame < window; ++frame)
            sum +=
                double(samples.at(first + frame)) * std::polar(1.0, 2 * std::numbers::pi * hertz * frame / frameRate);
        return 2 * std::abs(sum) / window;
    }
};

} // namespace gloam::test

#define VERIFY_NEAR(actual, expected, tolerance) QCOMPARE_LE(std::abs((actual) - (expected)), (tolerance))
