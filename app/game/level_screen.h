// The page of one level: what it is, the ways to play it, its scores and its replays.
#pragma once

#include "app/game/game_run.h"
#include "app/game/menu_screen.h"

namespace gloam {

class LevelScreen : public MenuScreen {
    GLOAM_TRANSLATION_CONTEXT(LevelScreen)

public:
    LevelScreen(Game& game, std::string path);

    Message title() const override;
    List<ScreenButton> buttons() override { return layOut().buttons; }
    double foot() override;
    void draw(Painter& painter, const Stage& stage) override;

private:
    struct Layout {
        Area sheet;
        Area picture;
        Area words;
        std::optional<Area> spellCardsCaption;
        Area scores;
        List<ScreenButton> buttons;
    };

    void back() override;
    LevelCard card() const;
    bool isOwn() const;
    Layout layOut();
    List<ScreenButton> replayButtons(const LevelCard& card);
    ScreenButton keptRunButton(const std::string& text, const LevelCard& card, KeptRun which);
    void practise(const std::string& spellCard);

    std::string m_path;
    Attempt m_attempt; // the level that the playthrough has come to is played as part of it
};

} // namespace gloam
