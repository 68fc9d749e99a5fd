#include "app/desktop/playtest.h"
#include "app/desktop/speaker.h"
#include "app/game/loop/sounds.h"
#include "editor/document/document.h"
#include "tests/app/game/game_rig.h"
#include "tests/core/authoring/audio/disk_device.h"

#include <QScopeGuard>

#include <SDL.h>

#include <set>

namespace gloam {

class SoundTest : public QObject {
    Q_OBJECT

    /// A playtest that is recorded.
    struct Heard : test::DiskDevice {
        test::Folder folder;
        SharedSettings settings{folder / "settings.json"};
        Document document;
        std::optional<Playtest> playtest;

        explicit Heard(const Level& level, int effects = 100, int music = 100) : document(level)
        {
            setVolumes(effects, music);
            playtest.emplace(document, PlaytestStart(), settings, std::make_shared<Devices>(settings));
            wait(1);
        }
        void setVolumes(int effects, int music)
        {
            settings.change([=](Settings& chosen) {
                chosen.volume = effects;
                chosen.musicVolume = music;
            });
        }
        GameView& view() const { return *playtest->findChild<GameView*>(); }
        void wait(int ticks) const { test::playTicks(view(), ticks); }
    };

    static test::Scene withMusic(const Sound& music, test::Scene scene = test::emptyField())
    {
        scene.sounds["theme"] = music;
        scene.music = "theme";
        return scene;
    }

    static Step stepPlaying(const std::string& sound, int ticks)
    {
        return {.kind = StepKind::Wait, .ticks = Expression::of(ticks), .sound = sound};
    }

    /// For how long that pitch is between those amplitudes.
    static double secondsOf(const test::Waveform& heard, double hertz, double least, double most = 1)
    {
        constexpr double step = 0.01;
        int count = 0;
        for (int index = 3; (index + 3) * step < heard.seconds(); ++index) {
            const double amplitude = heard.amplitude(hertz, index * step);
            count += amplitude > least && amplitude < most ? 1 : 0;
        }
        return count * step;
    }

private Q_SLOTS:
    void init() { test::DiskDevice::skipIfUnreadable(); }

    void eachOfTheGamesSoundsIsItsOwnAndHasNoClickAtEitherEnd()
    {
        std::set<Audio> all;
        for (int occasion = 0; occasion < occasionCount; ++occasion) {
            const auto sound = test::Waveform::leftOf(decodeSound(ownSoundOf(Occasion(occasion))));
            QCOMPARE_GT(sound.peak(), 0.05F);
            QCOMPARE_LT(sound.peak(), Limiter::ceiling);
            QVERIFY(std::abs(sound.samples.front()) < 1e-3F && std::abs(sound.samples.back()) < 1e-3F);
            all.insert(ownSoundOf(Occasion(occasion)));
        }
        QCOMPARE(int(all.size()), occasionCount);
    }

    void musicPlaysItsIntroOnceAndThenLoopsWithNoGap()
    {
        const Audio audio(test::wavOf({{440, 0.3}, {1000, 0.2}}));
        const Heard heard(withMusic({.audio = audio, .loopFrom = 0.3, .fade = 0}));
        const test::Waveform recording = heard.fromStart(2);
        VERIFY_NEAR(recording.amplitude(440, 0.15), 0.5, 0.001);
        constexpr int loopStart = frameRate * 3 / 10 - 1; // the recording lacks the first frame, which is silent
        for (int frame = 0; frame < frameRate * 3 / 2; ++frame)
            VERIFY_NEAR(recording.samples[loopStart + frame],
                        0.5 * std::sin(2 * std::numbers::pi * 1000 * frame / frameRate), 0.0001);
    }

    void musicFadesIn()
    {
        const Heard heard(withMusic({.audio = test::toneOf(440), .volume = 1.6, .fade = 2}));
        const test::Waveform recording = heard.fromStart(2.6);
        for (const double time : {0.1, 0.5, 1.0, 1.9, 2.5})
            VERIFY_NEAR(recording.amplitude(440, time), 0.8 * std::min(1.0, time / 2), 0.003);
    }

