// The tools that place what is only to look at: a sprite, or some text.
#pragma once

#include "editor/tools/gestures/place_tools.h"

namespace gloam {

/// A click places a prop at its own size. A drag from its middle makes it reach that far.
class PropPlacingTool : public PlaceTool {
    Q_DECLARE_TR_FUNCTIONS(PropPlacingTool)

public:
    using PlaceTool::PlaceTool;

protected:
    /// What the prop shows.
    virtual Prop subject() const = 0;
    void addDepthChoice(OptionsRow& row);

private:
    Fragment fragment(const Segment& span) const override;
    QString measure(const Segment& span) const override;
    Prop propFor(const Segment& span) const;

    Depth m_depth = Depth::Floor;
};

class PropTool : public PropPlacingTool {
    Q_DECLARE_TR_FUNCTIONS(PropTool)

public:
    using PropPlacingTool::PropPlacingTool;

    QString hint() const override;
    void addOptions(OptionsRow& row) override;

private:
    Prop subject() const override;
    QString undoText() const override { return tr("Place prop"); }
    void importSprite();

    std::string m_sprite;
};

class TextTool : public PropPlacingTool {
    Q_DECLARE_TR_FUNCTIONS(TextTool)

public:
    using PropPlacingTool::PropPlacingTool;

    QString hint() const override
    {
        return tr("Type the text above the canvas. Click to place it, or drag to size it too.");
    }
    void addOptions(OptionsRow& row) override;

private:
    Prop subject() const override;
    QString undoText() const override { return tr("Place text"); }

    QString m_text;
};

} // namespace gloam
