#include "editor/tools/gestures/zone_tool.h"

#include "core/authoring/edit/transform.h"
#include "core/authoring/edit/wall_edits.h"
#include "core/authoring/qt/conversions.h"
#include "core/files/presets.h"
#include "core/level/wiring.h"
#include "editor/canvas/overlay.h"
#include "editor/document/document.h"
#include "editor/tools/gestures/options_row.h"
#include "editor/ui/field_label.h"
#include "editor/ui/theme.h"

namespace gloam {
namespace {

/// From `start` along the longer side first, which is the way that a belt runs.
Points draggedRectangle(Vec2 start, Vec2 end)
{
    const Vec2 across{end.x, start.y};
    const Vec2 down{start.x, end.y};
    if (across == start || down == start)
        return {start};
    const bool isWide = distance(start, across) >= distance(start, down);
    return isWide ? Points{start, across, end, down} : Points{start, down, end, across};
}

} // namespace

QString ZoneTool::hint() const
{
    if (isBusy() && !m_pressedAt)
        return tr("Click the next corner. Enter or the first corner finishes, Backspace steps back, Esc cancels.");
    return tr("Drag out a zone, or click its corners. Choose what it does above the canvas.");
}

void ZoneTool::addOptions(OptionsRow& row)
{
    const QStringList purposes{tr("Switch"), tr("Hazard"), tr("Checkpoint"), tr("Teleporter"),
                               tr("Belt"),   tr("Mud"),    tr("Sign")};
    row.addChoice(tr("Acts as"), purposes, int(m_purpose), [this, &row](int index) {
        m_purpose = Purpose(index);
        row.showLast(m_purpose == Purpose::Switch);
    });
    const Field& mode = Zone::schema().at("mode");
    QStringList modes;
    for (const Choice& choice : mode.choices)
        modes.append(fieldLabel(choice));
    row.addChoice(fieldLabel(mode), modes, int(m_mode), [this](int index) { m_mode = SwitchMode(index); });
    row.showLast(m_purpose == Purpose::Switch);
}

void ZoneTool::press(const Pointer& pointer)
{
    if (!isBusy()) {
        m_signal = freeSignalName("switch", m_bench.document.level());
        m_pressedAt = pointer.at;
    }
    ChainTool::press(pointer);
}

void ZoneTool::move(const Pointer& pointer)
{
    if (!m_pressedAt) {
        ChainTool::move(pointer);
        return;
    }
    m_isRectangle = m_isRectangle || m_bench.isDrag(*m_pressedAt, pointer.at);
    if (m_isRectangle) {
        m_points = draggedRectangle(m_points.first(), snap(pointer));
        draft(m_points);
    }
}

void ZoneTool::release(const Pointer& pointer)
{
    move(pointer);
    m_pressedAt.reset();
    if (m_isRectangle && m_points.size() > 1)
        finish();
    m_isRectangle = false;
}

void ZoneTool::paint(Overlay& overlay) const
{
    if (!m_isRectangle) {
        ChainTool::paint(overlay);
        return;
    }
    overlay.loop(m_points, theme::accent);
    if (m_snap)
        overlay.label(m_snap->at, sizeText(Box::of(m_points).size()));
}

void ZoneTool::reset()
{
    m_pressedAt.reset();
    m_isRectangle = false;
    ChainTool::reset();
}

void ZoneTool::stepBack()
{
    if (m_isRectangle)
        cancel();
    else
        ChainTool::stepBack();
}

List<Id> ZoneTool::draft(const Points& points)
{
    Fragment drawn{.zones = {Zone{.points = points}}};
    removeRepeatedPoints(drawn);
    for (Zone& zone : drawn.zones)
        zone = zoneOf(zone.points);
    return m_bench.draftFragment(drawn);
}

Zone ZoneTool::zoneOf(const Points& outline) const
{
    const Box box = Box::of(outline);
    Zone zone{.points = outline};
    switch (m_purpose) {
    case Purpose::Switch:
        zone.sets = m_signal;
        zone.mode = m_mode;
        break;
    case Purpose::Hazard:
        zone.hurts = true;
        break;
    case Purpose::Checkpoint:
        zone.checkpoint = encloses(outline, box.centre()) ? box.centre() : outline.first();
        break;
    case Purpose::Teleporter: {
        // Beside it, on the side that has more of the arena.
        constexpr double gap = 64;
        const bool isOnLeft = box.centre().x < m_bench.document.level().size.x / 2;
        zone.teleport = Vec2{isOnLeft ? box.max.x + gap : box.min.x - gap, box.centre().y};
        break;
    }
    case Purpose::Belt:
        zone.push = roundedTo((outline[1] - outline[0]) * (2 / distance(outline[0], outline[1])), 100);
        break;
    case Purpose::Mud:
        zone.pace = 0.5;
        break;
    case Purpose::Sign:
        zone.text = starterSignText();
        break;
    }
    return zone;
}

} // namespace gloam