    void aPhasesMusicCrossFadesAndLastsAsLongAsItsEnemy()
    {
        test::Scene scene = withMusic({.audio = test::toneOf(440), .fade = 0.1});
        scene.sounds["duel"] = {.audio = test::toneOf(1000), .fade = 1};
        const Expression time = Expression::of(30);
        scene.addWave({2000, 1850}, {.phases = {{.time = time}, {.time = time, .music = "duel"}, {.time = time}}});
        scene.rules.laser = BeamAim::Off;
        const Heard heard(scene, 0, 100);
        const auto phase = [&] {
            const auto enemies = heard.view().loop().screen()->world().enemies();
            return enemies.empty() ? -1 : enemies.front().phase;
        };
        const auto playUntilPhase = [&](int wanted) {
            for (int tick = 0; tick < 1000 && phase() != wanted; ++tick)
                heard.wait(1);
            QCOMPARE(phase(), wanted);
        };
        heard.untilHeard(440, 0.5);
        playUntilPhase(1);
        const test::Waveform recording = heard.untilHeard(1000, 0.5);
        VERIFY_NEAR(secondsOf(recording, 1000, 0.1, 0.4), 0.6, 0.03);
        for (int tenth = 2; tenth + 1 < 10 * recording.seconds(); ++tenth)
            VERIFY_NEAR(recording.amplitude(440, tenth / 10.0) + recording.amplitude(1000, tenth / 10.0), 0.5, 0.005);
        playUntilPhase(2);
        VERIFY_NEAR(heard.amplitudeNow(1000), 0.5, 0.005);
        playUntilPhase(-1);
        VERIFY_NEAR(heard.amplitudeNow(440), 0.5, 0.001);
        QCOMPARE_LT(heard.amplitudeNow(1000), 0.001);
    }

    void phasesByHealthPassOnTheirMusicInTheOrderOfTheFight()
    {
        test::Scene scene = test::emptyField();
        scene.sounds["late"] = scene.sounds["early"] = {.audio = test::toneOf(440)};
        scene.addWave({2000, 1850},
                      {.phases = {{.health = 0.2, .music = "late"}, {}, {.health = 0.6, .music = "early"}}});
        QCOMPARE(test::played(scene, 2).enemies().front().phase, 1);
        QCOMPARE(musicOf(test::played(scene, 2)), "");
    }

    void musicAndEffectsEachHaveTheirVolume_data()
    {
        QTest::addColumn<int>("effects");
        QTest::addColumn<int>("music");
        QTest::newRow("music louder") << 50 << 100;
        QTest::newRow("effects louder") << 100 << 30;
        QTest::newRow("music alone") << 0 << 70;
        QTest::newRow("effects alone") << 70 << 0;
    }

    void musicAndEffectsEachHaveTheirVolume()
    {
        QFETCH(int, effects);
        QFETCH(int, music);
        test::Scene scene = withMusic({.audio = test::toneOf(440), .fade = 0});
        scene.sounds["bell"] = {.audio = test::toneOf(1000), .volume = 0.5};
        scene.addEmitter({1900, 1900}, stepPlaying("bell", 1000));
        const Heard heard(scene, effects, music);
        const double ofEffects = 0.25 * effects * effects / 10'000;
        const double ofMusic = 0.5 * music * music / 10'000;
        if (effects > 0)
            heard.waitUntil([&] { return secondsOf(heard.fromStart(1), 1000, 0.01) > 0.9; });
        if (music > 0)
            heard.untilHeard(440, ofMusic);
        const test::Waveform recording = heard.fromStart(1);
        QCOMPARE_GT(secondsOf(recording, 1000, ofEffects - 0.002, ofEffects + 0.002), 0.8);
        QCOMPARE(secondsOf(recording, 1000, ofEffects + 0.02), 0);
        VERIFY_NEAR(heard.amplitudeNow(440), ofMusic, 0.002);
    }

    void musicGoesFromTheTitleThroughAPauseAndARetry()
    {
        const Audio audio(test::wavOf({{440, 0.3}, {1000, 0.2}}));
        const test::DiskDevice device;
        Pack pack = packOfLevel(withMusic({.audio = audio, .loopFrom = 0.3, .fade = 0}), "level.json");
        pack.game.titleScene = "title.json";
        pack.levels["title.json"] = withMusic({.audio = test::toneOf(600), .fade = 0});
        test::GameRig rig(test::emptyField());
        rig.settings.change([](Settings& settings) {
            settings.volume = 0;
            settings.musicVolume = 100;
        });
        rig.window = std::make_unique<GameWindow>(pack, rig.settings, rig.devices, rig.dataFolder);
        rig.window->open();
        QVERIFY(QTest::qWaitForWindowActive(rig.window.get(), test::patience));
        rig.wait(1);
        device.untilHeard(600, 0.5);
        rig.choose("Start");
        rig.wait(1);
        device.untilHeard(1000, 0.5);
        rig.type({Qt::Key_Escape});
        rig.window->repaint();
        VERIFY_NEAR(device.amplitudeNow(1000), 0.5 * Soundtrack::gainWhilePaused, 0.001);
        rig.choose("Restart");
        rig.wait(1);
        VERIFY_NEAR(secondsOf(device.untilHeard(1000, 0.5), 440, 0.25), 0.3, 0.02);
        rig.game().showTitle();
        rig.wait(1);
        device.untilHeard(600, 0.5);
        QCOMPARE_LT(device.amplitudeNow(1000), 0.001);
    }

    void theEndOfAPlaytestEndsItsSound()
    {
        Heard heard(withMusic({.audio = test::toneOf(440), .fade = 0}));
        heard.untilHeard(440, 0.5);
        {
            const AudioOutput another;
            heard.playtest.reset();
            QCOMPARE(heard.amplitudeNow(440), 0);
        }
        QCOMPARE(SDL_WasInit(SDL_INIT_AUDIO), 0U);
    }

