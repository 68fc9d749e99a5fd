#include "core/authoring/checks/problems.h"

#include "core/authoring/checks/checks.h"
#include "core/authoring/solver/reachability.h"
#include "core/base/number_text.h"

namespace gloam {

const char* keywordOf(Severity severity)
{
    return severity == Severity::Error ? "error" : "warning";
}

std::string labelsOf(const List<Difficulty>& some)
{
    Strings labels;
    for (const Difficulty difficulty : some)
        labels.append(fieldText(choiceOf(difficulty).label));
    return joined(labels, ", ");
}

double withDigits(double number, int digits)
{
    return parseNumber(roundedText(number, digits)).value_or(number);
}

bool isInSolid(const WallIndex& walls, Vec2 place, Blocks what)
{
    OpenDoors open;
    while (const Shape* solid = walls.shape(walls.solidAt(place, what, open))) {
        if (solid->kind != ShapeKind::Door)
            return true;
        open.insert(solid->id);
    }
    return false;
}

Findings findProblems(const Level& level, const WallIndex& walls, Progress& progress)
{
    const WallIndex fixtures = walls.fixedPart();
    Findings findings{checkPlacement(level, fixtures) + checkSignals(level) + checkMechanisms(level, fixtures)};
    if (const Token* player = findToken(level, TokenKind::Player)) {
        findings.reach = std::make_shared<const Reachability>(level, walls, *player, progress);
        findings.problems += checkRoutes(level, *findings.reach);
    }
    const List<Problem> ofFire = checkPatterns(level, progress) + checkWaves(level, progress);
    findings.problems += ofFire + checkSteps(level);
    if (findings.reach && std::ranges::count(ofFire, Severity::Error, &Problem::severity) == 0)
        findings.problems += checkOpening(level, walls, progress);
    findings.problems += checkWalls(level, walls, progress);
    findings.problems += checkImages(level) + checkAssets(level, progress);
    const auto isError = [](const Problem& problem) { return problem.severity == Severity::Error; };
    std::ranges::stable_partition(findings.problems, isError);
    return findings;
}

Findings findProblems(const Level& level, const WallIndex& walls)
{
    Progress progress;
    return findProblems(level, walls, progress);
}

} // namespace gloam
