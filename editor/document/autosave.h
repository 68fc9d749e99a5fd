// Keeps unsaved work in a recovery file, and finds the work that a crashed editor left behind.
#pragma once

#include "editor/document/countdown.h"
#include "editor/document/document_file.h"

#include <QDateTime>
#include <QFutureWatcher>
#include <QLockFile>
#include <QThreadPool>

#include <memory>

namespace gloam {

/// A recovery file, which is an ordinary level, with a note of its origin. No other editor touches it while this
/// object lives. The files outlast the object unless they are removed.
class RecoverySlot {
public:
    /// The slots that have work in them and no running editor, the newest first.
    static std::vector<std::shared_ptr<RecoverySlot>> abandoned();

    explicit RecoverySlot(const QString& name);

    /// Throws an Error.
    void write(const Level& level, const Origin& origin);
    /// Throws an Error.
    LoadedLevel read() const;
    void remove();

    /// A default one if the note is missing or damaged, which must not keep the level from being recovered.
    Origin origin() const;
    QDateTime time() const;

private:
    bool claim();

    QString m_levelPath;
    QString m_originPath;
    QLockFile m_lock;
};

/// While the document is modified, a recovery file follows it closely. It is written on another thread.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, DocumentFile& file);
    /// Leaves the recovery file, brought up to date, unless the work was saved or discarded.
    ~Autosave() override;

    /// Opens the work in `slot`, which this then goes on using. Throws an Error.
    void recover(const std::shared_ptr<RecoverySlot>& slot);
    /// The user does not want the changes.
    void discard();

signals:
    void saved();
    /// Once, until it works again.
    void failed(const QString& message);

private:
    struct Outcome {
        QString failure;
        qint64 milliseconds = 0;
    };

    void schedule();
    void start();
    void finish();

    Document& m_document;
    DocumentFile& m_file;
    std::shared_ptr<RecoverySlot> m_slot;
    Countdown m_due;
    QThreadPool m_thread; // its own, so that it never queues behind a solver
    QFutureWatcher<Outcome> m_job;
    bool m_isFailing = false;
};

} // namespace gloam
