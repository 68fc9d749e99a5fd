#include "editor/tools/workbench/handle_items.h"

#include "core/authoring/qt/conversions.h"
#include "editor/ui/theme.h"

#include <QGraphicsPathItem>
#include <QGraphicsScene>
#include <QPainter>

namespace gloam {
namespace {

QPainterPath figureOf(HandleKind kind)
{
    QPainterPath figure;
    // Drawn there and back, so that it encloses nothing to fill.
    const auto addLine = [&](QPointF from, QPointF to) { figure.addPolygon(QPolygonF({from, to, from})); };
    switch (kind) {
    case HandleKind::Vertex:
    case HandleKind::Scale:
        figure.addRect(-4, -4, 8, 8);
        break;
    case HandleKind::Side:
    case HandleKind::Insert:
        figure.addPolygon(QPolygonF({{0, -5.5}, {5.5, 0}, {0, 5.5}, {-5.5, 0}, {0, -5.5}}));
        break;
    case HandleKind::Value:
    case HandleKind::Rotate:
    case HandleKind::Wire:
        figure.addEllipse(QPointF(), 5, 5);
        break;
    case HandleKind::Pivot:
        figure.addEllipse(QPointF(), 5, 5);
        addLine({-9, 0}, {9, 0});
        addLine({0, -9}, {0, 9});
        break;
    case HandleKind::Spin:
    case HandleKind::Path:
    case HandleKind::Flow:
    case HandleKind::Socket:
        figure.addEllipse(QPointF(), 9, 9);
        break;
    }
    return figure;
}

/// Null for the kinds that are a plain figure.
const char* iconNameOf(HandleKind kind)
{
    switch (kind) {
    case HandleKind::Spin:
        return "rotate-right";
    case HandleKind::Path:
        return "route";
    case HandleKind::Flow:
        return "push";
    case HandleKind::Socket:
        return "wire";
    default:
        return nullptr;
    }
}

bool isHollow(HandleKind kind)
{
    return kind == HandleKind::Scale || kind == HandleKind::Rotate || kind == HandleKind::Insert ||
           kind == HandleKind::Pivot || iconNameOf(kind);
}

class HandleItem : public QGraphicsPathItem {
public:
    const char* iconName = nullptr;

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override
    {
        QGraphicsPathItem::paint(painter, option, widget);
        if (iconName)
            icon(iconName, pen().color()).paint(painter, -7, -7, 14, 14);
    }
};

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
        m_items.append(new HandleItem);
        m_scene->addItem(m_items.last());
        m_items.last()->setFlag(QGraphicsItem::ItemIgnoresTransformations);
        m_items.last()->setZValue(200);
    }
    for (std::ptrdiff_t index = 0; index < handles.size(); ++index) {
        const Handle& handle = handles[index];
        const bool isCurrent = handle.remove && handle.at == current;
        const QColor color = isCurrent ? theme::accent : handle.wire ? theme::good : theme::selection;
        auto& item = static_cast<HandleItem&>(*m_items[index]);
        item.iconName = iconNameOf(handle.kind);
        item.update();
        item.setPath(figureOf(handle.kind));
        item.setScale(isCurrent ? 1.4 : 1);
        item.setPen(QPen(isHollow(handle.kind) ? color : theme::field, item.iconName ? 1 : 1.5));
        item.setBrush(isHollow(handle.kind) ? theme::field : color);
        item.setPos(toQt(handle.at));
    }
}

} // namespace gloam
