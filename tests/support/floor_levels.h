// Small levels for the tests of reachability and problems.
#pragma once

#include "core/level/indexing.h"
#include "tests/support/level_of.h"

namespace gloam::test {

inline Token tokenAt(TokenKind kind, Vec2 at, const std::string& key = {})
{
    return {.kind = kind, .at = at, .key = key};
}

inline Wall wallAlong(const Points& points)
{
    return {.points = points};
}

inline Wall doorAlong(const Points& points, const std::string& key = {})
{
    return {.points = points, .door = Door{key}};
}

/// 400 px square, with a player of radius 10 on the left, then an exit on the right, then `more`.
inline Level crossingLevel(const List<Wall>& walls, const List<Token>& more = {})
{
    Level level = test::levelOf({.size = {400, 400}}, {.walls = walls});
    level.tokens = List{tokenAt(TokenKind::Player, {40, 200}), tokenAt(TokenKind::Exit, {360, 200})} + more;
    assignMissingIds(level);
    return level;
}

} // namespace gloam::test
