#include "core/authoring/checks/problems.h"
#include "core/authoring/edit/transform.h"
#include "core/authoring/qt/conversions.h"
#include "core/authoring/solver/solver.h"
#include "core/base/progress.h"
#include "core/files/presets.h"
#include "core/level/indexing.h"
#include "core/level/objects.h"
#include "core/sim/world.h"
#include "tests/support/suite.h"

#include <QDir>

namespace gloam {

class LevelPresetsTest : public QObject {
    Q_OBJECT

    static QString problemsIn(const Level& level)
    {
        Strings codes;
        for (const Problem& problem : findProblems(level, indexWalls(level)).problems)
            codes.append(problem.code);
        return toQt(joined(codes, " "));
    }

    /// The preset's own level, once its player has walked right for so long.
    static World walked(const std::string& name, int ticks)
    {
        const List<LevelPreset> all = obstaclePresets();
        const Level level = std::ranges::find(all, name, &LevelPreset::name)->level;
        World world(level, indexWalls(level));
        while (world.clock() < ticks)
            world.step({Control::Right});
        return world;
    }

private Q_SLOTS:
    void everyFileIsListed()
    {
        for (const auto& [folder, all] :
             {std::pair(":/obstacles", obstaclePresets()), {":/templates", levelTemplates()}}) {
            QStringList files;
            for (const LevelPreset& preset : all)
                files.append(toQt(preset.name + ".json"));
            files.sort();
            QCOMPARE(files, QDir(folder).entryList());
        }
    }

    void anObstacleIsPlacedWithNoProblem()
    {
        for (const LevelPreset& preset : obstaclePresets()) {
            Fragment obstacle = obstacleIn(preset.level);
            QVERIFY(obstacle.tokens.isEmpty());
            transformObjects(obstacle, translation({400, 240}));
            Level level{obstacle};
            level.tokens = {{.at = {32, 32}}, {.kind = TokenKind::Exit, .at = {900, 600}}};
            level.rules.lives = 1;
            assignMissingIds(level);
            const QString problems = problemsIn(level);
            QVERIFY2(problems.isEmpty(), qPrintable(toQt(preset.name) + ": " + problems));
        }
    }

    void theObstaclesDoWhatTheirTitlesSay()
    {
        for (const char* name : {"pressure-plate", "timed-gate", "sliding-door", "belt"})
            QVERIFY2(walked(name, 240).player()->at.x > 160, name);
        QVERIFY(walked("teleporters", 70).player()->at.y > 96);
        for (const auto& [name, isShutAgain] : {std::pair("timed-gate", true), {"pressure-plate", false}}) {
            const World world = walked(name, 240);
            QCOMPARE(world.isPresent(world.level().walls[0]), isShutAgain);
        }
    }

    void eachTemplateIsSoundAndCanBeWon()
    {
        for (const LevelPreset& preset : levelTemplates().mid(1)) {
            const Level& level = preset.level;
            QCOMPARE(problemsIn(level), "");
            QVERIFY(level.rules.laser == BeamAim::Off && level.rules.hud);
            QCOMPARE(level.rules.ranking, goalOf(level) == Goal::Exit ? Ranking::Time : Ranking::Score);
            Progress progress;
            const Solution solution =
                solve(level, indexWalls(level), {.seconds = Box::far, .work = 50'000'000'000}, progress);
            QVERIFY2(solution.verdict == Verdict::Clear, (preset.name + ": " + solution.reason).c_str());
        }
    }
};

GLOAM_SUITE(LevelPresetsTest)

} // namespace gloam

#include "level_presets_test.moc"
