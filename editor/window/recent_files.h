// The files opened or saved lately. The list is in the settings, so all windows share it.
#pragma once

#include <QStringList>

namespace gloam {

/// The latest first, without those that are gone.
QStringList recentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();

/// Where file dialogs start: beside the latest file, or else in the user's documents.
QString recentFolder();

} // namespace gloam
