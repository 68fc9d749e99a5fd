// Shows handles as items of the canvas's scene, at one size whatever the zoom.
#pragma once

#include "editor/tools/workbench/handles.h"

#include <QPointer>

class QGraphicsPathItem;
class QGraphicsScene;

namespace gloam {

class HandleItems {
public:
    explicit HandleItems(QGraphicsScene& scene);
    ~HandleItems();
    Q_DISABLE_COPY_MOVE(HandleItems)

    /// The vertex at `current` stands out.
    void show(const List<Handle>& handles, std::optional<Vec2> current);

private:
    QPointer<QGraphicsScene> m_scene; // it owns the items, and may go first
    QList<QGraphicsPathItem*> m_items;
};

} // namespace gloam
