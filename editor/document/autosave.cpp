#include "editor/document/autosave.h"

#include "core/authoring/exchange/open_game.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/files/level_file.h"
#include "core/files/migration.h"
#include "core/files/record_file.h"
#include "core/schema/describe.h"
#include "editor/document/document.h"
#include "editor/document/game_document.h"

#include <QDir>
#include <QElapsedTimer>
#include <QStandardPaths>
#include <QUndoStack>
#include <QUuid>

namespace gloam {
namespace {

constexpr FileKind originFileKind{"gloam-origin", 1};
constexpr FileKind packedLevelsFileKind{"gloam-packed-levels"};
constexpr auto gameSlotPrefix = "game-";
constexpr int shortestAutosaveGap = 1000; // milliseconds

struct PackedLevels {
    Dictionary<Level> levels;
    Properties properties;

    static const Schema& schema()
    {
        static const Schema schema = describe<PackedLevels>("packed", "", {field(&PackedLevels::levels, "levels", "")});
        return schema;
    }
};

QDir recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

} // namespace

std::vector<std::shared_ptr<RecoverySlot>> RecoverySlot::abandoned()
{
    std::vector<std::shared_ptr<RecoverySlot>> found;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        auto slot = std::make_shared<RecoverySlot>(file.completeBaseName());
        // Work whose lock cannot be made at all, as on a full disk, is offered too.
        const bool isClaimed = slot->claim();
        if (isClaimed || slot->m_lock.error() != QLockFile::LockFailedError)
            found.push_back(std::move(slot));
    }
    return found;
}

std::shared_ptr<RecoverySlot> RecoverySlot::forLevel()
{
    return std::make_shared<RecoverySlot>(QUuid::createUuid().toString(QUuid::Id128));
}

std::shared_ptr<RecoverySlot> RecoverySlot::forGame()
{
    return std::make_shared<RecoverySlot>(gameSlotPrefix + QUuid::createUuid().toString(QUuid::Id128));
}

RecoverySlot::RecoverySlot(const QString& name)
    : m_workPath(recoveryFolder().filePath(name + ".json")),
      m_originPath(recoveryFolder().filePath(name + ".origin")),
      m_packedLevelsPath(recoveryFolder().filePath(name + ".levels")),
      m_lock(recoveryFolder().filePath(name + ".lock"))
{
    m_lock.setStaleLockTime(0); // a lock is stale only when its process is gone, however old it is
}

bool RecoverySlot::claim()
{
    if (m_lock.isLocked() || m_lock.tryLock(0))
        return true;
    // Qt judges a lock by the process and host that it names, which says nothing if it is empty or the host has been
    // renamed. A living owner also holds the system's lock on the file, and then this refuses to remove it.
    return m_lock.removeStaleLockFile() && m_lock.tryLock(0);
}

bool RecoverySlot::holdsGame() const
{
    return QFileInfo(m_workPath).fileName().startsWith(gameSlotPrefix);
}

QString RecoverySlot::title() const
{
    return holdsGame() ? titleOfGame(origin()) : origin().title();
}

void RecoverySlot::prepareToWrite()
{
    const QString folder = QFileInfo(m_workPath).path();
    if (!QDir().mkpath(folder) || !claim())
        throw Error(fromQt(Autosave::tr("cannot write in this folder")), {}, fromQt(folder));
}

void RecoverySlot::writeOrigin(const Origin& origin)
{
    prepareToWrite();
    saveFile(fromQt(m_originPath), recordToJson(originFileKind, ConstRecord::of(origin)));
}

void RecoverySlot::write(const Level& level, const Origin& origin)
{
    writeOrigin(origin);
    saveLevel(level, fromQt(m_workPath));
}

void RecoverySlot::write(const GameFile& game, const Origin& origin)
{
    writeOrigin(origin);
    saveFile(fromQt(m_workPath), gameToJson(game));
}

void RecoverySlot::writePackedLevels(const Dictionary<Level>& levels)
{
    prepareToWrite();
    const PackedLevels packed{levels};
    saveFile(fromQt(m_packedLevelsPath), recordToJson(packedLevelsFileKind, ConstRecord::of(packed)));
}

