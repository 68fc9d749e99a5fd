// What follows a game's last level: the designer's ending, and the total score among the best ones.
#pragma once

#include "app/game/loop/firework_show.h"
#include "app/game/menu_screen.h"
#include "app/game/saved_game.h"

namespace gloam {

class EndingScreen : public MenuScreen {
    GLOAM_TRANSLATION_CONTEXT(EndingScreen)

public:
    /// `place` is that of the playthrough's score among the totals.
    EndingScreen(Game& game, Playthrough playthrough, std::optional<int> place)
        : MenuScreen(game), m_playthrough(std::move(playthrough)), m_place(place)
    {
    }

    Message title() const override { return tr("The end"); }
    const FireworkShow* fireworks() const override { return &m_fireworks; }
    List<ScreenButton> buttons() override;
    void draw(Painter& painter, const Stage& stage) override;
    void tick() override;

private:
    /// From the top down. What the game lacks has no height.
    struct Layout {
        Area heading;
        Area words;
        Area total;
        Area scores;
        Area button;
    };

    std::string words() const;
    Layout layOut() const;

    Playthrough m_playthrough;
    std::optional<int> m_place;
    FireworkShow m_fireworks;
};

} // namespace gloam
