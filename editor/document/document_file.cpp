#include "editor/document/document_file.h"

#include "core/authoring/exchange/open_level.h"
#include "core/level/indexing.h"
#include "core/schema/describe.h"
#include "core/schema/validate.h"
#include "editor/document/document.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QUndoStack>

namespace gloam {
namespace {

QString stampOfFile(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() ? QString("%1 %2").arg(file.lastModified().toMSecsSinceEpoch()).arg(file.size()) : QString();
}

bool isBuiltInPath(const QString& path)
{
    return path.startsWith(":/");
}

} // namespace

QString Origin::title() const
{
    return path.isEmpty() ? DocumentFile::tr("Untitled") : QFileInfo(path).fileName();
}

const Schema& Origin::schema()
{
    static const Schema schema = describe<Origin>(
        "origin", "",
        {field(&Origin::path, "path", ""), field(&Origin::isOwn, "own", ""), field(&Origin::stamp, "stamp", "")});
    return schema;
}

LoadedLevel loadLevel(const QString& path)
{
    // Taken first, so that a write during the reading counts as a change.
    const QString stamp = stampOfFile(path);
    OpenedLevel opened = openLevel(path);
    try {
        for (const Picture& picture : picturesIn(ConstRecord::of(opened.level)))
            picture.pixels(); // decoded here, and not in the first repaint
        WallIndex walls = indexWalls(opened.level);
        const Origin origin{QFileInfo(path).absoluteFilePath(), !opened.isImported && !isBuiltInPath(path), stamp};
        return {std::move(opened.level), std::move(walls), origin, std::move(opened.warnings)};
    } catch (const Error& error) {
        throw error.inFile(path);
    }
}

Level starterLevel()
{
    Level level;
    level.ambient = {0x22, 0x26, 0x3c};
    level.floor = {0xd8, 0xd4, 0xdc};
    level.floorStyle = FloorStyle::Tiles;
    level.tokens.append({.at = {128, 320}});
    level.lights.append({.at = {480, 320}, .radius = 560, .color = {0xff, 0xb4, 0x5e}, .intensity = 0.85});
    assignMissingIds(level);
    return level;
}

DocumentFile::DocumentFile(Document& document) : m_document(document)
{
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &DocumentFile::stateChanged);
}

bool DocumentFile::isModified() const
{
    return !m_document.undoStack().isClean();
}

bool DocumentFile::isOutdated() const
{
    const QString stamp = stampOfFile(m_origin.path);
    return m_origin.isOwn && !stamp.isEmpty() && stamp != m_origin.stamp;
}

QString DocumentFile::suggestedPath() const
{
    if (m_origin.isOwn)
        return m_origin.path;
    const QFileInfo source(m_origin.path);
    const QString name = m_origin.path.isEmpty() ? tr("level") : source.completeBaseName();
    if (m_origin.path.isEmpty() || isBuiltInPath(m_origin.path))
        return name + ".json";
    return source.dir().filePath(name + (source.suffix().toLower() == "json" ? "-gloam.json" : ".json"));
}

void DocumentFile::take(LoadedLevel loaded)
{
    m_document.reset(std::move(loaded.level), std::move(loaded.walls));
    m_importedPath = loaded.origin.isOwn ? QString() : loaded.origin.path;
    setCleanOrigin(loaded.origin);
}

void DocumentFile::takeNewer(const LoadedLevel& loaded)
{
    m_document.edit(tr("Reload"), [&](Level& level) { level = loaded.level; });
    setCleanOrigin(loaded.origin);
}

void DocumentFile::protectSource(const QString& path) const
{
    if (!m_importedPath.isEmpty() && QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(m_importedPath))
        throw Error(tr("this level was imported from that file; choose another name"), {}, path);
}

void DocumentFile::saveAs(const QString& path)
{
    protectSource(path);
    m_document.dropDraft();
    saveLevel(m_document.level(), path);
    setCleanOrigin({QFileInfo(path).absoluteFilePath(), true, stampOfFile(path)});
}

void DocumentFile::setCleanOrigin(Origin origin)
{
    m_origin = std::move(origin);
    m_noticedStamp = m_origin.stamp;
    m_document.undoStack().setClean();
    watch();
    emit stateChanged();
}

/// The folder too, since a file that is replaced or removed drops out of the watch.
void DocumentFile::watch()
{
    for (const QString& path : m_watcher.files() + m_watcher.directories())
        m_watcher.removePath(path);
    for (const QString& path : {m_origin.path, QFileInfo(m_origin.path).path()}) {
        if (m_origin.isOwn && QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
}

void DocumentFile::lookAtDisk()
{
    watch();
    const QString stamp = stampOfFile(m_origin.path);
    if (!m_origin.isOwn || stamp == m_noticedStamp)
        return;
    m_noticedStamp = stamp;
    if (stamp == m_origin.stamp)
        return;
    if (stamp.isEmpty())
        m_document.undoStack().resetClean();
    emit changedOnDisk(!stamp.isEmpty());
}

} // namespace gloam
