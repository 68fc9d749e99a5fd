// Hands the canvas's input to the current tool, lets the keyboard stand in for the mouse, and keeps gestures safe.
#pragma once

#include "editor/tools/gestures/select_tool.h"
#include "editor/ui/countdown.h"

namespace gloam {

class ToolHost : public CanvasInput {
    Q_OBJECT

public:
    explicit ToolHost(Canvas& canvas);

    Workbench& bench() { return m_bench; }
    SelectTool& selectTool() { return m_selectTool; }
    Tool& tool() const { return m_borrowed ? *m_borrowed : *m_chosen; }

    /// `tool` must outlive its use. The last tool's gesture is finished first.
    void choose(Tool& tool);
    /// Uses `tool` until it is spent or cancelled, and then the chosen one again.
    void borrow(std::unique_ptr<Tool> tool);

    /// Runs a command or a tool's function. If it throws an Error, the gesture is cancelled and refused() is sent.
    void perform(const std::function<void()>& work);
    /// Cancels any gesture, and then performs `command`.
    void run(const std::function<void()>& command);
    /// Ends any gesture as Enter does.
    void finish();

    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void changeModifiers(Qt::KeyboardModifiers modifiers) override;
    bool isDragging() const override { return m_isPressed && tool().isBusy(); }
    void leave() override;
    void interrupt() override;
    bool wantsKey(const QKeyEvent& event) const override;
    void pressKey(const QKeyEvent& event) override;
    void openMenu(const Pointer& pointer) override;
    void drop(const QMimeData& data, const Pointer& pointer) override;
    void paint(Overlay& overlay) const override;

Q_SIGNALS:
    /// tool() is another one now.
    void toolChanged();
    /// The tool's hint, or whether it is busy, may have changed.
    void stateChanged();
    /// Esc was pressed with nothing to cancel.
    void escaped();
    void menuWanted(gloam::Vec2 place);
    void dropped(const QMimeData& data, gloam::Vec2 place);
    void refused(const QString& reason);

private:
    void giveBack();
    void escape();
    void pressArrow(Vec2 way, Qt::KeyboardModifiers modifiers);
    void pressSpace(bool holds);

    Workbench m_bench;
    SelectTool m_selectTool;
    Tool* m_chosen = &m_selectTool;
    std::unique_ptr<Tool> m_borrowed;
    Countdown m_restTimer{60, [this] { perform([&] { tool().rest(); }); }};
    bool m_isPerforming = false;
    bool m_isPressed = false;
    bool m_isHovering = false;
    bool m_isSteering = false;                 // the keyboard moved the pointer last
    Qt::KeyboardModifiers m_steeringModifiers; // as if held; a step of one pixel would be lost to snapping
};

} // namespace gloam
