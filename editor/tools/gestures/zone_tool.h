// The tool that draws zones: a drag makes a rectangle, and clicks make an outline.
#pragma once

#include "editor/tools/gestures/chain_tools.h"

namespace gloam {

class ZoneTool : public ChainTool {
    Q_DECLARE_TR_FUNCTIONS(ZoneTool)

public:
    using ChainTool::ChainTool;

    QString hint() const override;
    void addOptions(OptionsRow& row) override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void paint(Overlay& overlay) const override;
    void reset() override;
    void stepBack() override;

private:
    enum class Purpose { Switch, Hazard, Checkpoint, Teleporter, Belt, Mud, Sign };

    List<Id> draft(const Points& points) override;
    QString undoText() const override { return tr("Draw zone"); }
    Zone zoneOf(const Points& outline) const;

    Purpose m_purpose = Purpose::Switch;
    SwitchMode m_mode = SwitchMode::Latch;
    std::string m_signal;            // that was free as the gesture began
    std::optional<Vec2> m_pressedAt; // while the first press is held
    bool m_isRectangle = false;
};

} // namespace gloam
