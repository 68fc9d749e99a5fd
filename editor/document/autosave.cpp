#include "editor/document/autosave.h"

#include "core/base/files.h"
#include "core/formats/level_file.h"
#include "core/formats/record_file.h"
#include "editor/document/document.h"

#include <QDir>
#include <QElapsedTimer>
#include <QStandardPaths>
#include <QUndoStack>
#include <QUuid>
#include <QtConcurrentRun>

namespace gloam {
namespace {

constexpr FileKind originFileKind{"gloam-origin", 1};
constexpr int shortestAutosaveGap = 1000; // milliseconds

QDir recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

} // namespace

std::vector<std::shared_ptr<RecoverySlot>> RecoverySlot::abandoned()
{
    std::vector<std::shared_ptr<RecoverySlot>> found;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        if (auto slot = std::make_shared<RecoverySlot>(file.completeBaseName()); slot->claim())
            found.push_back(std::move(slot));
    }
    return found;
}

RecoverySlot::RecoverySlot(const QString& name)
    : m_levelPath(recoveryFolder().filePath(name + ".json")),
      m_originPath(recoveryFolder().filePath(name + ".origin")),
      m_lock(recoveryFolder().filePath(name + ".lock"))
{
    m_lock.setStaleLockTime(0); // a lock is stale only when its process is gone, however old it is
}

bool RecoverySlot::claim()
{
    return m_lock.isLocked() || m_lock.tryLock(0);
}

void RecoverySlot::write(const Level& level, const Origin& origin)
{
    const QString folder = QFileInfo(m_levelPath).path();
    if (!QDir().mkpath(folder) || !claim())
        throw Error(Autosave::tr("cannot write in this folder"), {}, folder);
    saveFile(m_originPath, recordToJson(originFileKind, ConstRecord::of(origin)));
    saveLevel(level, m_levelPath);
}

LoadedLevel RecoverySlot::read() const
{
    LoadedLevel loaded = loadLevel(m_levelPath);
    loaded.origin = origin();
    return loaded;
}

void RecoverySlot::remove()
{
    QFile::remove(m_levelPath);
    QFile::remove(m_originPath);
    m_lock.unlock();
}

Origin RecoverySlot::origin() const
{
    try {
        Origin origin;
        Warnings unused;
        recordFromJson(readFile(m_originPath), originFileKind, Record::of(origin), unused);
        return origin;
    } catch (const Error&) {
        return {};
    }
}

QDateTime RecoverySlot::time() const
{
    return QFileInfo(m_levelPath).lastModified();
}

Autosave::Autosave(Document& document, DocumentFile& file)
    : m_document(document),
      m_file(file),
      m_slot(std::make_shared<RecoverySlot>(QUuid::createUuid().toString(QUuid::Id128))),
      m_due(shortestAutosaveGap, [this] { m_job.isRunning() || m_document.hasDraft() ? schedule() : start(); })
{
    m_thread.setMaxThreadCount(1);
    connect(&m_job, &QFutureWatcherBase::finished, this, &Autosave::finish);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &Autosave::schedule);
    connect(&file, &DocumentFile::stateChanged, this, &Autosave::schedule);
}

Autosave::~Autosave()
{
    if (m_due.isActive())
        start();
    m_thread.waitForDone();
}

void Autosave::recover(const std::shared_ptr<RecoverySlot>& slot)
{
    m_file.take(slot->read());
    m_slot = slot;
    m_document.undoStack().resetClean();
}

void Autosave::discard()
{
    m_due.stop();
    m_thread.waitForDone();
    m_slot->remove();
}

void Autosave::schedule()
{
    if (!m_file.isModified())
        discard();
    else if (!m_due.isActive())
        m_due.start();
}

void Autosave::start()
{
    m_job.setFuture(QtConcurrent::run(&m_thread, [slot = m_slot, level = m_document.level(), origin = m_file.origin()] {
        QElapsedTimer clock;
        clock.start();
        try {
            slot->write(level, origin);
            return Outcome{{}, clock.elapsed()};
        } catch (const Error& error) {
            return Outcome{error.message()};
        }
    }));
}

void Autosave::finish()
{
    const Outcome outcome = m_job.result();
    // A large level is saved less often, so that saving never takes over a twentieth of the time.
    m_due.setInterval(int(std::clamp<qint64>(20 * outcome.milliseconds, shortestAutosaveGap, 30'000)));
    const bool wasFailing = std::exchange(m_isFailing, !outcome.failure.isEmpty());
    if (!m_isFailing)
        emit saved();
    else if (!wasFailing)
        emit failed(outcome.failure);
}

} // namespace gloam
