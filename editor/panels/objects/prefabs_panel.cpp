#include "editor/panels/objects/prefabs_panel.h"

#include "core/authoring/edit/copying.h"
#include "core/authoring/edit/transform.h"
#include "core/authoring/exchange/open_level.h"
#include "core/authoring/qt/conversions.h"
#include "core/level/indexing.h"
#include "editor/canvas/level_picture.h"
#include "editor/document/document.h"
#include "editor/document/level_mime.h"
#include "editor/ui/attempt.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"

#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QStandardPaths>
#include <QToolButton>
#include <QUuid>

namespace gloam {
namespace {

constexpr QSize prefabIconSize{48, 36};

QDir prefabFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/prefabs";
}

class PrefabItem : public QListWidgetItem {
public:
    QString path;
    Level stored;
};

PrefabItem& prefabOf(QListWidgetItem* item)
{
    return *static_cast<PrefabItem*>(item);
}

class PrefabList : public QListWidget {
protected:
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override
    {
        return toMimeData(prefabOf(items.front()).stored);
    }
};

QIcon prefabIconOf(const Level& stored)
{
    Box box = extentOf(stored);
    box = box.isEmpty() ? stored.arena() : box.grown(16 + length(box.size()) / 16);
    return QPixmap::fromImage(pictureOf(stored, indexWalls(stored), Camera::fitting(box, fromQt(prefabIconSize * 2))));
}

} // namespace

PrefabsPanel::PrefabsPanel(Document& document)
    : m_document(document),
      m_list(new PrefabList),
      m_note(plainLabel({}, "dim")),
      m_add(iconButton("add", tr("Save the selection as a prefab"), [this] { saveSelection(); })),
      m_remove(iconButton("delete", tr("Delete the prefab"), [this] { removeCurrent(); })),
      m_refresh(*this, [this] { readFolder(); })
{
    m_list->setIconSize(prefabIconSize);
    m_list->setSpacing(1);
    m_list->setDragDropMode(QAbstractItemView::DragOnly);
    m_list->setEditTriggers(QAbstractItemView::EditKeyPressed);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusProxy(m_list);
    QBoxLayout* buttons = rowOf({m_add, filler, m_remove});
    columnIn(this, {m_list, m_note, buttons}, {.margins = {4, 4, 4, 4}, .spacing = 3});

    connect(m_list, &QListWidget::itemActivated, this,
            [this](QListWidgetItem* item) { emit chosen(fragmentIn(prefabOf(item).stored)); });
    connect(m_list, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) { rename(*item); });
    connect(m_list, &QListWidget::currentItemChanged, this, &PrefabsPanel::showState);
    connect(&document, &Document::selectionChanged, this, &PrefabsPanel::showState);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_refresh, &LazyRefresh::request);
    showState();
}

void PrefabsPanel::saveSelection()
{
    if (m_document.selection().isEmpty())
        return;
    m_refresh.flush();
    Level stored = storedAsLevel(copyOf(m_document.selectedPart()), m_document.level().size);
    stored.name = fromQt(tr("Prefab %1").arg(m_list->count() + 1));
    const auto save = [&] {
        const QString path = prefabFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json");
        saveLevel(stored, fromQt(path));
        m_list->setCurrentItem(addItem(path));
        m_list->editItem(m_list->currentItem());
    };
    attempt(save, showInLabel(*m_note));
}

void PrefabsPanel::readFolder()
{
    const QDir folder = prefabFolder();
    if (m_watcher.directories().isEmpty() && folder.mkpath("."))
        m_watcher.addPath(folder.path());
    QStringList files = folder.entryList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed);
    for (int row = m_list->count() - 1; row >= 0; --row) {
        if (!files.removeOne(QFileInfo(prefabOf(m_list->item(row)).path).fileName()))
            delete m_list->item(row);
    }
    showState();
    for (const QString& file : std::as_const(files))
        attempt([&] { addItem(folder.filePath(file)); }, showInLabel(*m_note));
}

QListWidgetItem* PrefabsPanel::addItem(const QString& path)
{
    auto item = std::make_unique<PrefabItem>();
    item->path = path;
    item->stored = openLevel(fromQt(path)).level;
    item->setText(toQt(item->stored.name));
    item->setIcon(prefabIconOf(item->stored));
    item->setFlags(item->flags() | Qt::ItemIsEditable);
    m_list->addItem(item.get());
    showState();
    return item.release();
}

void PrefabsPanel::rename(QListWidgetItem& item)
{
    PrefabItem& prefab = prefabOf(&item);
    prefab.stored.name = fromQt(item.text());
    attempt([&] { saveLevel(prefab.stored, fromQt(prefab.path)); }, showInLabel(*m_note));
}

void PrefabsPanel::removeCurrent()
{
    const QString path = prefabOf(m_list->currentItem()).path;
    PlainMessageBox box(QMessageBox::Warning,
                        tr("Delete the prefab “%1”? This cannot be undone.").arg(m_list->currentItem()->text()),
                        QMessageBox::Yes | QMessageBox::Cancel, window());
    if (box.exec() != QMessageBox::Yes)
        return;
    const auto remove = [&] {
        if (QFile file(path); !file.remove())
            throw Error(fromQt(file.errorString()), {}, fromQt(path));
        readFolder();
    };
    attempt(remove, showInLabel(*m_note));
}

void PrefabsPanel::showState()
{
    m_add->setEnabled(!m_document.selection().isEmpty());
    m_remove->setEnabled(m_list->currentItem());
    m_note->setText(m_list->count() == 0 ? tr("Select objects and press + to keep them for any level.")
                                         : tr("Drag one onto the canvas. F2 renames it."));
}

} // namespace gloam
