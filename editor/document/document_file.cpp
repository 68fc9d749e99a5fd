#include "editor/document/document_file.h"

#include "core/authoring/qt/conversions.h"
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

QFileInfo fileAt(const std::string& path)
{
    return QFileInfo(toQt(path));
}

std::string stampOfFile(const std::string& path)
{
    const QFileInfo file = fileAt(path);
    if (!file.exists())
        return {};
    return std::to_string(file.lastModified().toMSecsSinceEpoch()) + ' ' + std::to_string(file.size());
}

} // namespace

bool isBuiltInPath(const std::string& path)
{
    return path.starts_with(":/");
}

bool isSameFile(const std::string& a, const std::string& b)
{
    return !a.empty() && (a == b || (fileAt(a).exists() && fileAt(a) == fileAt(b)));
}

Origin Origin::at(const std::string& path, bool isOwn)
{
    return {fromQt(fileAt(path).absoluteFilePath()), isOwn && !isBuiltInPath(path), stampOfFile(path)};
}

bool Origin::isOutdated() const
{
    const std::string now = stampOfFile(path);
    return !now.empty() && now != stamp;
}

QString Origin::title() const
{
    return path.empty() ? DocumentFile::tr("Untitled") : fileAt(path).fileName();
}

const Schema& Origin::schema()
{
    static const Schema schema = describe<Origin>(
        "origin", "",
        {field(&Origin::path, "path", ""), field(&Origin::isOwn, "own", ""), field(&Origin::stamp, "stamp", "")});
    return schema;
}

LoadedLevel loadLevel(const std::string& path)
{
    // Taken first, so that a write during the reading counts as a change.
    Origin origin = Origin::at(path, true);
    OpenedLevel opened = openLevel(path);
    try {
        for (const Picture& picture : picturesIn(ConstRecord::of(opened.level)))
            picture.pixels(); // decoded here, and not in the first repaint
        WallIndex walls = indexWalls(opened.level);
        origin.isOwn = origin.isOwn && !opened.isImported;
        return {std::move(opened.level), std::move(walls), origin, std::move(opened.warnings), opened.guesses};
    } catch (const Error& error) {
        throw error.inFile(path);
    }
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

QString DocumentFile::suggestedPath() const
{
    if (m_origin.isOwn)
        return toQt(m_origin.path);
    const QFileInfo source = fileAt(m_origin.path);
    const QString name = m_origin.path.empty() ? tr("level") : source.completeBaseName();
    if (!source.exists() || isBuiltInPath(m_origin.path))
        return name + ".json";
    return source.dir().filePath(name + (source.suffix().toLower() == "json" ? "-gloam.json" : ".json"));
}

void DocumentFile::take(LoadedLevel loaded)
{
    m_document.reset(std::move(loaded.level), std::move(loaded.walls));
    m_importedPath = loaded.origin.isOwn ? std::string() : loaded.origin.path;
    setCleanOrigin(loaded.origin);
}

void DocumentFile::takeNewer(const LoadedLevel& loaded)
{
    m_document.edit(tr("Reload"), [&](Level& level) { level = loaded.level; });
    setCleanOrigin(loaded.origin);
}

void DocumentFile::protectSource(const std::string& path) const
{
    if (isSameFile(path, m_importedPath))
        throw Error(fromQt(tr("this level was imported from that file; choose another name")), {}, path);
}

void DocumentFile::saveAs(const std::string& path)
{
    protectSource(path);
    m_document.dropDraft();
    saveLevel(m_document.level(), path);
    setCleanOrigin(Origin::at(path, true));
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
    const QFileInfo file = fileAt(m_origin.path);
    for (const QString& path : {file.filePath(), file.path()}) {
        if (m_origin.isOwn && QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
}

void DocumentFile::lookAtDisk()
{
    watch();
    const std::string stamp = stampOfFile(m_origin.path);
    if (!m_origin.isOwn || stamp == m_noticedStamp)
        return;
    m_noticedStamp = stamp;
    if (stamp == m_origin.stamp)
        return;
    if (stamp.empty())
        m_document.undoStack().resetClean();
    emit changedOnDisk(!stamp.empty());
}

} // namespace gloam
