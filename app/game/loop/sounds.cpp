#include "app/game/loop/sounds.h"

#include "core/base/random.h"

#include <cmath>
#include <numbers>
#include <vector>

namespace gloam {
namespace {

constexpr int soundRate = 44'100; // samples a second

enum class Timbre { Pure, Reedy, Noise };

/// One note that glides in pitch and dies away. For noise, the pitch is where the highs are cut off.
struct Tone {
    Timbre timbre;
    double start; // seconds
    double seconds;
    double fromHertz;
    double toHertz;
    double gain;
};

/// Notes that follow each other `gap` seconds apart, each ringing on for `seconds`.
std::vector<Tone> melody(Timbre timbre, double gap, double seconds, double gain, const std::vector<double>& pitches)
{
    std::vector<Tone> tones;
    tones.reserve(pitches.size());
    for (const double hertz : pitches)
        tones.push_back({timbre, gap * double(tones.size()), seconds, hertz, hertz, gain});
    return tones;
}

std::vector<Tone> tonesOf(Occasion sound)
{
    using enum Timbre;
    switch (sound) {
    case Occasion::Shot:
        return {{Pure, 0, 0.07, 880, 420, 0.1}};
    case Occasion::Graze:
        return {{Pure, 0, 0.05, 2600, 3400, 0.08}, {Noise, 0, 0.04, 9000, 6000, 0.06}};
    case Occasion::Hit:
        return {{Reedy, 0, 0.35, 330, 55, 0.38}, {Noise, 0, 0.2, 4000, 400, 0.36}};
    case Occasion::Pickup:
        return melody(Pure, 0.06, 0.24, 0.22, {784, 1047, 1568});
    case Occasion::Door:
        return {
            {Noise, 0, 0.06, 2500, 900, 0.3}, {Reedy, 0.04, 0.45, 82, 147, 0.3}, {Noise, 0.04, 0.45, 300, 700, 0.4}};
    case Occasion::Switch:
        return {{Noise, 0, 0.03, 5000, 2500, 0.25}, {Reedy, 0, 0.05, 310, 260, 0.2}, {Pure, 0.06, 0.1, 620, 620, 0.2}};
    case Occasion::Checkpoint:
        return melody(Pure, 0.1, 0.5, 0.18, {523, 784, 1047});
    case Occasion::Arrival:
        return {{Pure, 0, 0.3, 220, 1760, 0.2}, {Pure, 0.05, 0.3, 330, 2640, 0.1}, {Noise, 0, 0.3, 500, 6000, 0.12}};
    case Occasion::EnemyHit:
        return {{Reedy, 0, 0.05, 240, 170, 0.13}};
    case Occasion::Explosion:
        return {{Noise, 0, 0.6, 2600, 110, 0.48}, {Pure, 0, 0.35, 120, 38, 0.3}};
    case Occasion::OwnShot:
        return {{Noise, 0, 0.035, 7000, 3000, 0.04}, {Pure, 0, 0.04, 1500, 1100, 0.04}};
    case Occasion::Bomb:
        return {{Noise, 0, 0.2, 600, 8000, 0.2}, {Noise, 0.1, 0.8, 3200, 70, 0.42}, {Pure, 0.1, 0.8, 96, 32, 0.34}};
    case Occasion::Cancel:
        return melody(Pure, 0.03, 0.14, 0.06, {3136, 2637, 2093, 1568});
    case Occasion::Item:
        return {{Pure, 0, 0.06, 1760, 2217, 0.08}};
    case Occasion::Card:
        return {{Noise, 0, 0.5, 300, 7000, 0.16},
                {Reedy, 0, 0.6, 147, 294, 0.16},
                {Pure, 0.2, 0.7, 880, 880, 0.14},
                {Pure, 0.2, 0.7, 1245, 1245, 0.1}};
    case Occasion::Capture:
        return melody(Pure, 0.07, 0.5, 0.17, {659, 831, 988, 1319, 1661});
    case Occasion::PhaseEnd:
        return {{Noise, 0, 0.45, 5000, 300, 0.26}, {Reedy, 0, 0.45, 392, 196, 0.18}};
    case Occasion::MenuMove:
        return {{Pure, 0, 0.06, 660, 660, 0.15}};
    case Occasion::MenuChoose:
        return melody(Pure, 0.055, 0.16, 0.18, {660, 990});
    case Occasion::Victory:
        return melody(Reedy, 0.11, 0.7, 0.2, {392, 523, 659, 784, 1047});
    case Occasion::Defeat:
        return melody(Reedy, 0.22, 0.8, 0.22, {330, 262, 220, 165});
    }
    return {};
}

void addTone(std::vector<float>& samples, const Tone& tone)
{
    constexpr double attackSamples = 0.003 * soundRate; // any sharper start clicks
    const auto first = std::size_t(tone.start * soundRate);
    const auto count = std::size_t(tone.seconds * soundRate);
    samples.resize(std::max(samples.size(), first + count));
    Random random;
    double phase = 0;
    double noise = 0;
    const double glide = std::pow(tone.toHertz / tone.fromHertz, 1 / double(count));
    double step = 2 * std::numbers::pi * tone.fromHertz / soundRate;
    for (std::size_t index = 0; index < count; ++index) {
        const double fraction = double(index) / double(count);
        phase += step;
        noise += (random.between(-1, 1) - noise) * step / (1 + step);
        const double wave = tone.timbre == Timbre::Noise   ? noise * 2
                            : tone.timbre == Timbre::Reedy ? std::sin(phase + std::sin(2 * phase) * (1 - fraction))
                                                           : std::sin(phase);
        const double left = 1 - fraction;
        const double loudness = std::min(1.0, double(index) / attackSamples) * left * left * std::sqrt(left);
        samples[first + index] += float(wave * loudness * tone.gain);
        step *= glide;
    }
}

/// Mono, in 16 bits.
std::string wavOf(const std::vector<float>& samples)
{
    std::string file;
    const auto add = [&file](std::int64_t number, int bytes) {
        for (int byte = 0; byte < bytes; ++byte)
            file += char(number >> (8 * byte));
    };
    constexpr std::int64_t sampleBytes = 2;
    file += "RIFF";
    add(36 + sampleBytes * std::ssize(samples), 4);
    file += "WAVEfmt ";
    add(16, 4); // the size of what follows
    add(1, 2);  // PCM
    add(1, 2);  // channels
    add(soundRate, 4);
    add(soundRate * sampleBytes, 4);
    add(sampleBytes, 2);
    add(8 * sampleBytes, 2);
    file += "data";
    add(sampleBytes * std::ssize(samples), 4);
    for (const float sample : samples)
        add(std::lround(sample * 32767), sampleBytes);
    return file;
}

} // namespace

const Audio& ownSoundOf(Occasion occasion)
{
    static std::array<Audio, occasionCount> all;
    Audio& audio = all.at(std::size_t(occasion));
    if (audio.isNull()) {
        std::vector<float> samples;
        for (const Tone& tone : tonesOf(occasion))
            addTone(samples, tone);
        audio = Audio(wavOf(samples));
    }
    return audio;
}

std::optional<Occasion> soundOf(const Event& event)
{
    switch (event.kind) {
    case EventKind::Shot:
        return Occasion::Shot;
    case EventKind::Graze:
        return Occasion::Graze;
    case EventKind::Hit:
        return Occasion::Hit;
    case EventKind::Switch:
        return Occasion::Switch;
    case EventKind::Checkpoint:
        return Occasion::Checkpoint;
    case EventKind::Arrival:
        return Occasion::Arrival;
    case EventKind::Pickup:
        return Occasion::Pickup;
    case EventKind::Door:
        return Occasion::Door;
    case EventKind::EnemyHit:
        return Occasion::EnemyHit;
    case EventKind::OwnShot:
        return Occasion::OwnShot;
    case EventKind::Bomb:
        return Occasion::Bomb;
    case EventKind::Cancel:
        return Occasion::Cancel;
    case EventKind::Item:
        return Occasion::Item;
    case EventKind::Card:
        return Occasion::Card;
    case EventKind::PhaseEnd:
        return event.size > 0 ? Occasion::Capture : Occasion::PhaseEnd;
    case EventKind::Explosion:
        return Occasion::Explosion;
    case EventKind::Sound:
    case EventKind::Beam:
        break;
    }
    return {};
}

} // namespace gloam
