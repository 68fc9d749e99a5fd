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

void EraserTool::addOptions(OptionsRow& row)
{
    row.addChoice(tr("Erase"), {tr("Up to a crossing"), tr("Whole segments")}, int(m_takesSegments),
                  [this](int index) { m_takesSegments = index == 1; });
}

SegmentParts EraserTool::partsAt(const Edge& edge, Vec2 place) const
{
    if (m_takesSegments)
        return {{edge.index}};
    const Document& document = m_bench.document;
    return partsBetweenCrossings(document.wallsBeforeDraft(), edge, place, [&](Id id) {
        return m_erased.contains(id) || (document.isShown(id) && !document.find<Zone>(id));
    });
}

/// Returns whether that is more than was erased before.
bool EraserTool::erase(const Edge& edge, Vec2 place)
{
    // A wall that has lost a part may be gone from the level, but it was editable.
    if (edge.kind == ShapeKind::Solid || !(m_erased.contains(edge.shape) || m_bench.document.isEditable(edge.shape)))
        return false;
    SegmentParts& erased = m_erased[edge.shape];
    const std::size_t before = erased.size();
    erased.merge(partsAt(edge, place));
    return erased.size() > before;
}

void EraserTool::press(const Pointer& pointer)
{
    const std::optional<Edge> edge = wallEdgeAt(m_bench, pointer.at);
    m_doomed.clear();
    m_stroke = {pointer.at};
    if (edge && erase(*edge, pointer.at))
        draft();
}

void EraserTool::move(const Pointer& pointer)
{
    const WallIndex& walls = m_bench.document.wallsBeforeDraft();
    if (!isBusy()) {
        m_doomed.clear();
        if (const std::optional<Edge> edge = wallEdgeAt(m_bench, pointer.at)) {
            for (const SegmentPart& part : partsAt(*edge, pointer.at)) {
                const Segment line = part.on(walls.shape(edge->shape)->points);
                m_doomed += Points{line.a, line.b};
            }
        }
        return;
    }
    const Segment step{m_stroke.last(), pointer.at};
    if (step.a == step.b)
        return;
    m_stroke.append(pointer.at);
    const double touch = m_bench.snapper.reach() / 8;
    bool hasMore = false;
    walls.forEachEdge(step.box().grown(touch), [&](const Edge& edge) {
        if (const std::optional<Vec2> place = crossing(edge, step); place || distance(edge, step.b) <= touch)
            hasMore |= erase(edge, place.value_or(step.b));
    });
    // The bodies of a thick wall's segments overlap, so only the nearest counts.
    if (const std::vector<Edge> under = edgesAt(walls, step.b, touch); !under.empty())
        hasMore |= erase(under.front(), step.b);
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
        cutWalls(part, [&](const Wall& wall) { return withoutParts(wall, m_erased[wall.id]); });
    });
}

void EraserTool::paint(Overlay& overlay) const
{
    overlay.chain(m_stroke, theme::error, Qt::DotLine);
    overlay.lines(m_doomed, theme::error);
}

void EraserTool::reset()
{
    m_stroke.clear();
    m_erased.clear();
    m_doomed.clear();
}

} // namespace gloam
