// What the system does to a process unasked, and how it asks one to end. CMake picks the file that fits the system.
#pragma once

#include <functional>
#include <memory>

namespace gloam {

/// To be called first in main().
void prepareProcess();

/// To be called as well if the process is to open the editor or the game.
void prepareProcessForGui();

/// Ends the process without running a destructor.
[[noreturn]] void exitAtOnce(int status);

/// While it lives, a request to end the process, such as SIGTERM or Ctrl+C in its console, has the main thread call
/// `keepWork` first. The process then ends as it would have. There can be one at a time.
class EndRequests {
public:
    EndRequests(std::function<void()> keepWork, unsigned graceSeconds);
    ~EndRequests();
    EndRequests(const EndRequests&) = delete;
    EndRequests& operator=(const EndRequests&) = delete;

    /// Ends the process `graceSeconds` from now, in case it is stuck. A request calls it. A later call puts nothing
    /// off.
    void startGrace();

private:
    class Listener;
    std::unique_ptr<Listener> m_listener;
};

} // namespace gloam
