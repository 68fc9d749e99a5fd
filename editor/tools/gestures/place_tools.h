// The tools that place one object with a click. A drag sets the thing about it that matters most.
#pragma once

#include "editor/tools/gestures/span_tool.h"

namespace gloam {

class PlaceTool : public SpanTool {
public:
    using SpanTool::SpanTool;

    void press(const Pointer& pointer) override;
    void paint(Overlay& overlay) const override;

protected:
    /// The new object, with whatever it uses that the level lacks.
    virtual Fragment fragment(const Segment& span) const = 0;
    virtual QString undoText() const = 0;
    /// What the drag has set, if anything.
    virtual QString measure(const Segment& span) const { return measureText(span.a, span.b); }
    virtual List<Id> draft(const Segment& span) const { return m_bench.draftFragment(fragment(span)); }

    Vec2 locate(const Pointer& pointer) override;
    void stretch(const Segment& span) override { draft(span); }
    void complete(const Segment& span) override { m_bench.commit(undoText(), draft(span)); }
    bool takesClicks() const override { return true; }

    Fragment m_before; // the level's tokens, patterns and enemy types before the draft added to them
};

class LightTool : public PlaceTool {
    Q_DECLARE_TR_FUNCTIONS(LightTool)

public:
    using PlaceTool::PlaceTool;

    QString hint() const override { return tr("Click to place a light, or drag to set its radius too."); }
    void addOptions(OptionsRow& row) override;

private:
    Fragment fragment(const Segment& span) const override;
    QString undoText() const override { return tr("Place light"); }

    bool m_isCone = false;
};

/// A level has one player, so placing another moves that one.
class TokenTool : public PlaceTool {
    Q_DECLARE_TR_FUNCTIONS(TokenTool)

public:
    using PlaceTool::PlaceTool;

    QString hint() const override { return tr("Click to place a token. Choose its kind above the canvas."); }
    void addOptions(OptionsRow& row) override;

private:
    Fragment fragment(const Segment& span) const override;
    QString undoText() const override { return tr("Place token"); }
    QString measure(const Segment&) const override { return {}; }
    List<Id> draft(const Segment& span) const override;

    TokenKind m_kind = TokenKind::Exit;
    std::string m_key = "red";
};

class EmitterTool : public PlaceTool {
    Q_DECLARE_TR_FUNCTIONS(EmitterTool)

public:
    using PlaceTool::PlaceTool;

    QString hint() const override { return tr("Click to place an emitter, or drag to set its direction too."); }
    void addOptions(OptionsRow& row) override;

private:
    Fragment fragment(const Segment& span) const override;
    QString undoText() const override { return tr("Place emitter"); }

    std::string m_pattern = "ring"; // one of the level's, or else a preset
};

/// In a level with no enemy type, the first wave brings one.
class WaveTool : public PlaceTool {
    Q_DECLARE_TR_FUNCTIONS(WaveTool)

public:
    using PlaceTool::PlaceTool;

    QString hint() const override { return tr("Click where a wave of enemies appears, or drag out its path."); }
    void addOptions(OptionsRow& row) override;

private:
    Fragment fragment(const Segment& span) const override;
    QString undoText() const override { return tr("Place wave"); }

    std::string m_enemy;
};

class LauncherTool : public PlaceTool {
    Q_DECLARE_TR_FUNCTIONS(LauncherTool)

public:
    using PlaceTool::PlaceTool;

    QString hint() const override { return tr("Click to place fireworks, or drag to set how far they scatter too."); }

private:
    Fragment fragment(const Segment& span) const override;
    QString undoText() const override { return tr("Place fireworks"); }
};

/// Places a given fragment, once.
class StampTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(StampTool)

public:
    StampTool(Workbench& bench, Fragment fragment);

    QString hint() const override { return tr("Click to place it. Esc cancels."); }
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override { m_fragment = m_bench.movedTo(m_original, pointer.at); }
    void paint(Overlay& overlay) const override;
    bool isBusy() const override { return false; }
    void reset() override {}
    bool isSpent() const override { return m_isPlaced; }

private:
    Fragment m_original;
    Fragment m_fragment; // under the pointer
    bool m_isPlaced = false;
};

} // namespace gloam
