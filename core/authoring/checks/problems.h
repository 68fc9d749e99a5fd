// Finds what is wrong with a level that loads. docs/problems.md lists every kind.
#pragma once

#include "core/authoring/checks/fix.h"
#include "core/base/progress.h"
#include "core/geometry/shapes/segment.h"

#include <memory>

namespace gloam {

class Reachability;
class WallIndex;

/// With an error the level cannot be played or won as it stands.
enum class Severity { Error, Warning };

/// "error" or "warning".
const char* keywordOf(Severity severity);

struct Problem {
    std::string code; // such as "exit-unreachable"; the same in every language
    Severity severity = Severity::Warning;
    std::string message;    // translated plain text
    std::optional<Vec2> at; // where to look
    Id object = noId;
    std::optional<Fix> fix;
    std::optional<Segment> gap; // that is too narrow, or that leaks
};

struct Findings {
    List<Problem> problems;                    // errors first
    std::shared_ptr<const Reachability> reach; // null in a level with no player
};

/// `walls` is the index of `level`. Once `progress` is cancelled it returns soon, with a result of no use.
Findings findProblems(const Level& level, const WallIndex& walls, Progress& progress);
Findings findProblems(const Level& level, const WallIndex& walls);

} // namespace gloam
