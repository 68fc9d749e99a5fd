// The host's threads, which parallelFor() uses for as long as a step lends them to it.
#pragma once

#include "core/api/gloam.h"

#include <utility>

namespace gloam::api {

struct TaskSystem {
    GloamTaskSystem* run = nullptr;
    void* user = nullptr;
};

/// While one lasts, its task system is this thread's.
class TaskSystemScope {
public:
    explicit TaskSystemScope(TaskSystem tasks) : m_outer(std::exchange(current(), tasks)) {}
    TaskSystemScope(const TaskSystemScope&) = delete;
    TaskSystemScope& operator=(const TaskSystemScope&) = delete;
    ~TaskSystemScope() { current() = m_outer; }

    static TaskSystem& current()
    {
        thread_local TaskSystem tasks;
        return tasks;
    }

private:
    TaskSystem m_outer;
};

} // namespace gloam::api
