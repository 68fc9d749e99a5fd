// Files of other tools and other kinds: the Import and Export commands, and whatever is dropped on the window.
#pragma once

#include "core/base/vec2.h"

#include <QObject>

class QAction;

namespace gloam {

class Commands;
class FileCommands;
class LevelTabs;
class Workspace;
struct ExportFormat;
enum class Shading;

class ExchangeCommands : public QObject {
    Q_OBJECT

public:
    ExchangeCommands(QWidget& window, LevelTabs& tabs, FileCommands& files, Commands& commands);

    const QList<QAction*>& importActions() const { return m_imports; }
    const QList<QAction*>& exportActions() const { return m_exports; }

Q_SIGNALS:
    /// For the status bar.
    void done(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The current tab's.
    Workspace& workspace() const;
    void takeDropped(const QStringList& paths, Vec2 place);
    /// Adds a pattern file or BulletML to the level, with an emitter. Throws an Error.
    void addPattern(const QString& path, Vec2 place);
    void importPatterns();
    void importMap();
    /// Opens it, unless the current level was imported from a map of that name, which it then refreshes.
    bool openOrRefresh(const QString& path);
    void chooseAndRefresh();
    bool refresh(const QString& path);
    void exportAs(const ExportFormat& format, Shading shading);

    QWidget& m_window;
    LevelTabs& m_tabs;
    FileCommands& m_files;
    QList<QAction*> m_imports;
    QList<QAction*> m_exports;
};

} // namespace gloam
