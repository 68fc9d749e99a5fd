#include "core/files/level_file.h"
#include "core/level/objects.h"
#include "core/level/references.h"
#include "core/sim/replays/replay.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class LevelHashTest : public QObject {
    Q_OBJECT

    using Edit = std::function<void(Level&)>;

    /// The player takes a key, opens its door and shoots an enemy, under fire.
    static Scene sample()
    {
        Scene scene;
        scene.rules.health = 1000;
        scene.addPlayer({40, 300}).speed = 2;
        scene.addToken(TokenKind::Key, {80, 300}).key = "red";
        scene.addToken(TokenKind::Bonus, {380, 20});
        scene.addWall({120, 0}, {120, 400}).door = Door{"red"};
        scene.addWall({300, 0}, {330, 150});
        scene.addLight({200, 200}, 300).flicker = 0.5;
        scene.addLight({}, 100).follow = Follow::Player;
        const Step ring{.shape = ShotShape::Ring, .angle = {"7*i + 3*rand"}};
        scene.addEmitter({250, 60}, every(20, ring));
        const Step fire{.kind = StepKind::Start, .pattern = scene.addPattern(every(30, shot(0, 3, Aim::Player)))};
        scene.addWave({200, 100}, {.health = {"2"}, .phases = {Phase{.steps = {fire}}}});
        return scene;
    }

    static Step& ringIn(Level& level) { return level.patterns["0"].steps[0].steps[0]; }

    static void compareEach(const Level& original, const List<std::pair<const char*, Edit>>& edits, bool isKept)
    {
        Recorder recorder(original, indexWalls(original));
        for (int tick = 0; tick < 250; ++tick)
            recorder.step({Control::Right});
        for (const auto& [name, edit] : edits) {
            Level edited = original;
            edit(edited);
            QVERIFY2((hashOf(edited) == hashOf(original)) == isKept, name);
            if (isKept) {
                Playback playback(edited, indexWalls(edited), recorder.replay());
                playback.runTo(250);
                QVERIFY2(playback.world().hash() == recorder.world().hash(), name);
            }
        }
    }

