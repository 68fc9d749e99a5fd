#include "core/authoring/checks/checks.h"
#include "core/pattern/survey.h"

#include <set>

namespace gloam {
namespace {

/// Follows each emitter, weapon and enemy through its calls and bullets, knowing what takes each step.
class StepCheck {
    GLOAM_TRANSLATION_CONTEXT(StepCheck)

public:
    explicit StepCheck(const Level& level) : m_level(level) {}

    List<Problem> run()
    {
        for (const Emitter& emitter : m_level.emitters)
            addPattern({emitter.pattern, Firer::Source, emitter.at, emitter.id});
        if (const Token* player = findToken(m_level, TokenKind::Player)) {
            for (const std::string& weapon : {player->shot, player->bomb})
                addPattern({weapon, Firer::Source, player->at, player->id});
        }
        std::set<std::string> enemies;
        for (const Wave& wave : m_level.waves) {
            const EnemyType* type = m_level.enemies.find(wave.enemy);
            if (!type || !enemies.insert(wave.enemy).second)
                continue;
            for (const Phase& phase : type->phases)
                m_pending.append({{wave.enemy, Firer::Source, wave.at, wave.id}, &phase.steps});
        }
        while (!m_pending.isEmpty()) {
            const auto [script, steps] = m_pending.takeLast();
            for (const Step* step : ownStepsIn(*steps))
                check(script, *step);
        }
        return m_problems;
    }

private:
    enum class Firer { Source, Bullet, BulletThatPassesWalls };

    struct Script {
        std::string name; // of the pattern or the enemy type
        Firer firer;
        Vec2 at;
        Id object;
    };

    void addPattern(const Script& script)
    {
        const Pattern* pattern = m_level.patterns.find(script.name);
        if (pattern && m_followed.emplace(script.name, script.firer).second)
            m_pending.append({script, &pattern->steps});
    }

    void check(const Script& script, const Step& step)
    {
        if (step.kind == StepKind::Fire) {
            const Firer bullet = step.walls == WallResponse::Pass ? Firer::BulletThatPassesWalls : Firer::Bullet;
            m_pending.append({{script.name, bullet, script.at, script.object}, &step.steps});
        } else if (step.kind == StepKind::Call || step.kind == StepKind::Start) {
            addPattern({step.pattern, script.firer, script.at, script.object});
        } else if (step.kind == StepKind::Look && script.firer == Firer::Source) {
            report(script,
                   tr("A step of \"%1\" changes a look, but only a bullet has one. Put it inside a fire step."));
        } else if (step.kind == StepKind::MeetWall && script.firer == Firer::Source) {
            report(script,
                   tr("A step of \"%1\" waits for a wall, but only a bullet meets one. Put it inside a fire step."));
        } else if (step.kind == StepKind::MeetWall && script.firer == Firer::BulletThatPassesWalls) {
            report(script, tr("A bullet of \"%1\" waits for a wall, but it passes through walls."));
        }
    }

    void report(const Script& script, const Message& text)
    {
        const std::string message = text.arg(script.name);
        if (std::ranges::count(m_problems, message, &Problem::message) == 0)
            m_problems.append({"step-idle", Severity::Warning, message, script.at, script.object});
    }

    const Level& m_level;
    List<std::pair<Script, const List<Step>*>> m_pending;
    std::set<std::pair<std::string, Firer>> m_followed;
    List<Problem> m_problems;
};

} // namespace

List<Problem> checkSteps(const Level& level)
{
    return StepCheck(level).run();
}

} // namespace gloam
