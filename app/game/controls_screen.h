// Binds keys and gamepad buttons, in the game's own look.
#pragma once

#include "app/game/menu_screen.h"

namespace gloam {

/// A table with a row for each action, and a box for each of its two keys and its button.
class ControlsScreen : public MenuScreen {
    GLOAM_TRANSLATION_CONTEXT(ControlsScreen)

public:
    using MenuScreen::MenuScreen;

    Message title() const override { return tr("Controls"); }
    /// The boxes come first, row by row.
    List<ScreenButton> buttons() override;
    double foot() override;
    void draw(Painter& painter, const Stage& stage) override;
    void tick() override;
    bool capture(const PhysicalKey& key) override;
    bool capture(PadButton button) override;
    /// What the player is told at the foot of the view.
    std::string note() const;

private:
    /// `table` is where the rows lie. Column 0 has the action's name.
    static Area cell(const Area& table, int row, int column);
    Area table() const;
    std::string bindingIn(int box) const;
    void clear(int box);

    std::optional<int> m_awaited; // the box that takes the next key or button
    int m_ticksLeft = 0;
    std::string m_note;
};

} // namespace gloam