    void zonesAndEventsPlayTheDesignersSounds()
    {
        test::Scene scene = test::walkToTheExit();
        scene.sounds["creak"] = {.audio = test::toneOf(600, 0.2)};
        scene.sounds["fanfare"] = {.audio = test::toneOf(1000, 0.2)};
        scene.addZone({{130, 100}, {160, 300}}).sound = "creak";
        scene.eventSounds.names[int(Occasion::Victory)] = "fanfare";
        const Heard heard(scene);
        test::holdKey(heard.view(), Qt::Key_Right, 8);
        VERIFY_NEAR(heard.fromStart(0.3).amplitude(600, 0.1), 0.5, 0.001);
        test::holdKey(heard.view(), Qt::Key_Right, 17);
        heard.waitUntil([&] { return secondsOf(heard.fromStart(0), 1000, 0.49) > 0.1; });
    }

    void manySoundsOnOneTickDoNotClip()
    {
        test::Scene scene = test::emptyField();
        for (int index = 0; index < 24; ++index) {
            const std::string name = std::to_string(index);
            scene.sounds[name] = {.audio = test::toneOf(400 + 40 * index, 0.3), .volume = 4};
            scene.addEmitter({1900, 1900}, stepPlaying(name, 1000));
        }
        const float peak = Heard(scene).fromStart(1).peak();
        VERIFY_NEAR(peak, Limiter::ceiling, 0.001);
    }

    void aDamagedSoundIsNamedOnceAndTheGamesOwnStandsIn()
    {
        test::Scene scene = withMusic({.audio = Audio("OggS")}, test::walkToTheExit());
        scene.eventSounds.names[int(Occasion::Victory)] = "theme";
        const Heard heard(scene);
        GameLoop& loop = heard.view().loop();
        heard.waitUntil([&] { return !loop.warning().empty(); });
        VERIFY_CONTAINS(loop.warning(), "\"theme\" cannot be played: the sound is damaged");
        loop.warn("another");
        test::clickButton(heard.view(), "Restart");
        test::holdKey(heard.view(), Qt::Key_Right, 25);
        const auto victory = test::Waveform::leftOf(decodeSound(ownSoundOf(Occasion::Victory)));
        heard.waitUntil([&] {
            const test::Waveform recording = heard.fromStart(0);
            return !std::ranges::search(recording.samples, std::span(victory.samples).last(5000)).empty();
        });
        QVERIFY(!test::contains(loop.warning(), "theme"));
    }

    /// The unused one would be decoded first, and named.
    void aSoundThatNothingUsesIsNotDecoded()
    {
        test::Scene scene = test::emptyField();
        scene.sounds["a spare"].audio = Audio("OggS");
        scene.sounds["bell"].audio = test::toneOf(1000);
        scene.addEmitter({1900, 1900}, stepPlaying("bell", 1000));
        const Heard heard(scene);
        heard.waitUntil([&] { return secondsOf(heard.fromStart(0), 1000, 0.4) > 0.1; });
        QCOMPARE(heard.view().loop().warning(), "");
    }

    void aSpeakerHoldsAnHourOfSoundAndNoMore()
    {
        const Audio audio(test::wavOf({{1, 901, 0}}, frameRate / 2));
        Speaker speaker;
        std::vector<std::unique_ptr<host::Clip>> clips;
        Strings problems;
        const auto decodeOneMore = [&] {
            const std::ptrdiff_t count = problems.size() + 1;
            clips.push_back(speaker.decode(audio, [&](const std::string& problem) { problems.append(problem); }));
            QTRY_COMPARE_WITH_TIMEOUT(problems.size(), count, test::patience);
        };
        for (int clip = 0; clip < 4; ++clip)
            decodeOneMore();
        clips.clear();
        decodeOneMore();
        QCOMPARE(problems,
                 Strings({"", "", "", "the level's sounds are longer than the limit of 60 minutes together", ""}));
    }

    void withBothVolumesAtZeroAudioIsNeverStarted()
    {
        const Heard heard(withMusic({.audio = test::toneOf(440)}, test::underFire()), 0, 0);
        heard.wait(100);
        QTest::qWait(100);
        QVERIFY(!heard.wasOpened());
    }

    void withNoDeviceTheGamePlaysOn()
    {
        qputenv("SDL_AUDIODRIVER", "none");
        const QScopeGuard restore([] { qputenv("SDL_AUDIODRIVER", "dummy"); });
        const test::GameRig rig(withMusic({.audio = test::toneOf(440)}, test::underFire()));
        rig.choose("Start");
        QTRY_COMPARE_WITH_TIMEOUT(rig.screen(), "Game over", test::patience);
    }
};

GLOAM_SUITE(SoundTest)

} // namespace gloam

#include "sound_test.moc"
