// A level's sprites and sounds as thumbnails. A sprite that is dragged out of it is a prop.
#pragma once

#include "core/authoring/edit/asset_edits.h"

#include <QListWidget>

namespace gloam {

class Document;

class AssetList : public QListWidget {
    Q_OBJECT

public:
    explicit AssetList(const Document& document);

    /// Lists the level's assets, and dims the `unused`. If `wanted` is gone, the one that took its place is current.
    void display(const AssetId& wanted, const List<AssetId>& unused);
    /// Of no kind while the list is empty.
    AssetId current() const { return m_assets.value(currentRow()); }

Q_SIGNALS:
    /// The user has typed this name. It shows until the next display().
    void renamed(const gloam::AssetId& asset, const std::string& name);

protected:
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override;
    void paintEvent(QPaintEvent* event) override;

private:
    const Document& m_document;
    List<AssetId> m_assets;
    Sprites m_drawn; // what the thumbnails show
};

} // namespace gloam
