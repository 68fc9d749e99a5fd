#include "app/web/script.h"

#include "core/base/assertion.h"

#include <list>

namespace gloam::js {
namespace {

std::list<std::string> queued;

} // namespace

/// Returns where the script is to write them.
GLOAM_EXPORT(char*, queueBytes)(std::size_t size)
{
    return queued.emplace_back(size, '\0').data();
}

std::string take()
{
    GLOAM_ASSERT(!queued.empty());
    std::string oldest = std::move(queued.front());
    queued.pop_front();
    return oldest;
}

} // namespace gloam::js
