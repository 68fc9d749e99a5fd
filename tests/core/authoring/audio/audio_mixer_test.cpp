#include "core/authoring/audio/audio_mixer.h"
#include "tests/core/authoring/audio/tones.h"
#include "tests/support/suite.h"

namespace gloam {

class AudioMixerTest : public QObject {
    Q_OBJECT

    static test::Waveform next(AudioMixer& mixer, double seconds)
    {
        std::vector<Stereo<float>> frames(std::lround(seconds * frameRate));
        mixer.addTo(frames);
        return test::Waveform::leftOf(frames);
    }

private Q_SLOTS:
    void aLoopPointBeyondTheEndIsTheStart()
    {
        AudioMixer mixer;
        mixer.playMusic(decodeSound(test::toneOf(440, 0.1)), 1, 5, 0);
        const test::Waveform first = next(mixer, 0.1);
        QCOMPARE(next(mixer, 0.1).samples, first.samples);
        VERIFY_NEAR(first.peak(), 0.5, 0.001);
    }

    void musicThatIsStoppedAsItComesInGoesOutFromThere()
    {
        AudioMixer mixer;
        mixer.playMusic(decodeSound(test::toneOf(440)), 1, 0, 1);
        next(mixer, 0.5);
        mixer.stopMusic(0.2);
        VERIFY_NEAR(next(mixer, 0.21).amplitude(440, 0.1), 0.125, 0.002);
        QVERIFY(!mixer.position());
    }

    void anEffectThatIsPlayedAgainStartsOverWithoutAClick()
    {
        const DecodedSound sound = decodeSound(test::toneOf(100));
        AudioMixer mixer;
        std::vector<float> heard;
        for (int volley = 0; volley < 20; ++volley) {
            for (int shot = 0; shot < 500; ++shot)
                mixer.playEffect(sound, 1);
            std::ranges::copy(next(mixer, 0.0325).samples, std::back_inserter(heard)); // to the top of a wave
        }
        QCOMPARE_LT(test::Waveform{heard}.peak(), 0.65F);
        QVERIFY(std::ranges::adjacent_find(heard, [](float a, float b) { return std::abs(a - b) > 0.02F; }) ==
                heard.end());
        VERIFY_NEAR(next(mixer, 1).amplitude(100, 0.5), 0.5, 0.001);
        QVERIFY(!mixer.position());
    }

    void theLimiterKeepsALoudTonesShapeAndThenLetsGo()
    {
        AudioMixer mixer;
        mixer.playEffect(decodeSound(Audio(test::wavOf({{440, 0.5, 1}, {440, 2, 0.1}}))), 4);
        std::vector<Stereo<float>> frames(std::size_t{2} * frameRate);
        mixer.addTo(frames);
        Limiter().apply(frames);
        const auto heard = test::Waveform::leftOf(frames);
        QCOMPARE_LT(heard.peak(), 1.0F);
        VERIFY_NEAR(heard.amplitude(440, 0.25), Limiter::ceiling, 0.01);
        QCOMPARE_LT(heard.amplitude(3 * 440, 0.25), 0.002); // clipping would add it
        VERIFY_NEAR(heard.amplitude(440, 1.9), 0.4, 0.001);
    }
};

GLOAM_SUITE(AudioMixerTest)

} // namespace gloam

#include "audio_mixer_test.moc"
