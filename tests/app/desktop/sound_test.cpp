#include "app/game/loop/mixer.h"
#include "tests/app/game/game_rig.h"
#include "tests/support/suite.h"

#include <QDir>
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

    /// SDL's driver that plays into a file. It cannot be opened until the file's folder is there.
    class FileDevice {
    public:
        FileDevice()
        {
            qputenv("SDL_AUDIODRIVER", "disk");
            qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(m_folder.filePath("socket/output")));
        }
        ~FileDevice() { qputenv("SDL_AUDIODRIVER", "dummy"); }

        void plugIn() const { QVERIFY(QDir(m_folder.path()).mkdir("socket")); }
        bool wasOpened() const { return QFile::exists(m_folder.filePath("socket/output")); }
        QByteArray output() const
        {
            QFile file(m_folder.filePath("socket/output"));
            return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        }
        /// Looks for the end of the sound at full volume, which nothing shorter overlaps.
        bool hasPlayed(Occasion sound) const
        {
            Mixer mixer;
            mixer.start(sound, 1);
            std::vector<float> samples(synthesise(sound).size());
            mixer.fill(samples);
            return output().contains(QByteArrayView(std::as_bytes(std::span(samples).last(1000))));
        }

    private:
        QTemporaryDir m_folder;
    };

private Q_SLOTS:
    void eachSoundIsItsOwnAndHasNoClickAtEitherEnd()
    {
        std::set<std::vector<float>> all;
        for (int sound = 0; sound < occasionCount; ++sound) {
            const std::vector<float> samples = synthesise(Occasion(sound));
            QVERIFY2(peakOf(samples) > 0.05F && peakOf(samples) <= 1,
                     qPrintable(QString("%1 peaks at %2").arg(sound).arg(peakOf(samples))));
            QVERIFY(std::abs(samples.front()) < 1e-3F && std::abs(samples.back()) < 1e-3F);
            all.insert(samples);
        }
        QCOMPARE(int(all.size()), occasionCount);
    }

    void aHailOfShotsIsNoLouderThanOne()
    {
        const auto peakAfter = [](int shots) {
            Mixer mixer;
            for (int shot = 0; shot < shots; ++shot)
                mixer.start(Occasion::Shot, 1);
            std::vector<float> output(soundRate);
            mixer.fill(output);
            return peakOf(output);
        };
        QCOMPARE(peakAfter(500), peakAfter(1));
    }

    void theGamesSoundsReachTheDevice()
    {
        const FileDevice device;
        device.plugIn();
        test::GameRig rig(test::walkToTheExit());
        rig.settings.change([](Settings& settings) { settings.volume = 100; });
        rig.choose("Start");
        rig.hold(Qt::Key_Right, 25);
        QTRY_VERIFY_WITH_TIMEOUT(device.hasPlayed(Occasion::Victory), test::patience);
        QVERIFY(!device.hasPlayed(Occasion::Defeat));
    }

    void aDevicePluggedInLaterIsUsedOnceTheIntervalIsOver()
    {
        using namespace std::chrono_literals;
        const FileDevice device;
        Speaker eager(0ms);
        Speaker patient(1000h);
        eager.play(Occasion::MenuMove, 1);
        patient.play(Occasion::MenuMove, 1);
        device.plugIn();
        patient.play(Occasion::Defeat, 1);
        QVERIFY(!device.wasOpened());
        eager.play(Occasion::Victory, 1);
        QTRY_VERIFY_WITH_TIMEOUT(device.hasPlayed(Occasion::Victory), test::patience);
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
        QCOMPARE(SDL_WasInit(SDL_INIT_AUDIO), 0U);
    }
};

GLOAM_SUITE(SoundTest)

} // namespace gloam

#include "sound_test.moc"
