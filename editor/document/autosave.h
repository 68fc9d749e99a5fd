// Keeps unsaved work in a recovery file, and finds the work that a crashed editor left behind.
#pragma once

#include "core/base/background_job.h"
#include "core/files/game_file.h"
#include "editor/document/document_file.h"
#include "editor/ui/countdown.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>
#include <optional>

namespace gloam {

/// A recovery file, which is an ordinary level or game file, with a note of its origin. No other editor touches it
/// while this object lives. The files outlast the object unless they are removed.
class RecoverySlot {
public:
    /// The slots that have work in them and no running editor, the newest first.
    static std::vector<std::shared_ptr<RecoverySlot>> abandoned();

    static std::shared_ptr<RecoverySlot> forLevel();
    static std::shared_ptr<RecoverySlot> forGame();

    explicit RecoverySlot(const QString& name);

    bool holdsGame() const;
    /// What the user knows the work as.
    QString title() const;

    // These throw an Error.
    void write(const Level& level, const Origin& origin);
    void write(const GameFile& game, const Origin& origin);
    /// A game's levels that have no files, by their paths in it.
    void writePackedLevels(const Dictionary<Level>& levels);
    LoadedLevel read() const;
    GameFile readGame() const;
    Dictionary<Level> readPackedLevels() const;

    void remove();

    /// A default one if the note is missing or damaged, which must not keep the level from being recovered.
    Origin origin() const;
    QDateTime time() const;

private:
    bool claim();
    void prepareToWrite();
    void writeOrigin(const Origin& origin);

    QString m_workPath;
    QString m_originPath;
    QString m_packedLevelsPath;
    QLockFile m_lock;
};

/// While the document is modified, a recovery file follows its finished edits closely. It is written on another thread.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, DocumentFile& file);
    /// Leaves the recovery file, brought up to date, unless the work was saved or discarded.
    ~Autosave() override;

    /// Opens the `work` that was read from `slot`, which this then goes on using.
    void recover(const std::shared_ptr<RecoverySlot>& slot, LoadedLevel work);
    /// Brings the recovery file up to date before it returns, unless the work was saved or discarded.
    void flush();
    /// The user does not want the changes.
    void discard();

Q_SIGNALS:
    void saved();
    /// Once, until it works again.
    void failed(const QString& message);

private:
    struct WriteResult {
        qint64 revision = 0;
        std::string failure;
        qint64 milliseconds = 0;
    };

    static WriteResult write(RecoverySlot& slot, const Level& level, const Origin& origin, qint64 revision);

    bool isBehind() const;
    void schedule();
    void start();
    void report(const WriteResult& outcome);

    Document& m_document;
    DocumentFile& m_file;
    std::shared_ptr<RecoverySlot> m_slot;
    Countdown m_due;
    BackgroundJob m_job;
    qint64 m_editedRevision = 0;  // counts the changes to the work
    qint64 m_writtenRevision = 0; // the last of those that was written, or that needs no writing
    bool m_isFailing = false;
};

} // namespace gloam
