// How long a designer waits for a first rating after an edit, the editor's own pause included.
#include "core/authoring/exchange/open_level.h"
#include "core/files/level_file.h"
#include "editor/panels/rating/rating_panel.h"
#include "editor/preview/preview.h"
#include "editor/ui/theme.h"
#include "tests/bench/driven_editor.h"
#include "tests/bench/maze_files.h"

#include <QCoreApplication>

namespace gloam::bench {
namespace {

/// The vertical shooter, whose card "First Frost" sprays that many bullets at a time.
QString shooterFile(int bullets)
{
    Level level = openLevel(":/templates/shooter.json").level;
    for (auto& [name, pattern] : level.patterns) {
        if (pattern.params.contains("bullets"))
            pattern.params["bullets"] = Expression::of(bullets);
    }
    const QString path = scratchFile("rated.json");
    saveLevel(level, fromQt(path));
    return path;
}

/// `card` is previewed, or else the whole level. Each edit interrupts the refining of the one before.
Wait firstRating(const QString& subject, const std::string& card)
{
    return {"editor: an edit, until a first rating of " + subject, {4, 32, "bullets a spray"}, [card](int bullets) {
                applyTheme();
                DrivenEditor editor(shooterFile(bullets));
                editor.run("panel.rating");
                if (!card.empty())
                    editor.window().preview().focusPhase(phaseNamed(editor.document().level(), card));
                const LevelRatings& ratings = editor.child<RatingPanel>().ratings();
                return timesOf(5, [&](int) {
                    editor.document().edit("Move", [](Level& level) { level.tokens.first().at.x += 1; });
                    editor.repeatUntil([&] { return ratings.isCurrent(ratings.previewed()); },
                                       [](int) { QCoreApplication::processEvents(); });
                    require(ratings.previewed().runs() > 0, ratings.previewed().failure);
                });
            }};
}

const bool addedRatingWaits = addWaits({firstRating("a card", "First Frost"), firstRating("a whole stage", {})});

} // namespace
} // namespace gloam::bench
