#include "core/authoring/audio/containers.h"
#include "core/base/files.h"
#include "tests/core/authoring/audio/tones.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gloam {

class DecodingTest : public QObject {
    Q_OBJECT

    /// Each tone is half a second of 440 Hz at half of full scale, through oggenc or lame.
    static std::string stored(const std::string& name)
    {
        return readFile(GLOAM_SOURCE_DIR "/tests/core/authoring/audio/" + name);
    }

private Q_SLOTS:
    void aToneKeepsItsPitchLoudnessAndLength_data()
    {
        QTest::addColumn<std::string>("file");
        for (const int rate : {8000, 22050, 44100, 48000, 96000})
            QTest::addRow("WAV at %d", rate) << test::wavOf({{440, 0.5}}, rate);
        QTest::newRow("WAV from a pipe")
            << test::wavOf({{440, 0.5}}).replace(4, 4, 4, '\xff').replace(40, 4, "\xff\xff\xff\x7f");
        for (const char* name : {"tone.ogg", "tone-48000.ogg", "tone.mp3"})
            QTest::newRow(name) << stored(name);
    }

    void aToneKeepsItsPitchLoudnessAndLength()
    {
        QFETCH(std::string, file);
        const DecodedSound sound = decodeSound(Audio(file));
        VERIFY_NEAR(sound.seconds(), 0.5, 0.0001); // any more would be a gap in a loop
        for (const double time : {0.03, 0.25, 0.47})
            VERIFY_NEAR(test::Waveform::leftOf(sound).amplitude(440, time), 0.5, 0.04);
    }

    /// SDL keeps back the last of what it resamples, as much as its filter is long.
    void anMp3AtAnotherRateKeepsItsPitchAndTiming()
    {
        for (const char* name : {"tone-48000.mp3", "tone-22050-tagged.mp3"}) {
            const test::Waveform heard = test::Waveform::leftOf(decodeSound(Audio(stored(name))));
            VERIFY_NEAR(heard.seconds(), 0.5, 0.025);
            for (int frame = frameRate / 10; frame < frameRate * 4 / 10; ++frame)
                VERIFY_NEAR(heard.samples[frame], 0.5 * std::sin(2 * std::numbers::pi * 440 * frame / frameRate), 0.05);
        }
    }

    void aLongToneIsResampledWithNoSeam()
    {
        // The same samples as half a second at 48,000 Hz.
        const DecodedSound sound = decodeSound(Audio(relabelledVorbis(stored("tone-48000.ogg"), 1000)));
        QCOMPARE(sound.seconds(), 24.0);
        const test::Waveform heard = test::Waveform::leftOf(sound);
        for (int frame = frameRate; frame < 23 * frameRate; ++frame)
            VERIFY_NEAR(heard.samples[frame], heard.samples[frame - 1], 0.002);
        VERIFY_NEAR(heard.samples[21 * frameRate], 0.5 * std::sin(2 * std::numbers::pi * 440 / 48 * 21), 0.03);
    }

    void anMp3PlaysWhateverItsTagHolds()
    {
        const std::string file = stored("tone-22050-tagged.mp3");
        const std::size_t frames = decodeSound(Audio(file)).frames.size();
        for (std::size_t place = 10; place < file.find('\xff', file.find("TLEN")); ++place) {
            for (const char byte : {'\0', '\1', '\xff'})
                QCOMPARE(decodeSound(Audio(std::string(file).replace(place, 1, 1, byte))).frames.size(), frames);
        }
    }

    void anMp3IsAsLongAsItsFramesWhateverItsHeaderSays()
    {
        const std::string file = stored("tone.mp3");
        VERIFY_NEAR(secondsOfMp3(file), 22 * 1152 / 44'100.0, 1e-9);
        VERIFY_NEAR(secondsOfMp3(withoutId3Tags(stored("tone-22050-tagged.mp3"))), 0.6, 0.05);
        const std::size_t frameCount = file.find("Info") + 8;
        VERIFY_NEAR(decodeSound(Audio(std::string(file).replace(frameCount, 2, "\x01\x7f"))).seconds(), 0.5, 0.05);

        std::string joined;
        for (int copy = 0; copy < 2500; ++copy)
            joined += file;
        VERIFY_CONTAINS(test::errorFrom([&] { decodeSound(Audio(joined)); }), "20 minutes");
    }

    void theEarsStayApart()
    {
        const DecodedSound sound = decodeSound(Audio(test::wavOf({{440, 0.1}}, frameRate, 2)));
        VERIFY_NEAR(test::Waveform::leftOf(sound).amplitude(440, 0.05), 0.5, 0.001);
        QVERIFY(std::ranges::all_of(sound.frames, [](const auto& frame) { return frame.right == 0; }));
    }

    void peaksFollowTheLoudness()
    {
        const DecodedSound sound = decodeSound(Audio(test::wavOf({{440, 0.1, 0.25}, {440, 0.1, 0}, {440, 0.1, 1}})));
        const std::vector<float> peaks = sound.peaks(3);
        VERIFY_NEAR(peaks[0], 0.25, 0.001);
        QCOMPARE(peaks[1], 0.0F);
        VERIFY_NEAR(peaks[2], 1.0, 0.001);
        QCOMPARE(std::ranges::max(sound.peaks(100'000)), peaks[2]); // more parts than frames
    }

    void aBadFileIsRefusedWithItsCause_data()
    {
        QTest::addColumn<std::string>("file");
        QTest::addColumn<QString>("cause");
        const std::string wav = test::wavOf({{440, 0.5}});
        const std::string ogg = stored("tone.ogg");
        QTest::newRow("nothing") << std::string() << "empty";
        QTest::newRow("no samples") << test::wavOf({}) << "empty";
        QTest::newRow("half a WAV") << wav.substr(0, wav.size() / 2) << "cut short";
        QTest::newRow("no channels") << std::string(wav).replace(22, 1, 1, '\0') << "damaged";
        QTest::newRow("most of an Ogg") << ogg.substr(0, ogg.size() - 50) << "cut short";
        QTest::newRow("a scratched Ogg") << std::string(ogg).replace(300, 50, 50, 'x') << "damaged";
        QTest::newRow("no MP3") << "ID3" + std::string(2000, 'x') << "damaged";
        QTest::newRow("a long WAV") << test::wavOf({{1, 1201}}, 10) << "20 minutes";
        QTest::newRow("a long Ogg") << stored("21-minutes.ogg") << "20 minutes";
    }

    void aBadFileIsRefusedWithItsCause()
    {
        QFETCH(std::string, file);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(test::errorFrom([&] { decodeSound(Audio(file)); }), cause);
    }

    void whatIsCancelledAtAnyPointGivesNoPartOfASound()
    {
        for (const char* name : {"tone.ogg", "tone.mp3"}) {
            const Audio audio(stored(name));
            int asked = 0;
            decodeSound(audio, Progress([&] { return ++asked < 0; }));
            for (int allowed = 0; allowed < asked; ++allowed) {
                const Progress progress([left = allowed]() mutable { return --left < 0; });
                QVERIFY(!test::errorFrom([&] { decodeSound(audio, progress); }).empty());
            }
        }
    }
};

GLOAM_SUITE(DecodingTest)

} // namespace gloam

#include "decoding_test.moc"
