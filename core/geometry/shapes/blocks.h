// What a wall stands in the way of.
#pragma once

namespace gloam {

/// A set of flags.
enum class Blocks : unsigned char { Nothing = 0, Light = 1, Movement = 2, Bullets = 4, Everything = 7 };

/// Whether `set` holds any of `wanted`.
constexpr bool has(Blocks set, Blocks wanted)
{
    return (unsigned(set) & unsigned(wanted)) != 0;
}

} // namespace gloam

// In the namespace it would hide Qt's global operator, as in `Qt::CTRL | Qt::Key_D`.
constexpr gloam::Blocks operator|(gloam::Blocks a, gloam::Blocks b)
{
    return gloam::Blocks(unsigned(a) | unsigned(b));
}
