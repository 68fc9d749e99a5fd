// The shapes that a bullet can be drawn as. Whatever its style, it collides as a circle.
#pragma once

namespace gloam {

enum class BulletStyle : unsigned char {
    Orb,
    Ring,
    Bubble,
    Star,
    Rice,
    Needle,
    Arrow,
    Diamond,
    Flame,
    Sprite, // one of the designer's; no step has it as its style
};

/// Of those that are built in.
constexpr int bulletStyleCount = int(BulletStyle::Flame) + 1;

/// Whether it is drawn pointing the way that it faces.
constexpr bool isDirectional(BulletStyle style)
{
    return style != BulletStyle::Orb && style != BulletStyle::Ring && style != BulletStyle::Bubble;
}

} // namespace gloam
