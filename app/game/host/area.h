// A rectangle by its corner and its size, as screens are laid out.
#pragma once

#include "core/base/vec2.h"

namespace gloam {

class Area {
public:
    constexpr Area() = default;
    constexpr Area(Vec2 topLeft, Vec2 size) : m_topLeft(topLeft), m_size(size) {}
    constexpr Area(double left, double top, double width, double height) : m_topLeft{left, top}, m_size{width, height}
    {
    }
    static constexpr Area around(Vec2 centre, Vec2 size) { return {centre - size / 2, size}; }

    constexpr double left() const { return m_topLeft.x; }
    constexpr double top() const { return m_topLeft.y; }
    constexpr double right() const { return left() + width(); }
    constexpr double bottom() const { return top() + height(); }
    constexpr double width() const { return m_size.x; }
    constexpr double height() const { return m_size.y; }
    constexpr Vec2 topLeft() const { return m_topLeft; }
    constexpr Vec2 size() const { return m_size; }
    constexpr Vec2 centre() const { return m_topLeft + m_size / 2; }
    constexpr Box box() const { return {m_topLeft, m_topLeft + m_size}; }
    constexpr bool contains(Vec2 point) const { return box().contains(point); }

    constexpr Area translated(double x, double y) const { return {m_topLeft + Vec2{x, y}, m_size}; }
    /// With each side moved right or down by that much.
    constexpr Area adjusted(double left, double top, double right, double bottom) const
    {
        return {m_topLeft + Vec2{left, top}, m_size + Vec2{right, bottom} - Vec2{left, top}};
    }

private:
    Vec2 m_topLeft;
    Vec2 m_size;
};

} // namespace gloam
