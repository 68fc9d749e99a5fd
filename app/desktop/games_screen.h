// The screen that leads from any of the games that come with Gloam to the others.
#pragma once

#include "app/game/menu_screen.h"
#include "core/authoring/publish/shipped_games.h"
#include "core/base/background_job.h"

namespace gloam {

class GamesScreen : public MenuScreen {
    GLOAM_TRANSLATION_CONTEXT(GamesScreen)

public:
    /// `play` gets the one of `paths` that is chosen.
    GamesScreen(Game& game, Strings paths, std::function<void(const std::string&)> play);

    Message title() const override { return tr("More games"); }
    /// The cards come first.
    List<ScreenButton> buttons() override;
    void draw(Painter& painter, const Stage& stage) override;

private:
    /// One after another, so that each shows as soon as it is ready.
    void loadNextCover();
    GameCover coverAt(int index) const;
    Area cardBox(int index) const;

    Strings m_paths;
    std::function<void(const std::string&)> m_play;
    List<GameCover> m_covers;
    BackgroundJob m_loading;
};

} // namespace gloam
