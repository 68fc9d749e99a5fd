// CGAL's triangular expansion on its exact kernel, behind a header that is quick to compile.
#pragma once

#include <array>
#include <memory>
#include <vector>

namespace gloam::bench {

class CgalVisibility {
public:
    using Point = std::array<double, 2>;
    using Wall = std::array<Point, 2>;

    /// The walls must enclose every eye.
    explicit CgalVisibility(const std::vector<Wall>& walls);
    ~CgalVisibility();

    /// Finds the face that a point on no wall lies in, ahead of the timing. Returns a number for look().
    int addEye(Point eye);
    /// Computes a visibility polygon. After an edit, CGAL first triangulates everything again.
    void look(int eye);
    /// Of the last polygon.
    double area() const;

    /// Moves the last wall. Eyes must be added anew after it.
    void moveLastWall(const Wall& to);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace gloam::bench
