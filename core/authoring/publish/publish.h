// Makes a game ready to give away. The editor's Export menu and `gloam convert` both come through here.
#pragma once

#include "core/authoring/solver/solver.h"
#include "core/files/game_file.h"

namespace gloam {

enum class GameFormat { Pack, Page };

/// What the extension stands for: ".gloam", or ".html" and ".htm".
std::optional<GameFormat> gameFormatOf(const std::string& path);

/// Why a player could not get through the game, as sentences that each name their level. Empty if nothing is known to
/// stop them. Once `progress` is cancelled it returns soon, with a result of no use.
Strings whyUnplayable(const Pack& pack, Progress& progress);

/// Gives `pack` the solver's win on each difficulty of each level that has a goal, in place of any that it had. Returns
/// a sentence for each that was not found within `seconds`. Cancelling `progress` ends it soon.
Warnings addWins(Pack& pack, Progress& progress, double seconds = Challenge().seconds);

/// What a page holds of it: no import records, and no custom properties, which may name the designer's files.
Pack withoutAuthoringData(Pack pack);

/// Leaves out the wins that no longer fit their levels. Throws an Error that names the file.
void exportGame(Pack pack, GameFormat format, const std::string& path);

} // namespace gloam
