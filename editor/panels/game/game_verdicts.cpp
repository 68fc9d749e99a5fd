#include "editor/panels/game/game_verdicts.h"

#include "core/authoring/checks/problems.h"
#include "core/authoring/solver/solver.h"
#include "core/level/indexing.h"
#include "editor/document/game_document.h"
#include "editor/ui/attempt.h"
#include "editor/ui/field_label.h"

namespace gloam {
namespace {

using Mark = LevelVerdict::Mark;

LevelVerdict verdictOfChecking(const Level& level, Progress& progress)
{
    const List<Problem> problems = findProblems(level, indexWalls(level), progress).problems;
    QStringList messages;
    for (const Problem& problem : problems)
        messages.append(toQt(problem.message));
    messages.removeDuplicates();
    if (const auto errors = std::ranges::count(problems, Severity::Error, &Problem::severity); errors > 0)
        return {Mark::Error, GameVerdicts::tr("Errors: %L1").arg(errors), messages};
    if (!problems.isEmpty())
        return {Mark::Warning, GameVerdicts::tr("Warnings: %L1").arg(problems.size()), messages};
    return {Mark::Good, GameVerdicts::tr("OK")};
}

/// The worst of the difficulties gives the verdict.
LevelVerdict verdictOfSolving(const Level& level, Progress& progress)
{
    const WallIndex walls = indexWalls(level);
    List<Verdict> verdicts;
    QStringList reasons;
    for (const Difficulty difficulty : difficulties) {
        Progress part = progress.part();
        const Solution solution = solve(level, walls, {.difficulty = difficulty}, part);
        verdicts.append(solution.verdict);
        reasons.append(GameVerdicts::tr("%1: %2").arg(fieldLabel(choiceOf(difficulty)), toQt(solution.reason)));
        progress.report(double(verdicts.size()) / difficulties.size());
    }
    if (verdicts.contains(Verdict::Impossible))
        return {Mark::Error, GameVerdicts::tr("Impossible"), reasons};
    if (verdicts.contains(Verdict::Unknown))
        return {Mark::Warning, GameVerdicts::tr("Unknown"), reasons};
    return {Mark::Good, GameVerdicts::tr("Clear"), reasons};
}

} // namespace

GameVerdicts::GameVerdicts(const GameDocument& game) : m_game(game)
{
    connect(&game, &GameDocument::replaced, this, [this] {
        m_findings = {};
        cancel();
    });
}

void GameVerdicts::start(Task task)
{
    m_task = task;
    m_findings = {};
    m_job.abandon();
    m_waiting = withoutRepeats(m_game.game().levels);
    m_count = m_waiting.size();
    startNext();
}

void GameVerdicts::cancel()
{
    m_job.abandon();
    m_waiting.clear();
    emit changed();
}

double GameVerdicts::fraction() const
{
    return isRunning() ? (double(m_count - m_waiting.size()) + m_job.fraction()) / double(m_count) : 0;
}

LevelVerdict GameVerdicts::verdictOn(const std::string& path, const Level& level) const
{
    if (const std::ptrdiff_t place = m_waiting.indexOf(path); place >= 0)
        return {.summary = place > 0 ? tr("Waiting") : m_task == Task::Check ? tr("Checking…") : tr("Solving…")};
    const Finding* finding = m_findings.find(path);
    if (finding && finding->level != level)
        return {.summary = tr("Changed"), .details = {tr("The level has changed since.")}};
    return finding ? finding->verdict : LevelVerdict();
}

/// A level that cannot be read is passed over, as the list says so already.
void GameVerdicts::startNext()
{
    Level level;
    while (isRunning() && !attempt([&] { level = m_game.levelAt(m_waiting.first()); }, [](const Error&) {}))
        m_waiting.removeAt(0);
    if (isRunning()) {
        const auto keep = [this, level](const LevelVerdict& verdict) {
            m_findings[m_waiting.takeAt(0)] = {level, verdict};
            startNext();
        };
        m_job.start(std::bind_front(m_task == Task::Check ? verdictOfChecking : verdictOfSolving, level), keep,
                    [keep](const Error& error) { keep({Mark::Error, tr("Failed"), {toQt(error.message())}}); });
    }
    emit changed();
}

} // namespace gloam
