#include "editor/panels/import/review_import.h"

#include "core/authoring/exchange/common/import_record.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/files.h"
#include "editor/document/document.h"
#include "editor/panels/import/map_dialog.h"
#include "editor/panels/import/tracing_dialog.h"
#include "editor/ui/attempt.h"

#include <QFileInfo>

namespace gloam {
namespace {

std::optional<ImportDialog::Outcome> outcomeOf(ImportDialog&& dialog)
{
    return dialog.exec() == QDialog::Accepted ? dialog.outcome() : std::nullopt;
}

} // namespace

bool reviewImport(QWidget& window, LoadedLevel& loaded)
{
    if (loaded.guesses == Guesses::None)
        return true;
    const std::optional<ImportDialog::Outcome> outcome =
        loaded.guesses == Guesses::Map ? outcomeOf(MapDialog(loaded.origin.path, {}, &window))
                                       : outcomeOf(TracingDialog(loaded.origin.path, {}, &window));
    if (outcome) {
        loaded.level = outcome->opened.level;
        loaded.walls = outcome->walls;
        loaded.warnings = outcome->opened.warnings;
    }
    return outcome.has_value();
}

std::optional<LoadedLevel> untracedPicture(const std::string& path)
{
    bool isPicture = false;
    if (QFileInfo(toQt(path)).isFile()) // a pipe can be read only once
        attempt([&] { isPicture = !Picture(readFile(path)).pixels().isNull(); }, [](const Error&) {});
    if (!isPicture)
        return {};
    return LoadedLevel{.origin = Origin::at(path, false), .guesses = Guesses::Tracing};
}

QString importedMapOf(const Level& level)
{
    return toQt(importRecordOf(level).file);
}

std::optional<Warnings> refreshFromMap(QWidget& window, Document& document, const std::string& path)
{
    const ImportOptions options{.map = importRecordOf(document.level()).choices, .into = document.level()};
    const std::optional<ImportDialog::Outcome> outcome = outcomeOf(MapDialog(path, options, &window));
    if (!outcome)
        return {};
    document.edit(MapDialog::tr("Refresh from map"), [&](Level& level) { level = outcome->opened.level; });
    return outcome->opened.warnings;
}

} // namespace gloam
