// With no thread to run on, the work of a BackgroundJob waits until it is waited for, or the page is idle.
#pragma once

namespace gloam {

/// Does the work that has waited longest, if there is any, and delivers its outcome.
void runOldestJob();

} // namespace gloam
