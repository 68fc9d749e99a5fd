#include "editor/tools/gestures/tool_host.h"

#include "core/authoring/qt/conversions.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/overlay.h"
#include "editor/document/document.h"
#include "editor/ui/attempt.h"
#include "editor/ui/theme.h"

#include <QKeyEvent>
#include <QPainterPath>
#include <QScopedValueRollback>

namespace gloam {
namespace {

bool isEnterKey(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace

ToolHost::ToolHost(Canvas& canvas) : m_bench(canvas), m_selectTool(m_bench)
{
    canvas.setInput(this);
    m_selectTool.setActive(true);
    // Whatever else changes the level has dropped the tool's draft, and may have removed what it was working on.
    connect(&m_bench.document, &Document::changed, this, [this](const Change& change) {
        if (m_isPerforming || !(tool().isBusy() || change.isReset))
            return;
        perform([&] {
            tool().reset();
            if (change.isReset)
                giveBack();
        });
    });
}

void ToolHost::perform(const std::function<void()>& work)
{
    {
        const QScopedValueRollback isPerforming(m_isPerforming, true);
        attempt(work, [this](const Error& error) {
            tool().cancel();
            emit refused(toQt(error.message()));
        });
    }
    if (m_borrowed && m_borrowed->isSpent() && !m_isPerforming)
        giveBack();
    m_bench.canvas.viewport()->setCursor(tool().cursor());
    m_bench.canvas.viewport()->update();
    emit stateChanged();
}

void ToolHost::run(const std::function<void()>& command)
{
    perform([&] {
        tool().cancel();
        command();
    });
}

void ToolHost::finish()
{
    perform([&] { tool().finish(); });
}

void ToolHost::choose(Tool& tool)
{
    finish();
    perform([&] {
        giveBack();
        m_chosen->leave();
        m_chosen->setActive(false);
        m_chosen = &tool;
        m_chosen->setActive(true);
        emit toolChanged();
    });
}

void ToolHost::borrow(std::unique_ptr<Tool> tool)
{
    finish();
    perform([&] {
        giveBack();
        m_chosen->setActive(false);
        m_borrowed = std::move(tool);
        m_borrowed->setActive(true);
        m_bench.canvas.setFocus();
        emit toolChanged();
    });
}

void ToolHost::giveBack()
{
    if (const std::unique_ptr<Tool> borrowed = std::move(m_borrowed)) {
        m_chosen->setActive(true);
        emit toolChanged();
        borrowed->setActive(false);
    }
}

void ToolHost::press(const Pointer& pointer)
{
    m_isPressed = true;
    perform([&] { tool().press(pointer); });
}

void ToolHost::doubleClick(const Pointer& pointer)
{
    m_isPressed = true;
    perform([&] { tool().doubleClick(pointer); });
}

void ToolHost::move(const Pointer& pointer)
{
    m_isHovering = true;
    m_isSteering = false;
    perform([&] { tool().move(pointer); });
    if (m_isPressed)
        m_restTimer.start();
}

void ToolHost::release(const Pointer& pointer)
{
    if (m_isPressed) {
        m_isPressed = false;
        perform([&] { tool().release(pointer); });
    }
}

void ToolHost::changeModifiers(Qt::KeyboardModifiers modifiers)
{
    if (m_isHovering && !m_isSteering)
        move({m_bench.canvas.pointerPlace(), modifiers});
}

void ToolHost::leave()
{
    m_isHovering = false;
    perform([&] { tool().leave(); });
}

void ToolHost::interrupt()
{
    if (m_isPressed) {
        m_isPressed = false;
        perform([&] { tool().cancel(); });
    }
}

bool ToolHost::wantsKey(const QKeyEvent& event) const
{
    const int key = event.key();
    if (isEnterKey(key))
        return tool().isBusy();
    // One Backspace too many in a chain must not go on to delete the selection.
    if (key == Qt::Key_Backspace)
        return tool().isBusy() || &tool() != &m_selectTool;
    return key == Qt::Key_Escape || wayOfArrow(key) != Vec2{} || (key == Qt::Key_Space && m_isSteering);
}

void ToolHost::pressKey(const QKeyEvent& event)
{
    if (event.key() == Qt::Key_Escape)
        escape();
    else if (isEnterKey(event.key()))
        finish();
    else if (event.key() == Qt::Key_Backspace)
        perform([&] { tool().stepBack(); });
    else if (event.key() == Qt::Key_Space)
        pressSpace(event.modifiers().testFlag(Qt::ShiftModifier));
    else
        pressArrow(wayOfArrow(event.key()), event.modifiers());
}

/// Each press gives up one thing: the gesture, the borrowed tool, the chosen tool, the selection.
void ToolHost::escape()
{
    const bool wasBusy = tool().isBusy();
    run([&] {
        if (wasBusy)
            return;
        if (m_borrowed)
            giveBack();
        else if (m_chosen == &m_selectTool)
            m_bench.document.select({});
        else
            emit escaped();
    });
}

/// Arrows nudge the selection, and otherwise steer the pointer. A step is one of the grid, or with Shift a pixel.
void ToolHost::pressArrow(Vec2 way, Qt::KeyboardModifiers modifiers)
{
    const bool isFine = modifiers.testFlag(Qt::ShiftModifier);
    const Vec2 step = way * (isFine ? 1 : m_bench.canvas.look().gridSize);
    if (&tool() == &m_selectTool && !tool().isBusy() && !m_bench.document.selection().isEmpty() &&
        !modifiers.testFlag(Qt::ControlModifier)) {
        perform([&] { m_selectTool.nudge(step, modifiers); });
        return;
    }
    Canvas& canvas = m_bench.canvas;
    canvas.steerPointer((m_isSteering ? canvas.pointerPlace() : m_bench.snapper.rounded(canvas.pointerPlace())) + step);
    m_steeringModifiers = isFine ? Qt::ControlModifier : Qt::NoModifier;
    move({canvas.pointerPlace(), m_steeringModifiers});
    m_isSteering = true;
}

/// Space clicks. With Shift it holds the button down until the next Space.
void ToolHost::pressSpace(bool holds)
{
    const Pointer pointer{m_bench.canvas.pointerPlace(), m_steeringModifiers};
    const bool wasPressed = m_isPressed;
    if (!wasPressed)
        press(pointer);
    if (wasPressed || !holds)
        release(pointer);
}

void ToolHost::openMenu(const Pointer& pointer)
{
    if (tool().isBusy())
        finish();
    else
        emit menuWanted(pointer.at);
}

void ToolHost::drop(const QMimeData& data, const Pointer& pointer)
{
    emit dropped(data, pointer.at);
}

void ToolHost::paint(Overlay& overlay) const
{
    tool().paint(overlay);
    if (!m_isSteering)
        return;
    QPainterPath sight;
    for (const QPointF way : {QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)}) {
        sight.moveTo(way * 9);
        sight.lineTo(way * 17);
    }
    overlay.sign(m_bench.canvas.pointerPlace(), sight, theme::text);
}

} // namespace gloam
