// Rows of the second table: what people wait for. They have no peer, and each runs at two sizes, on all cores.
#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace gloam::bench {

/// In seconds, one for each event or frame.
using Times = std::vector<double>;

struct Sizes {
    int small = 0;
    int large = 0;
    const char* unit = "";
};

constexpr Sizes usualWalls{1000, 100'000, "walls"};

struct Wait {
    QString work;
    Sizes sizes;
    std::function<Times(int size)> run;
};

/// Returns true, so that a constant at namespace scope can call it.
bool addWaits(const std::vector<Wait>& added);
std::vector<Wait>& waits();

/// The path of a level that takes the place of the large maze, or empty.
QString& chosenMaze();

/// Of `calls` calls, which get their number.
Times timesOf(int calls, const std::function<void(int)>& work);
/// The least time that `percent` of them stay within.
double percentile(Times times, int percent);

} // namespace gloam::bench
