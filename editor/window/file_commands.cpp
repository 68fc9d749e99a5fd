#include "editor/window/file_commands.h"

#include "core/authoring/exchange/open_level.h"
#include "core/authoring/qt/conversions.h"
#include "core/level/indexing.h"
#include "editor/ui/attempt.h"
#include "editor/ui/controls.h"
#include "editor/ui/progress_dialog.h"
#include "editor/window/commands.h"
#include "editor/window/notices.h"
#include "editor/window/recent_files.h"
#include "editor/window/template_list.h"
#include "editor/window/workspace.h"

#include <QFileDialog>
#include <QPushButton>

namespace gloam {

FileCommands::FileCommands(QWidget& window, Workspace& workspace, Commands& commands, Notices& notices)
    : m_window(window),
      m_workspace(workspace),
      m_notices(notices),
      m_file(workspace.document()),
      m_autosave(workspace.document(), m_file)
{
    commands.addGeneral(
        {"file.new", tr("&New level…"), tr("Start an empty level, or one from a template"), {QKeySequence::New}, "new"},
        [this] { chooseAndCreate(); });
    commands.addGeneral(
        {"file.open", tr("&Open…"), tr("Open a level, or a map from another tool"), {QKeySequence::Open}, "open"},
        [this] { chooseAndOpen(); });
    commands.add({"file.save", tr("&Save"), tr("Save the level"), {QKeySequence::Save}, "save"}, [this] { save(); });
    commands.add({"file.save-as", tr("Save &as…"), tr("Save the level under another name"), {{"Ctrl+Shift+S"}}},
                 [this] { saveAs(); });

    connect(&m_file, &DocumentFile::changedOnDisk, this, &FileCommands::noticeChangeOnDisk);
    connect(&m_autosave, &Autosave::saved, this, [this] { m_notices.dismiss("autosave"); });
    connect(&m_autosave, &Autosave::failed, this, [this](const QString& message) {
        m_notices.post({"autosave", tr("Autosave is failing, so save your work yourself."), {fromQt(message)}});
    });
}

QString FileCommands::suggestedPath() const
{
    return QDir(recentFolder()).absoluteFilePath(m_file.suggestedPath());
}

bool FileCommands::create(const Level& level)
{
    if (!mayDropChanges())
        return false;
    m_file.take({level, indexWalls(level)});
    announceOpened({});
    return true;
}

bool FileCommands::open(const QString& path)
{
    if (!mayDropChanges())
        return false;
    std::optional<LoadedLevel> loaded = load(fromQt(path));
    if (!loaded)
        return false;
    if (!path.startsWith(":/"))
        addRecentFile(toQt(loaded->origin.path));
    const Warnings warnings = loaded->warnings;
    m_file.take(std::move(*loaded));
    announceOpened(warnings);
    return true;
}

bool FileCommands::save()
{
    m_workspace.finishEditing();
    if (!m_file.origin().isOwn)
        return saveAs();
    return mayOverwriteNewer() && write(m_file.origin().path);
}

bool FileCommands::saveAs()
{
    m_workspace.finishEditing();
    const std::string path =
        askWhereToSave(m_window, tr("Save as"), suggestedPath(), tr("Gloam level (*.json)"), "json");
    return !path.empty() && write(path);
}

bool FileCommands::close()
{
    if (!mayDropChanges())
        return false;
    m_autosave.discard();
    return true;
}

void FileCommands::offerRecovery()
{
    for (int number = 0; const std::shared_ptr<RecoverySlot>& slot : RecoverySlot::abandoned()) {
        const QString time = QLocale().toString(slot->time(), QLocale::ShortFormat);
        m_notices.post({"recovery" + QString::number(number++),
                        tr("Gloam stopped with unsaved work in “%1”, from %2.").arg(slot->origin().title(), time),
                        {},
                        {{tr("Recover"), [this, slot] { return recover(slot); }},
                         {tr("Discard"), [this, slot] { return discard(*slot); }}}});
    }
}

void FileCommands::chooseAndCreate()
{
    if (const std::optional<Level> level = askForTemplate(m_window))
        create(*level);
}

void FileCommands::chooseAndOpen()
{
    const QString filter = tr("Levels and maps (%1);;All files (*)").arg(toQt(joined(openableFilePatterns(), " ")));
    if (const QString path = QFileDialog::getOpenFileName(&m_window, tr("Open"), recentFolder(), filter);
        !path.isEmpty())
        open(path);
}

bool FileCommands::mayDropChanges()
{
    m_workspace.finishEditing();
    if (!m_file.isModified())
        return true;
    PlainMessageBox box(QMessageBox::Warning, tr("Save the changes to “%1”?").arg(m_file.origin().title()),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setDefaultButton(QMessageBox::Save);
    box.button(QMessageBox::Discard)->setText(tr("&Don’t save"));
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileCommands::mayOverwriteNewer()
{
    if (!m_file.isOutdated())
        return true;
    PlainMessageBox box(QMessageBox::Warning,
                        tr("Another program has changed “%1”. Overwrite those changes?").arg(m_file.origin().title()),
                        QMessageBox::Save | QMessageBox::Cancel, &m_window);
    box.setDefaultButton(QMessageBox::Cancel);
    box.button(QMessageBox::Save)->setText(tr("&Overwrite"));
    return box.exec() == QMessageBox::Save;
}

bool FileCommands::write(const std::string& path)
{
    if (!attempt([&] { m_file.saveAs(path); }, showInDialog(m_window, tr("The level was not saved."))))
        return false;
    addRecentFile(toQt(m_file.origin().path));
    m_notices.dismiss("disk");
    emit done(tr("Saved “%1”.").arg(m_file.origin().title()));
    return true;
}

std::optional<LoadedLevel> FileCommands::load(const std::string& path)
{
    std::optional<LoadedLevel> loaded;
    const QString text = tr("Opening “%1”…").arg(QFileInfo(toQt(path)).fileName());
    const auto read = [path](Progress&) { return loadLevel(path); };
    attempt([&] { loaded = computeLong(m_window, text, OnCancel::Abandon, read); },
            showInDialog(m_window, tr("The file could not be opened.")));
    return loaded;
}

void FileCommands::announceOpened(const Warnings& warnings)
{
    m_notices.dismiss("disk");
    m_notices.dismiss("warnings");
    if (!warnings.isEmpty())
        m_notices.post({"warnings", tr("“%1” is open. Note:").arg(m_file.origin().title()), warnings});
    emit opened();
}

void FileCommands::noticeChangeOnDisk(bool exists)
{
    const QString name = m_file.origin().title();
    if (exists) {
        m_notices.post({"disk",
                        tr("Another program has changed “%1”. Reloading it can be undone.").arg(name),
                        {},
                        {{tr("Reload"), [this] { return reload(); }}}});
    } else {
        m_notices.post(
            {"disk", tr("“%1” is no longer on the disk.").arg(name), {}, {{tr("Save"), [this] { return save(); }}}});
    }
}

bool FileCommands::reload()
{
    const std::optional<LoadedLevel> loaded = load(m_file.origin().path);
    if (loaded) {
        m_file.takeNewer(*loaded);
        announceOpened(loaded->warnings);
    }
    return loaded.has_value();
}

bool FileCommands::recover(const std::shared_ptr<RecoverySlot>& slot)
{
    if (!mayDropChanges())
        return false;
    if (!attempt([&] { m_autosave.recover(slot); }, showInDialog(m_window, tr("The work could not be recovered."))))
        return false;
    announceOpened({});
    return true;
}

bool FileCommands::discard(RecoverySlot& slot)
{
    PlainMessageBox box(QMessageBox::Warning,
                        tr("Discard the unsaved work in “%1”? This cannot be undone.").arg(slot.origin().title()),
                        QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setDefaultButton(QMessageBox::Cancel);
    box.button(QMessageBox::Discard)->setText(tr("Discard"));
    if (box.exec() != QMessageBox::Discard)
        return false;
    slot.remove();
    return true;
}

} // namespace gloam