private Q_SLOTS:
    void aReplayOutlastsEveryEditThatDoesNotChangePlay()
    {
        compareEach(
            sample(),
            {
                {"bullet colour", [](Level& level) { ringIn(level).color = Color{0, 255, 0}; }},
                {"drawn width", [](Level& level) { level.walls[1].width = 30; }},
                {"bullet style", [](Level& level) { ringIn(level).style = BulletStyle::Rice; }},
                {"hue", [](Level& level) { ringIn(level).hue = {"10 * index"}; }},
                {"spelling", [](Level& level) { ringIn(level).angle = {"(7.0 * i) + (1 + 2) * rand"}; }},
                {"spelling of a default", [](Level& level) { ringIn(level).count = {"12.0"}; }},
                {"idle field", [](Level& level) { ringIn(level).spread = {"5"}; }},
                {"muted step", [](Level& level) { ringIn(level).steps.append(Step{.muted = true}); }},
                {"pattern name", [](Level& level) { rename(level, Reference::Pattern, "0", "zinnia"); }},
                {"enemy name",
                 [](Level& level) { rename(level, Reference::Enemy, level.enemies.keys().first(), "a"); }},
                {"unused pattern", [](Level& level) { level.patterns["!"].steps = {Step{}}; }},
                {"unused sentry", [](Level& level) { level.enemies["!"].sentry = Sentry::Lit; }},
                {"key name", [](Level& level) { level.tokens[1].key = level.walls[0].door->key = "gold"; }},
                {"light colour", [](Level& level) { level.lights[0].color = level.ambient = Color{255, 0, 0}; }},
                {"no lights", [](Level& level) { level.lights.clear(); }},
                {"glass", [](Level& level) { level.walls[1].blocks = Blocks::Movement | Blocks::Bullets; }},
                {"curtain", [](Level& level) { level.walls.append({{.id = 50}, {{9, 9}, {99, 399}}, Blocks::Light}); }},
                {"ids",
                 [](Level& level) { forEachObject(level, [](Object& object) { object.id = 900 - object.id; }); }},
                {"order of walls", [](Level& level) { std::swap(level.walls[0], level.walls[1]); }},
                {"order of tokens", [](Level& level) { std::swap(level.tokens[0], level.tokens[2]); }},
                {"stated goal", [](Level& level) { level.rules.goal = Goal::Endless; }},
            },
            true);
    }

    void anEditThatChangesPlayChangesTheHash()
    {
        compareEach(
            sample(),
            {
                {"wall", [](Level& level) { level.walls[1].points[1].y += 1; }},
                {"solid", [](Level& level) { level.walls[1].solid = true; }},
                {"lock", [](Level& level) { level.walls[0].door->key = "blue"; }},
                {"no lock", [](Level& level) { level.walls[0].door->key.clear(); }},
                {"blocks", [](Level& level) { level.walls[1].blocks = Blocks::Movement; }},
                {"brackets", [](Level& level) { ringIn(level).angle = {"7 * (i + 3) * rand"}; }},
                {"hue that draws a number", [](Level& level) { ringIn(level).hue = {"random(0, 360)"}; }},
                {"muting", [](Level& level) { ringIn(level).muted = true; }},
                {"other pattern", [](Level& level) { level.emitters[0].pattern = "1"; }},
                {"enemy's pattern", [](Level& level) { level.patterns["1"].steps[0].steps[0].speed = {"4"}; }},
                {"idle interval that draws a number", [](Level& level) { level.waves[0].every = {"9 + rand"}; }},
                {"amount", [](Level& level) { level.tokens[2].amount = 1; }},
                {"laser", [](Level& level) { level.rules.laser = BeamAim::Off; }},
            },
            false);
    }

    void lightCountsWhereASentryWatchesIt()
    {
        Level watched = sample();
        watched.emitters[0].sentry = Sentry::Lit;
        compareEach(watched,
                    {
                        {"colour", [](Level& level) { level.lights[0].color = Color{0, 0, 128}; }},
                        {"ambient", [](Level& level) { level.ambient = Color{255, 255, 255}; }},
                        {"seed of a flicker", [](Level& level) { level.lights[0].id = 77; }},
                        {"glass", [](Level& level) { level.walls[1].blocks = Blocks::Movement | Blocks::Bullets; }},
                    },
                    false);
        compareEach(watched,
                    {
                        {"softness", [](Level& level) { level.lights[0].softness = 9; }},
                        {"id of a steady light", [](Level& level) { level.lights[1].id = 77; }},
                    },
                    true);
    }

    void theTorchCountsWhereItAimsTheLaser()
    {
        Level aimed = sample();
        aimed.rules.laser = BeamAim::Torch;
        compareEach(aimed, {{"direction", [](Level& level) { level.lights[1].direction = 45; }}}, false);
        compareEach(aimed, {{"radius", [](Level& level) { level.lights[1].radius = 45; }}}, true);
    }

    void anIdleFieldNeedNotParse()
    {
        Level level = sample();
        ringIn(level).steps = {{.kind = StepKind::Accelerate}};
        compareEach(level, {{"ticks", [](Level& edited) { ringIn(edited).steps[0].ticks = {"3 +"}; }}}, true);
    }

    void aDrawnWallIsReplayedEvenIfItsIdHasBeenTaken()
    {
        Level level = sample();
        Recorder recorder(level, indexWalls(level));
        recorder.addWall({{.id = 60}, {{60, 0}, {60, 400}}});
        for (int tick = 0; tick < 30; ++tick)
            recorder.step({Control::Right});
        level.walls[1].id = 60;
        Playback playback(level, indexWalls(level), recorder.replay());
        playback.runTo(30);
        QVERIFY(playback.world().player()->at.x <= 50);
    }
};

GLOAM_SUITE(LevelHashTest)

} // namespace gloam

#include "level_hash_test.moc"
