#include "editor/tools/gestures/cut_tools.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/error.h"
#include "core/geometry/wall_index.h"
#include "editor/canvas/overlay.h"
#include "editor/document/document.h"
#include "editor/tools/gestures/options_row.h"
#include "editor/tools/workbench/picking.h"
#include "editor/ui/theme.h"

#include <ranges>

namespace gloam {
namespace {

std::optional<Edge> wallEdgeAt(const Workbench& bench, Vec2 place)
{
    const std::vector<Edge> edges = edgesAt(bench.document, place, bench.snapper.reach());
    const auto found = std::ranges::find_if(edges, [](const Edge& edge) { return edge.kind != ShapeKind::Solid; });
    return found == edges.end() ? std::nullopt : std::optional(*found);
}

} // namespace

QString OpeningTool::hint() const
{
    return tr("Click a wall to cut a door, a window or a gap into it, or drag along it to choose the width.");
}

void OpeningTool::addOptions(OptionsRow& row)
{
    row.addChoice(tr("Cut"), {tr("A door"), tr("A window"), tr("A gap")}, int(m_opening), [this, &row](int index) {
        m_opening = WallCut(index);
        row.showLast(m_opening == WallCut::Door);
    });
    row.addNumber(tr("Width"), 1, 4096, m_width, [this](int width) { m_width = width; });
    row.addKeyChoice(m_bench.document.level(), m_key, true);
    row.showLast(m_opening == WallCut::Door);
}

Vec2 OpeningTool::locate(const Pointer& pointer)
{
    if (!isBusy()) {
        const std::optional<Edge> edge = wallEdgeAt(m_bench, pointer.at);
        m_wall = edge ? std::optional(*m_bench.document.find<Wall>(edge->shape)) : std::nullopt;
    }
    return snap(pointer);
}

void OpeningTool::press(const Pointer& pointer)
{
    locate(pointer);
    if (!m_wall)
        throw Error(fromQt(tr("There is no wall here to cut.")));
    SpanTool::press(pointer);
}

void OpeningTool::leave()
{
    if (!isBusy())
        m_wall.reset();
    SpanTool::leave();
}

/// The distances along the wall at which the opening starts and ends.
std::pair<double, double> OpeningTool::reachOf(const Segment& span) const
{
    const double from = distanceAlong(m_wall->points, span.a);
    const double to = distanceAlong(m_wall->points, span.b);
    return from == to ? std::pair(from - m_width / 2.0, from + m_width / 2.0) : std::pair(from, to);
}

List<Id> OpeningTool::draft(const Segment& span) const
{
    const auto [from, to] = reachOf(span);
    List<Wall> pieces = withOpening(*m_wall, from, to, m_opening);
    if (m_opening == WallCut::Door && pieces.last().door)
        pieces.last().door->key = m_key;
    const List<Id> added = m_bench.document.draft({m_wall->id}, [&](Level& part) { part.walls = pieces; });
    if (m_opening == WallCut::Gap)
        return {};
    return {added.isEmpty() ? m_wall->id : added.last()};
}

void OpeningTool::complete(const Segment& span)
{
    const QStringList texts{tr("Cut door"), tr("Cut window"), tr("Cut gap")};
    m_bench.commit(texts[int(m_opening)], draft(span));
    m_wall.reset();
}

void OpeningTool::paint(Overlay& overlay) const
{
    if (m_wall && m_snap) {
        const auto [from, to] = reachOf(m_span.value_or(Segment{m_snap->at, m_snap->at}));
        const Points stretch = stretchOf(m_wall->points, from, to);
        overlay.chain(stretch, theme::accent);
        if (isBusy() && !stretch.isEmpty())
            overlay.label(m_snap->at, measureText(stretch.first(), stretch.last()));
    }
    SpanTool::paint(overlay);
}

void SplitTool::press(const Pointer& pointer)
{
    const std::optional<Edge> edge = wallEdgeAt(m_bench, pointer.at);
    if (!edge)
        throw Error(fromQt(tr("There is no wall here to split.")));
    const Vec2 place = snap(pointer);
    const List<Id> added = m_bench.document.editPart(tr("Split wall"), {edge->shape}, [&](Level& part) {
        cutWalls(part, [&](const Wall& wall) { return splitAt(wall, distanceAlong(wall.points, place)); });
    });
    m_bench.document.select(added);
}

void EraserTool::press(const Pointer& pointer)
{
    move(pointer);
    m_stroke = {pointer.at};
    const std::optional<Edge> edge = std::exchange(m_hovered, {});
    if (edge) {
        m_erased[edge->shape].insert(edge->index);
        draft();
    }
}

void EraserTool::move(const Pointer& pointer)
{
    if (!isBusy()) {
        m_hovered = wallEdgeAt(m_bench, pointer.at);
        return;
    }
    const Segment step{m_stroke.last(), pointer.at};
    m_stroke.append(pointer.at);
    const Document& document = m_bench.document;
    const double touch = m_bench.snapper.reach() / 8;
    bool hasMore = false;
    const auto erase = [&](const Edge& edge) {
        if (edge.kind == ShapeKind::Solid)
            return;
        // A wall that has lost a segment may be gone from the level, but it was editable.
        if ((m_erased.contains(edge.shape) || document.isEditable(edge.shape)) &&
            !m_erased[edge.shape].contains(edge.index)) {
            m_erased[edge.shape].insert(edge.index);
            hasMore = true;
        }
    };
    document.wallsBeforeDraft().forEachEdge(step.box().grown(touch), [&](const Edge& edge) {
        if (crossing(edge, step) || distance(edge, step.b) <= touch)
            erase(edge);
    });
    // The bodies of a thick wall's segments overlap, so only the nearest counts.
    if (const std::vector<Edge> under = edgesAt(document.wallsBeforeDraft(), step.b, touch); !under.empty())
        erase(under.front());
    if (hasMore)
        draft();
}

void EraserTool::release(const Pointer& pointer)
{
    if (!isBusy())
        return;
    move(pointer);
    m_bench.document.commitDraft(tr("Erase walls"));
    reset();
}

void EraserTool::draft()
{
    const auto walls = std::views::keys(m_erased);
    m_bench.document.draft({walls.begin(), walls.end()}, [&](Level& part) {
        cutWalls(part, [&](const Wall& wall) { return withoutSegments(wall, m_erased[wall.id]); });
    });
}

void EraserTool::paint(Overlay& overlay) const
{
    overlay.chain(m_stroke, theme::error, Qt::DotLine);
    if (m_hovered)
        overlay.lines({m_hovered->a, m_hovered->b}, theme::error);
}

void EraserTool::reset()
{
    m_stroke.clear();
    m_erased.clear();
    m_hovered.reset();
}

} // namespace gloam
