#include "core/analysis/problems.h"

#include "core/analysis/checks.h"
#include "core/analysis/reachability.h"

namespace gloam {

const char* keywordOf(Severity severity)
{
    return severity == Severity::Error ? "error" : "warning";
}

Findings findProblems(const Level& level, const WallIndex& walls, const Progress& progress)
{
    Findings findings{checkPlacement(level, walls)};
    if (const Token* player = findToken(level, TokenKind::Player)) {
        findings.reach = std::make_shared<const Reachability>(level, walls, *player, progress);
        findings.problems += checkRoutes(level, *findings.reach);
    }
    findings.problems += checkPatterns(level, progress);
    findings.problems += checkWalls(level, walls, progress);
    std::ranges::stable_sort(findings.problems, {}, &Problem::severity);
    return findings;
}

} // namespace gloam
