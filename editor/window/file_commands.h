// New, open and save with their dialogs, and everything that stands between the user and lost work.
#pragma once

#include "editor/document/autosave.h"
#include "editor/document/document_file.h"

namespace gloam {

class Commands;
class Notices;
class Workspace;

class FileCommands : public QObject {
    Q_OBJECT

public:
    /// Adds "file.new", "file.open", "file.save" and "file.save-as".
    FileCommands(QWidget& window, Workspace& workspace, Commands& commands, Notices& notices);

    const DocumentFile& file() const { return m_file; }

    /// Where saving and exporting start, as an absolute path.
    QString suggestedPath() const;

    // Each asks and tells the user what it has to, and returns whether it was done.
    bool create(const Level& level);
    bool open(const QString& path);
    bool save();
    bool saveAs();
    /// Settles unsaved work before the window closes.
    bool close();
    /// Writes unsaved work to the recovery file at once, and asks nothing.
    void keepWork() { m_autosave.flush(); }

    /// Posts a notice for the work that each crashed editor left behind.
    void offerRecovery();

Q_SIGNALS:
    /// Another level took the document's place.
    void opened();
    /// For the status bar.
    void done(const QString& message);

private:
    void chooseAndCreate();
    void chooseAndOpen();
    bool mayDropChanges();
    bool mayOverwriteNewer();
    bool write(const std::string& path);
    std::optional<LoadedLevel> load(const std::string& path);
    void announceOpened(const Warnings& warnings);
    void noticeChangeOnDisk(bool exists);
    bool reload();
    bool recover(const std::shared_ptr<RecoverySlot>& slot);
    bool discard(RecoverySlot& slot);

    QWidget& m_window;
    Workspace& m_workspace;
    Notices& m_notices;
    DocumentFile m_file;
    Autosave m_autosave;
};

} // namespace gloam
