// Groups of objects that the user saved to place again, in any level. Each is a level file in the user's data folder.
#pragma once

#include "core/level/level.h"
#include "editor/ui/lazy_refresh.h"

#include <QFileSystemWatcher>
#include <QWidget>

class QLabel;
class QListWidget;
class QListWidgetItem;
class QToolButton;

namespace gloam {

class Document;

class PrefabsPanel : public QWidget {
    Q_OBJECT

public:
    explicit PrefabsPanel(Document& document);

    /// Makes a prefab of the selection, and lets the user name it.
    void saveSelection();

Q_SIGNALS:
    /// The user wants to place this.
    void chosen(const gloam::Fragment& fragment);

private:
    void readFolder();
    QListWidgetItem* addItem(const QString& path);
    void rename(QListWidgetItem& item);
    void removeCurrent();
    void showState();

    Document& m_document;
    QListWidget* m_list;
    QLabel* m_note;
    QToolButton* m_add;
    QToolButton* m_remove;
    QFileSystemWatcher m_watcher; // for other windows' prefabs
    LazyRefresh m_refresh;
};

} // namespace gloam
