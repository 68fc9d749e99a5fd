// The level select: a card for each level of the game, and then for each of the shelf.
#pragma once

#include "app/game/level_library.h"
#include "app/game/menu_screen.h"

namespace gloam {

class LevelSelectScreen : public MenuScreen {
    GLOAM_TRANSLATION_CONTEXT(LevelSelectScreen)

public:
    LevelSelectScreen(Game& game, const std::string& currentPath);

    Message title() const override { return tr("Levels"); }
    /// The cards come first.
    List<ScreenButton> buttons() override;
    void draw(Painter& painter, const Stage& stage) override;
    void tick() override;

private:
    void readPaths();
    bool isLocked(int index) const;
    /// One for each of the paths, and then one for the buttons that open files.
    List<Area> cardBoxes() const;
    void drawCard(Painter& painter, const Area& box, int index);
    static void drawLockedCard(Painter& painter, const Area& box, int index);

    Strings m_paths;
    int m_openCount;
    int m_revisionSeen = 0; // the library's, when the paths were read
};

} // namespace gloam
