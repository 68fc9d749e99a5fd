// Spreads work over the host's pool of threads, whose size `--threads` sets.
#pragma once

#include <functional>

namespace gloam {

int threadCount();
void setThreadCount(int count);

/// Calls `work` once for each index below `count`, on the caller's thread and on any idle ones.
/// Returns when all are done; an exception thrown by `work` reaches the caller unchanged.
void parallelFor(int count, const std::function<void(int)>& work);

} // namespace gloam
