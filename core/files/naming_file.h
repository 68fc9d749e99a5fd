// Makes the errors of a piece of work name the file that it concerns.
#pragma once

#include "core/base/error.h"

namespace gloam {

template <class Work> auto namingFile(const std::string& path, Work work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw error.inFile(path);
    }
}

} // namespace gloam
