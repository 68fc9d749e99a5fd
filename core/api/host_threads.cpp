// The library starts no thread. It has the caller's, and those of a task system that the caller has given.
#include "core/api/task_system.h"
#include "core/base/parallel.h"

#include <algorithm>
#include <exception>
#include <thread>
#include <vector>

namespace gloam {
namespace {

struct ParallelJob {
    const std::function<void(int)>& work;
    std::vector<std::exception_ptr> failures; // by index, as none may pass through the host's code

    static void runTask(int index, void* job)
    {
        auto& [work, failures] = *static_cast<ParallelJob*>(job);
        try {
            work(index);
        } catch (...) {
            failures[index] = std::current_exception();
        }
    }
};

} // namespace

int threadCount()
{
    return api::TaskSystemScope::current().run ? std::max(1, int(std::thread::hardware_concurrency())) : 1;
}

void parallelFor(int count, const std::function<void(int)>& work)
{
    const api::TaskSystem tasks = api::TaskSystemScope::current();
    if (!tasks.run || count < 2) {
        for (int index = 0; index < count; ++index)
            work(index);
        return;
    }
    const api::TaskSystemScope none({}); // while it waits, this thread may run a task, or another world's work
    ParallelJob job{work, std::vector<std::exception_ptr>(count)};
    tasks.run(ParallelJob::runTask, count, &job, tasks.user);
    for (const std::exception_ptr& failure : job.failures) {
        if (failure)
            std::rethrow_exception(failure);
    }
}

} // namespace gloam
