// Lets a test write a level's settings and its objects in one expression.
#pragma once

#include "core/level/level.h"

namespace gloam::test {

inline Level levelOf(Level settings, Fragment content)
{
    static_cast<Fragment&>(settings) = std::move(content);
    return settings;
}

} // namespace gloam::test
