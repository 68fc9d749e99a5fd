// Names, hides, locks and reorders layers, and chooses the one on which tools draw.
#pragma once

#include "core/level/object.h"

#include <QWidget>

class QToolButton;
class QTableView;

namespace gloam {

class Document;
class LayersModel;

class LayersPanel : public QWidget {
    Q_OBJECT

public:
    explicit LayersPanel(Document& document);

protected:
    bool eventFilter(QObject* viewport, QEvent* event) override;

private:
    void showCurrent();
    /// Of the current layer among the level's, or -1 for the base layer.
    qsizetype currentIndex() const;

    void add();
    void remove();
    void move(int by);
    void toggle(Id layer, bool Layer::* flag);
    void takeSelection();

    Document& m_document;
    LayersModel* m_model;
    QTableView* m_list;
    QList<QToolButton*> m_layerButtons; // those that do nothing for the base layer
    QToolButton* m_take;
};

} // namespace gloam
