// What is asked before a game or a GIF is exported. Each function returns nothing if the user cancels.
#pragma once

#include "core/authoring/publish/gif.h"
#include "core/files/game_file.h"
#include "editor/preview/playhead.h"

class QWidget;

namespace gloam {

struct GameExport {
    bool hasHints = false;
};

/// `obstacles` say why the game is unplayable, if it is. It starts with the `usual` choice.
std::optional<GameExport> askAboutGameExport(QWidget& window, const QString& title, const Pack& pack,
                                             const Strings& obstacles, GameExport usual);

/// It starts with the playhead's loop, or else with a few seconds from the playhead.
std::optional<GifOptions> askAboutGif(QWidget& window, const Level& level, const Playhead& playhead);

} // namespace gloam
