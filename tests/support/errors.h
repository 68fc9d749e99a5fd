// Lets a test state which Error it expects.
#pragma once

#include "core/base/error.h"

namespace gloam::test {

/// The message of the Error that `work` throws; empty if it throws none.
template <class Work> std::string errorFrom(Work work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

} // namespace gloam::test
