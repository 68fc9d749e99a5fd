#include "core/authoring/audio/audition.h"
#include "core/base/files.h"
#include "tests/core/authoring/audio/disk_device.h"

namespace gloam {

class AudioOutputTest : public QObject {
    Q_OBJECT

    static void fail(const Error& error) { QFAIL(error.what()); }

private Q_SLOTS:
    void init() { test::DiskDevice::skipIfUnreadable(); }

    void aDevicePluggedInLaterIsUsedOnceTheIntervalIsOver()
    {
        using namespace std::chrono_literals;
        const test::DiskDevice device(false);
        AudioOutput eager(0ms);
        AudioOutput patient(1000h);
        QVERIFY(!eager.open() && !patient.open());
        device.plugIn();
        QVERIFY(!patient.open() && !device.wasOpened());
        QVERIFY(eager.open() && device.wasOpened());
    }

    void theDevicePlaysOnInTheMiddleOfDecoding()
    {
        const test::DiskDevice device;
        Audition audition;
        audition.play({.audio = test::toneOf(440), .fade = 0}, Audition::As::Music, fail);
        device.untilHeard(440, 0.5);
        // It is asked at each read, and each time it waits for the device.
        const Progress listening([&] { return device.amplitudeNow(440) < 0.49; });
        const Audio ogg(readFile(GLOAM_SOURCE_DIR "/tests/core/authoring/audio/tone.ogg"));
        QCOMPARE(decodeSound(ogg, listening).seconds(), 0.5);
    }

    void twoAuditionsShareTheDeviceAndEndApart()
    {
        const test::DiskDevice device;
        Audition music;
        Audition effect;
        music.play({.audio = test::toneOf(440, 0.1), .volume = 0.5}, Audition::As::Music, fail);
        effect.play({.audio = test::toneOf(1000, 0.1)}, Audition::As::Effect, fail);
        QVERIFY(effect.isPlaying());
        device.waitUntil([&] { return !effect.isPlaying(); });
        effect.stop();
        QCOMPARE_GT(device.untilHeard(440, 0.25).peak(), 0.49F);
        QVERIFY(music.isPlaying());
        music.stop();
        QVERIFY(!music.isPlaying());
    }

    void anAuditionSaysWhyItIsSilent()
    {
        const test::DiskDevice device(false);
        const auto problemWith = [&](const Audio& audio) {
            std::string problem;
            Audition audition;
            audition.play({.audio = audio}, Audition::As::Effect, [&](const Error& error) { problem = error.cause(); });
            device.waitUntil([&] { return !audition.isPlaying(); });
            return problem;
        };
        VERIFY_CONTAINS(problemWith(test::toneOf(440)), "no audio device");
        VERIFY_CONTAINS(problemWith(Audio("OggS")), "damaged");
    }
};

GLOAM_SUITE(AudioOutputTest)

} // namespace gloam

#include "audio_output_test.moc"
