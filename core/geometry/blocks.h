// What a wall stands in the way of.
#pragma once

#include <QtCore/qnamespace.h>

namespace gloam {

/// A set of flags.
enum class Blocks : unsigned char { Nothing = 0, Light = 1, Movement = 2, Bullets = 4, Everything = 7 };

// Qt's `Qt::CTRL | Qt::Key_D` is global, and would be hidden by the operator below.
using ::operator|;

constexpr Blocks operator|(Blocks a, Blocks b)
{
    return Blocks(unsigned(a) | unsigned(b));
}

/// Whether `set` holds any of `wanted`.
constexpr bool has(Blocks set, Blocks wanted)
{
    return (unsigned(set) & unsigned(wanted)) != 0;
}

} // namespace gloam
