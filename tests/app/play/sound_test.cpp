#include "app/play/mixer.h"
#include "tests/app/play/game_rig.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

#include <SDL.h>

#include <set>

namespace gloam {

class SoundTest : public QObject {
    Q_OBJECT

    static float peakOf(const std::vector<float>& samples)
    {
        return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
    }

private slots:
    void eachSoundIsItsOwnAndHasNoClickAtEitherEnd()
    {
        std::set<std::vector<float>> all;
        for (int sound = 0; sound < soundCount; ++sound) {
            const std::vector<float> samples = synthesise(Sound(sound));
            QVERIFY2(peakOf(samples) > 0.05F && peakOf(samples) <= 1,
                     qPrintable(QString("%1 peaks at %2").arg(sound).arg(peakOf(samples))));
            QVERIFY(std::abs(samples.front()) < 1e-3F && std::abs(samples.back()) < 1e-3F);
            all.insert(samples);
        }
        QCOMPARE(int(all.size()), soundCount);
    }

    void aHailOfShotsIsNoLouderThanOne()
    {
        const auto peakAfter = [](int shots) {
            Mixer mixer;
            for (int shot = 0; shot < shots; ++shot)
                mixer.start(Sound::Shot, 1);
            std::vector<float> output(soundRate);
            mixer.fill(output);
            return peakOf(output);
        };
        QCOMPARE(peakAfter(500), peakAfter(1));
    }

    void theGamesSoundsReachTheDeviceAndEnd()
    {
        const test::GameRig rig(test::walkToTheExit());
        rig.choose("Start");
        rig.hold(Qt::Key_Right, 25);
        QVERIFY(rig.devices->speaker.isPlaying(Sound::Victory));
        QVERIFY(!rig.devices->speaker.isPlaying(Sound::Hit));
        QTRY_VERIFY_WITH_TIMEOUT(!rig.devices->speaker.isPlaying(Sound::MenuChoose), 30'000);
    }

    void atVolumeZeroAudioIsNeverStarted()
    {
        test::GameRig rig(test::underFire());
        rig.settings.change([](Settings& settings) { settings.volume = 0; });
        rig.choose("Start");
        rig.wait(100);
        QCOMPARE(SDL_WasInit(SDL_INIT_AUDIO), 0U);
    }

    void withNoDeviceTheGamePlaysOn()
    {
        qputenv("SDL_AUDIODRIVER", "none");
        const QScopeGuard restore([] { qputenv("SDL_AUDIODRIVER", "dummy"); });
        const test::GameRig rig(test::underFire());
        rig.choose("Start");
        rig.wait(300);
        QCOMPARE(rig.screen(), "Game over");
        QVERIFY(!rig.devices->speaker.isPlaying(Sound::Defeat));
    }
};

GLOAM_SUITE(SoundTest)

} // namespace gloam

#include "sound_test.moc"
