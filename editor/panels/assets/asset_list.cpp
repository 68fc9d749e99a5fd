#include "editor/panels/assets/asset_list.h"

#include "core/authoring/edit/copying.h"
#include "core/authoring/edit/props.h"
#include "core/authoring/qt/conversions.h"
#include "editor/canvas/sprite_pictures.h"
#include "editor/document/document.h"
#include "editor/document/level_mime.h"
#include "editor/ui/theme.h"

#include <QPainter>

namespace gloam {

AssetList::AssetList(const Document& document) : m_document(document)
{
    setAccessibleName(tr("Sprites and sounds"));
    setViewMode(IconMode);
    setResizeMode(Adjust);
    setMovement(Static);
    setDragDropMode(DragOnly);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setIconSize({44, 44});
    setGridSize({76, 56 + fontMetrics().height()});
    setUniformItemSizes(true);
    setViewportMargins(0, 6, 0, 0);
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        emit renamed(m_assets.value(row(item)), fromQt(item->text().trimmed()));
    });
}

void AssetList::display(const AssetId& wanted, const List<AssetId>& unused)
{
    const Level& level = m_document.level();
    const List<AssetId> before = std::exchange(m_assets, assetsOf(level));
    const List<AssetId>& assets = m_assets;
    const auto* newcomer = std::ranges::find_if(assets, [&](const AssetId& asset) { return !before.contains(asset); });
    const std::ptrdiff_t chosen = assets.contains(wanted) ? assets.indexOf(wanted)
                                  : newcomer != assets.end()
                                      ? newcomer - assets.begin()
                                      : std::min<std::ptrdiff_t>(currentRow(), assets.size() - 1);

    const QSignalBlocker isHalfMade(this);
    while (count() > assets.size())
        delete item(count() - 1);
    for (int index = 0; index < assets.size(); ++index) {
        const AssetId& asset = assets[index];
        QListWidgetItem* entry = index < count() ? item(index) : new QListWidgetItem(this);
        const bool isSprite = asset.kind == Reference::Sprite;
        if (asset != before.value(index) || (isSprite && m_drawn.value(asset.name) != level.sprites.value(asset.name)))
            entry->setIcon(isSprite ? iconOf(level.sprites.value(asset.name)) : icon("sound", theme::dimText));
        entry->setText(toQt(asset.name));
        entry->setToolTip(plainToolTip(toQt(asset.name)));
        entry->setSizeHint(gridSize() - QSize(2, 2));
        entry->setForeground(unused.contains(asset) ? theme::dimText : theme::text);
        entry->setFlags((entry->flags() | Qt::ItemIsEditable).setFlag(Qt::ItemIsDragEnabled, isSprite));
    }
    m_drawn = level.sprites;
    if (chosen != currentRow() || selectedItems().isEmpty())
        setCurrentRow(int(chosen), QItemSelectionModel::ClearAndSelect);
}

QMimeData* AssetList::mimeData(const QList<QListWidgetItem*>& items) const
{
    const Level& level = m_document.level();
    const std::string name = m_assets.value(row(items.first())).name;
    return level.sprites.contains(name) ? toMimeData(storedAsLevel(propShowing(level, name), level.size)) : nullptr;
}

void AssetList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme::dimText);
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("Drop pictures, sprite sheets and sounds (WAV, Ogg, MP3) here, or press +."));
}

} // namespace gloam
