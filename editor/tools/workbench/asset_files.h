// Reads a designer's pictures and sounds from their files, and remembers where each came from. A level holds no path,
// so that is kept in the editor's settings, by the hash of the file's content.
#pragma once

#include "core/authoring/edit/asset_edits.h"
#include "core/base/progress.h"

#include <QCoreApplication>

class QWidget;

namespace gloam {

struct Level;

/// Whether it begins as a bitmap or a sound does, or is named like one.
bool isAssetFile(const QString& path);

/// Whether it can be read, and is `content` byte for byte.
bool fileHolds(const QString& path, const AssetFile& content);

/// Decodes it once, to be sure of it. Throws an Error that names the file if it is damaged, over a limit, or not of
/// the `wanted` kind. Reference::None takes either. Any thread may call it.
AssetFile readAssetFile(const QString& path, Reference wanted, const Progress& progress);

struct ImportedFile {
    Q_DECLARE_TR_FUNCTIONS(ImportedFile)

public:
    QString path;
    AssetFile file;

    QString undoText() const;
    /// As addAsset(), under the file's name. If that is over the limit on all assets together, it throws an Error that
    /// names the file, and changes nothing.
    AssetId addTo(Level& level) const;
};

/// readAssetFile() behind a dialog, which also remembers the source, unless it is a copy of a known one under another
/// name. Nothing if the user cancels.
std::optional<ImportedFile> importFile(QWidget& window, const QString& path, Reference wanted);

/// Empty if the user cancels.
QString askForAssetFile(QWidget& window, Reference wanted);
/// Any number of pictures and sounds.
QStringList askForAssetFiles(QWidget& window);

QString contentHashOf(const AssetFile& file);
/// Empty if it is not known.
QString sourceOfContent(const QString& hash);
/// An empty path forgets it.
void setSourceOfContent(const QString& hash, const QString& path);
/// Forgets all but those that were set or asked for most lately. Each version of a file counts as one.
void pruneSources(qsizetype most = 2000);

} // namespace gloam
