#include "editor/tools/workbench/handle_items.h"

#include "core/authoring/qt/conversions.h"
#include "editor/ui/theme.h"

#include <QGraphicsPathItem>
#include <QGraphicsScene>

namespace gloam {
namespace {

QPainterPath figureOf(HandleKind kind)
{
    QPainterPath figure;
    if (kind == HandleKind::Vertex || kind == HandleKind::Scale)
        figure.addRect(-4, -4, 8, 8);
    else if (kind == HandleKind::Side || kind == HandleKind::Insert)
        figure.addPolygon(QPolygonF({{0, -5.5}, {5.5, 0}, {0, 5.5}, {-5.5, 0}, {0, -5.5}}));
    else
        figure.addEllipse(QPointF(), 5, 5);
    return figure;
}

bool isHollow(HandleKind kind)
{
    return kind == HandleKind::Scale || kind == HandleKind::Rotate || kind == HandleKind::Insert;
}

} // namespace

HandleItems::HandleItems(QGraphicsScene& scene) : m_scene(&scene) {}

HandleItems::~HandleItems()
{
    if (m_scene)
        qDeleteAll(m_items);
}

void HandleItems::show(const List<Handle>& handles, std::optional<Vec2> current)
{
    while (m_items.size() > handles.size())
        delete m_items.takeLast();
    while (m_items.size() < handles.size()) {
        m_items.append(m_scene->addPath({}));
        m_items.last()->setFlag(QGraphicsItem::ItemIgnoresTransformations);
        m_items.last()->setZValue(200);
    }
    for (std::ptrdiff_t index = 0; index < handles.size(); ++index) {
        const Handle& handle = handles[index];
        const bool isCurrent = handle.remove && handle.at == current;
        const QColor color = isCurrent ? theme::accent : theme::selection;
        QGraphicsPathItem& item = *m_items[index];
        item.setPath(figureOf(handle.kind));
        item.setScale(isCurrent ? 1.4 : 1);
        item.setPen(QPen(isHollow(handle.kind) ? color : theme::field, 1.5));
        item.setBrush(isHollow(handle.kind) ? theme::field : color);
        item.setPos(toQt(handle.at));
    }
}

} // namespace gloam