Dictionary<Level> RecoverySlot::readPackedLevels() const
{
    PackedLevels packed;
    Warnings unused;
    const int version =
        recordFromJson(readTextFile(fromQt(m_packedLevelsPath)), packedLevelsFileKind, Record::of(packed), unused);
    for (auto& [path, level] : packed.levels)
        migrate(level, version);
    return packed.levels;
}

GameFile RecoverySlot::readGame() const
{
    Warnings unused;
    return openGameFile(fromQt(m_workPath), unused);
}

LoadedLevel RecoverySlot::read() const
{
    LoadedLevel loaded = loadLevel(fromQt(m_workPath));
    loaded.origin = origin();
    return loaded;
}

void RecoverySlot::remove()
{
    QFile::remove(m_workPath);
    QFile::remove(m_originPath);
    QFile::remove(m_packedLevelsPath);
    m_lock.unlock();
}

Origin RecoverySlot::origin() const
{
    try {
        Origin origin;
        Warnings unused;
        recordFromJson(readTextFile(fromQt(m_originPath)), originFileKind, Record::of(origin), unused);
        return origin;
    } catch (const Error&) {
        return {};
    }
}

QDateTime RecoverySlot::time() const
{
    return QFileInfo(m_workPath).lastModified();
}

Autosave::Autosave(Document& document, DocumentFile& file)
    : m_document(document),
      m_file(file),
      m_slot(RecoverySlot::forLevel()),
      m_due(shortestAutosaveGap, [this] { m_job.isRunning() ? m_due.start() : start(); })
{
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &Autosave::schedule);
    connect(&file, &DocumentFile::stateChanged, this, &Autosave::schedule);
}

Autosave::~Autosave()
{
    blockSignals(true); // those who listen may be half gone
    flush();
}

void Autosave::flush()
{
    m_job.wait();
    if (!isBehind())
        return;
    m_due.stop();
    // On this thread, as a program that is ending may be unable to start another.
    report(write(*m_slot, m_document.levelBeforeDraft(), m_file.origin(), m_editedRevision));
}

void Autosave::recover(const std::shared_ptr<RecoverySlot>& slot, LoadedLevel work)
{
    m_file.take(std::move(work));
    m_slot = slot;
    m_document.undoStack().resetClean();
}

void Autosave::discard()
{
    m_due.stop();
    m_writtenRevision = m_editedRevision;
    m_job.wait(); // or the write would bring the file back
    m_isFailing = false;
    m_slot->remove();
}

bool Autosave::isBehind() const
{
    return m_writtenRevision < m_editedRevision;
}

void Autosave::schedule()
{
    if (!m_file.isModified())
        return discard();
    ++m_editedRevision;
    if (!m_due.isActive())
        m_due.start();
}

Autosave::WriteResult Autosave::write(RecoverySlot& slot, const Level& level, const Origin& origin, qint64 revision)
{
    QElapsedTimer clock;
    clock.start();
    try {
        slot.write(level, origin);
        return {revision, {}, clock.elapsed()};
    } catch (const std::exception&) {
        return {revision, failureMessage()};
    }
}

void Autosave::start()
{
    const qint64 revision = m_editedRevision;
    const auto writeCopy = [slot = m_slot, level = m_document.levelBeforeDraft(), origin = m_file.origin(),
                            revision](Progress&) { return write(*slot, level, origin, revision); };
    m_job.start(writeCopy, std::bind_front(&Autosave::report, this),
                [this, revision](const Error& error) { report({revision, error.message()}); });
}

void Autosave::report(const WriteResult& outcome)
{
    if (outcome.revision <= m_writtenRevision)
        return; // that work has since been written, saved or discarded
    if (outcome.failure.empty())
        m_writtenRevision = outcome.revision;
    // A large level is saved less often, so that saving never takes over a twentieth of the time.
    m_due.setInterval(int(std::clamp<qint64>(20 * outcome.milliseconds, shortestAutosaveGap, 30'000)));
    const bool wasFailing = std::exchange(m_isFailing, !outcome.failure.empty());
    if (!m_isFailing)
        emit saved();
    else if (!wasFailing)
        emit failed(toQt(outcome.failure));
}

} // namespace gloam
