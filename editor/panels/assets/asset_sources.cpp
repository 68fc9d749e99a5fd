#include "editor/panels/assets/asset_sources.h"

#include "core/authoring/qt/conversions.h"
#include "editor/document/document.h"
#include "editor/tools/workbench/asset_files.h"
#include "editor/ui/attempt.h"

#include <QFileInfo>

namespace gloam {

AssetSources::AssetSources(Document& document) : m_document(document)
{
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        m_changedPaths.insert(path);
        m_pause.start();
    });
    // A busy folder must not put off the reading for ever.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_pause.isActive())
            m_pause.start();
    });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.isReset) {
            m_reading.abandon();
            m_changedPaths.clear();
            m_reloadedNames.clear();
            if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
                m_watcher.removePaths(watched);
        }
        if (change.assets)
            follow();
    });
    pruneSources();
    follow();
}

QString AssetSources::sourceOf(const AssetFile& file)
{
    QString& hash = m_hashes[file];
    if (hash.isEmpty())
        hash = contentHashOf(file);
    return sourceOfContent(hash);
}

void AssetSources::forgetSourceOf(const AssetFile& file)
{
    setSourceOfContent(contentHashOf(file), {});
}

List<AssetId> AssetSources::assetsFrom(const QString& path)
{
    List<AssetId> assets = assetsOf(m_document.level());
    assets.removeIf([&](const AssetId& asset) { return sourceOf(fileOf(m_document.level(), asset)) != path; });
    return assets;
}

/// A file that is saved by renaming another over it leaves the watcher, so its folder is watched for its return. One
/// that stays watched is read only when it changes, which is what lets an undo of its reload stand.
void AssetSources::watchSources()
{
    std::map<AssetFile, QString> stillUsed;
    for (const AssetId& asset : assetsOf(m_document.level())) {
        const AssetFile file = fileOf(m_document.level(), asset);
        const QFileInfo source(sourceOf(file));
        stillUsed[file] = m_hashes[file];
        if (source.filePath().isEmpty() || m_watcher.files().contains(source.filePath()))
            continue;
        if (QFileInfo::exists(source.path()) && !m_watcher.directories().contains(source.path()))
            m_watcher.addPath(source.path());
        if (source.isFile() && m_watcher.addPath(source.filePath()))
            m_changedPaths.insert(source.filePath());
    }
    m_hashes = std::move(stillUsed);
}

void AssetSources::readNext()
{
    if (m_reading.isRunning())
        return;
    if (m_document.hasDraft()) // an edit would end the user's drag
        return m_pause.start();
    watchSources();
    while (!m_changedPaths.isEmpty()) {
        const QString path = *m_changedPaths.cbegin();
        m_changedPaths.remove(path);
        const List<AssetId> assets = assetsFrom(path);
        if (assets.isEmpty() || !QFileInfo(path).isFile())
            continue;
        const auto refuse = [this, path](const Error& error) {
            reportReloads(); // now, so as not to cover the failure later
            emit failed(tr("“%1” was not reloaded: %2").arg(QFileInfo(path).fileName(), toQt(error.cause())));
        };
        const auto goOn = [this] {
            if (!m_pause.isActive())
                readNext();
        };
        const auto read = [path, known = fileOf(m_document.level(), assets.first())](Progress& progress) {
            return fileHolds(path, known) ? known : readAssetFile(path, kindOf(known), progress);
        };
        const auto use = [=, this](const AssetFile& file) {
            attempt([&] { reload(path, file); }, refuse);
            goOn();
        };
        return m_reading.start(read, use, [=](const Error& error) {
            refuse(error);
            goOn();
        });
    }
    reportReloads();
}

void AssetSources::reportReloads()
{
    m_reloadedNames.sort();
    m_reloadedNames.removeDuplicates();
    if (!m_reloadedNames.isEmpty())
        emit reloaded(std::exchange(m_reloadedNames, {}));
}

void AssetSources::reload(const QString& path, const AssetFile& file)
{
    if (m_document.hasDraft() || m_changedPaths.contains(path)) { // it may have been caught half written
        m_changedPaths.insert(path);
        return m_pause.start();
    }
    List<AssetId> assets = assetsFrom(path);
    assets.removeIf(
        [&](const AssetId& asset) { return asset.kind != kindOf(file) || fileOf(m_document.level(), asset) == file; });
    if (assets.isEmpty())
        return;
    const auto replace = [&](Level& level) {
        for (const AssetId& asset : std::as_const(assets))
            replaceFile(level, asset, file);
    };
    m_document.editPart(tr("Reload %1").arg(QFileInfo(path).fileName()), {}, replace, "reload " + path);
    setSourceOfContent(contentHashOf(file), path);
    m_reloadedNames.append(QFileInfo(path).fileName());
}

} // namespace gloam
