// Shows what each layer and kind of object of a Tiled map was taken for, and lets the user choose otherwise.
#pragma once

#include "editor/panels/import/import_dialog.h"

class QButtonGroup;
class QTreeWidget;
class QTreeWidgetItem;

namespace gloam {

class MapDialog : public ImportDialog {
    Q_OBJECT

public:
    MapDialog(const std::string& path, const ImportOptions& options, QWidget* parent = nullptr);

private:
    QWidget* makeUseButtons();
    void showResult(const OpenedLevel& opened) override;
    void makeRows();
    const MapPart& partOf(const QTreeWidgetItem& row) const;
    void choose(std::optional<MapUse> use);
    void showChoice();

    List<MapPart> m_parts;
    QList<QTreeWidgetItem*> m_rows; // one for each
    QTreeWidget* m_tree;
    QButtonGroup* m_uses;
};

} // namespace gloam
