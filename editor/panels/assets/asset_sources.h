// Watches the files that a level's sprites and sounds came from, and reloads those that change.
#pragma once

#include "core/authoring/edit/asset_edits.h"
#include "core/base/background_job.h"
#include "editor/ui/countdown.h"

#include <QFileSystemWatcher>
#include <QSet>

namespace gloam {

class Document;

/// A reload is an undo step. A file that changed while its level was closed is reloaded when that is opened.
class AssetSources : public QObject {
    Q_OBJECT

public:
    explicit AssetSources(Document& document);

    /// Empty if it is not known.
    QString sourceOf(const AssetFile& file);
    /// Its source is watched no longer, in any level.
    void forgetSourceOf(const AssetFile& file);
    /// Looks for sources that are not watched yet. Each change to the level's assets does so by itself.
    void follow() { m_pause.start(); }
    /// Whether there is nothing left to look at or to read.
    bool isIdle() const { return !m_pause.isActive() && !m_reading.isRunning(); }

Q_SIGNALS:
    /// With the names of all the files that changed together.
    void reloaded(const QStringList& fileNames);
    /// The asset stays as it was, and its file is tried again when it next changes.
    void failed(const QString& reason);

private:
    List<AssetId> assetsFrom(const QString& path);
    void watchSources();
    void readNext();
    void reportReloads();
    void reload(const QString& path, const AssetFile& file);

    Document& m_document;
    QFileSystemWatcher m_watcher;
    std::map<AssetFile, QString> m_hashes; // of the level's files
    QSet<QString> m_changedPaths;
    QStringList m_reloadedNames; // that are yet to be reported
    /// A file is read only once it has been left alone for this long.
    Countdown m_pause{250, [this] { readNext(); }};
    BackgroundJob m_reading;
};

} // namespace gloam
