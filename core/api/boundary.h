// Where exceptions end: each function of gloam.h does its work through these.
#pragma once

#include "core/api/arguments.h"
#include "core/api/readout.h"
#include "core/api/task_system.h"

namespace gloam::api {

/// It needs no memory of its own, so it can also say that there is none left.
using ErrorText = std::array<char, 1024>;

/// This thread's.
ErrorText& lastError();
/// Puts the exception that is being handled into words.
void describeFailure(ErrorText& text) noexcept;

/// Returns what `work` does, or else `onFailure`.
template <class Result, class Work> Result guarded(Result onFailure, Work work) noexcept
{
    try {
        const Result result = work();
        lastError()[0] = '\0';
        return result;
    } catch (...) {
        describeFailure(lastError());
        return onFailure;
    }
}

} // namespace gloam::api

struct GloamWorld {
    explicit GloamWorld(gloam::api::Run run, gloam::api::TaskSystem lent = {}) : tasks(lent), m_run(std::move(run)) {}

    /// Throws the Error that stopped the world, if one has.
    const gloam::api::Run& run() const;
    gloam::api::Run& run();

    /// For work that may fail part of the way, which then stops the world.
    template <class Work> auto change(Work work)
    {
        try {
            return work();
        } catch (...) {
            gloam::api::describeFailure(m_failure);
            m_hasStopped = true;
            throw;
        }
    }
    void restore(const GloamWorld& snapshot);

    gloam::api::TaskSystem tasks;
    gloam::api::Readout readout;

private:
    gloam::api::Run m_run;
    bool m_hasStopped = false;
    gloam::api::ErrorText m_failure{};
};
