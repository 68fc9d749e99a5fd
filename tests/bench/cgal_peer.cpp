#include "tests/bench/cgal_peer.h"

#include <CGAL/Arr_segment_traits_2.h>
#include <CGAL/Arr_walk_along_line_point_location.h>
#include <CGAL/Arrangement_with_history_2.h>
#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Triangular_expansion_visibility_2.h>

namespace gloam::bench {
namespace {

using Kernel = CGAL::Exact_predicates_exact_constructions_kernel;
using Traits = CGAL::Arr_segment_traits_2<Kernel>;
using Arrangement = CGAL::Arrangement_with_history_2<Traits>;

Traits::Curve_2 curveOf(const CgalVisibility::Wall& wall)
{
    return {Kernel::Point_2(wall[0][0], wall[0][1]), Kernel::Point_2(wall[1][0], wall[1][1])};
}

} // namespace

struct CgalVisibility::State {
    Arrangement walls;
    Arrangement::Curve_handle lastWall;
    CGAL::Triangular_expansion_visibility_2<Arrangement, CGAL::Tag_false> expansion;
    std::vector<std::pair<Kernel::Point_2, Arrangement::Face_const_handle>> eyes;
    CGAL::Arrangement_2<Traits> seen;
    CGAL::Arrangement_2<Traits>::Face_handle polygon;
};

CgalVisibility::CgalVisibility(const std::vector<Wall>& walls) : m_state(std::make_unique<State>())
{
    std::vector<Traits::Curve_2> curves;
    std::transform(walls.begin(), walls.end() - 1, std::back_inserter(curves), curveOf);
    CGAL::insert(m_state->walls, curves.begin(), curves.end());
    m_state->lastWall = CGAL::insert(m_state->walls, curveOf(walls.back()));
    m_state->expansion.attach(m_state->walls);
}

CgalVisibility::~CgalVisibility() = default;

int CgalVisibility::addEye(Point eye)
{
    const Kernel::Point_2 point(eye[0], eye[1]);
    const auto found = CGAL::Arr_walk_along_line_point_location<Arrangement>(m_state->walls).locate(point);
    m_state->eyes.emplace_back(point, get<Arrangement::Face_const_handle>(found));
    return int(m_state->eyes.size()) - 1;
}

void CgalVisibility::look(int eye)
{
    const auto& [point, face] = m_state->eyes[eye];
    m_state->polygon = m_state->expansion.compute_visibility(point, face, m_state->seen);
}

double CgalVisibility::area() const
{
    double twice = 0;
    auto edge = m_state->polygon->outer_ccb();
    do {
        const Kernel::Point_2& a = edge->source()->point();
        const Kernel::Point_2& b = edge->target()->point();
        twice += CGAL::to_double(a.x()) * CGAL::to_double(b.y()) - CGAL::to_double(a.y()) * CGAL::to_double(b.x());
    } while (++edge != m_state->polygon->outer_ccb());
    return std::abs(twice) / 2;
}

void CgalVisibility::moveLastWall(const Wall& to)
{
    CGAL::remove_curve(m_state->walls, m_state->lastWall);
    m_state->lastWall = CGAL::insert(m_state->walls, curveOf(to));
}

} // namespace gloam::bench
