// Links a switch, zone or guard to what it drives, by a drag or by two clicks.
#pragma once

#include "editor/tools/gestures/tool.h"

namespace gloam {

class WireTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Wires)

public:
    using Tool::Tool;

    QString hint() const override;
    List<MenuEntry> menuEntriesAt(Vec2 place) override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override { m_hovered = noId; }
    void paint(Overlay& overlay) const override;
    bool isBusy() const override { return m_wire.has_value(); }
    void reset() override { m_wire.reset(); }
    void finish() override;

private:
    Id sourceAt(Vec2 place) const;

    std::optional<WireDrag> m_wire;
    Vec2 m_pressedAt; // on the source
    Id m_hovered = noId;
};

} // namespace gloam
