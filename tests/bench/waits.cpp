#include "tests/bench/waits.h"

#include "tests/bench/bench.h"

#include <algorithm>

namespace gloam::bench {

bool addWaits(const std::vector<Wait>& added)
{
    waits().insert(waits().end(), added.begin(), added.end());
    return true;
}

std::vector<Wait>& waits()
{
    static std::vector<Wait> all;
    return all;
}

QString& chosenMaze()
{
    static QString path;
    return path;
}

Times timesOf(int calls, const std::function<void(int)>& work)
{
    Times times(calls);
    for (int call = 0; call < calls; ++call)
        times[call] = secondsOfOne([&] { work(call); });
    return times;
}

double percentile(Times times, int percent)
{
    std::ranges::sort(times);
    return times[(times.size() * percent + 99) / 100 - 1];
}

} // namespace gloam::bench
