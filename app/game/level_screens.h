// The level select, and the page of one level with its scores and replays.
#pragma once

#include "app/game/level_library.h"
#include "app/game/menu_screen.h"
#include "app/game/score_book.h"
#include "core/base/translate.h"

namespace gloam {

class LevelSelectScreen : public MenuScreen {
    GLOAM_TRANSLATION_CONTEXT(LevelSelectScreen)

public:
    LevelSelectScreen(Game& game, const std::string& currentPath);

    Message title() const override { return tr("Levels"); }
    /// The page's cards come first.
    List<ScreenButton> buttons() override;
    void draw(Painter& painter, const Stage& stage) override;
    void tick() override;

private:
    void readPaths();
    void light(int level);
    Strings pathsOnPage() const;
    int pageCount() const;
    void turnPage(int step);
    void drawCard(Painter& painter, const Area& box, const std::string& path, bool isLit);

    Strings m_paths;
    int m_revisionSeen = 0; // the library's, when the paths were read
    int m_page = 0;
};

class LevelScreen : public MenuScreen {
    GLOAM_TRANSLATION_CONTEXT(LevelScreen)

public:
    LevelScreen(Game& game, std::string path) : MenuScreen(game), m_path(std::move(path)) {}

    Message title() const override;
    List<ScreenButton> buttons() override;
    void draw(Painter& painter, const Stage& stage) override;

private:
    void back() override;
    ScreenButton watchButton(const std::string& text, KeptRun which);

    std::string m_path;
};

} // namespace gloam
