#include "editor/canvas/markers.h"

#include "core/authoring/edit/joints.h"
#include "core/base/angles.h"
#include "core/level/objects.h"
#include "core/sim/world.h"
#include "editor/canvas/overlay.h"
#include "editor/document/document.h"
#include "editor/ui/theme.h"

namespace gloam {
namespace {

/// With more highlighted objects than this, their guides would only be in the way.
constexpr qsizetype mostWithGuides = 24;

template <class T> QColor markerColor(const T& object)
{
    if constexpr (std::is_same_v<T, Light>)
        return QColor::fromHsv(object.color.hsvHue(), object.color.hsvSaturation() * 2 / 3, 255);
    else if constexpr (std::is_same_v<T, Launcher>)
        return theme::warning;
    else
        return theme::error;
}

template <class T> void paintMark(Overlay& overlay, const Box& visible, const T& object, const QColor& color)
{
    if (!visible.contains(object.at))
        return;
    if constexpr (std::is_same_v<T, Token>)
        overlay.ring(object.at, object.radius + 3 / overlay.zoom(), color);
    else if constexpr (std::is_same_v<T, Emitter>)
        overlay.ring(object.at, emitterRadius + 4 / overlay.zoom(), color);
    else if constexpr (std::is_same_v<T, Light>)
        overlay.rays(object.at, color);
    else
        overlay.badge(object.at, QString::fromLatin1(T::schema().name.data(), T::schema().name.size()), color);
}

/// The paths and regions among the fields of an object at `at`.
void paintPlaces(Overlay& overlay, ConstRecord record, Vec2 at, const QColor& color, bool withNames)
{
    for (const Field& field : record.schema->fields) {
        if (field.type == FieldType::Points) {
            const Points path = Points{at} + std::get<Points>(field.get(record));
            if (path.size() > 1)
                overlay.chain(field.role == Role::Loop ? path + Points{at} : path, color, Qt::DashLine);
        } else if (field.type == FieldType::Region) {
            const Box box = std::get<Box>(field.get(record));
            if (box.isEmpty() || !box.touches(overlay.visibleBox()))
                continue;
            overlay.region(box, color);
            if (withNames)
                overlay.label(box.min, fieldText(field.label));
        }
    }
}

void paintGuides(Overlay& overlay, ConstRecord record, Vec2 at, const QColor& color)
{
    paintPlaces(overlay, record, at, color, true);
    const std::optional<double> reach = valueOf<double>(record, Role::Reach);
    if (!reach)
        return;
    overlay.circle(at, *reach, color, Qt::DotLine);
    const double direction = valueOf<double>(record, Role::Heading).value_or(0);
    const double spread = valueOf<double>(record, Role::Spread).value_or(360);
    const auto rim = [&](double side) { return at + heading(direction + side * spread / 2) * *reach; };
    if (spread < 360)
        overlay.chain({rim(-1), at, rim(1)}, color, Qt::DotLine);
}

bool isUnseen(const Wall& wall)
{
    return wall.width == 0;
}

Box markedBox(const Overlay& overlay)
{
    return overlay.visibleBox().grown(Overlay::markerReach / overlay.zoom());
}

} // namespace

Markers::Markers(const Document& document) : m_document(document)
{
    findUnseenWalls();
}

void Markers::findUnseenWalls()
{
    m_unseenWalls.clear();
    for (const Wall& wall : m_document.level().walls) {
        if (isUnseen(wall))
            m_unseenWalls.insert(wall.id);
    }
}

void Markers::follow(const Change& change)
{
    if (change.isReset)
        findUnseenWalls();
    for (const Id id : change.added + change.modified + change.removed) {
        if (const Wall* wall = m_document.find<Wall>(id); wall && isUnseen(*wall))
            m_unseenWalls.insert(id);
        else
            m_unseenWalls.remove(id);
    }
}

void Markers::paint(Overlay& overlay, const World& world) const
{
    const Box visible = markedBox(overlay);
    QList<Id> unseen = m_unseenWalls.values();
    unseen.removeIf([&](Id id) { return !m_document.isShown(id); });
    overlay.lines(segmentEnds(m_document.part(unseen), visible), theme::dimText);

    forEachPlaced(m_document.level(), [&]<class T>(const T& object) {
        if (std::is_same_v<T, Token> || !m_document.isShown(object.id))
            return;
        QColor faint = markerColor(object);
        faint.setAlpha(120);
        paintPlaces(overlay, ConstRecord::of(object), object.at, faint, false);
        if (!std::is_same_v<T, Emitter>)
            paintMark(overlay, visible, object, markerColor(object));
    });

    const QList<Emitter>& emitters = world.level().emitters;
    for (qsizetype index = 0; index < emitters.size(); ++index) {
        const Emitter& emitter = emitters[index];
        const bool hasLeft = distance(world.emitterPlace(index), emitter.at) > emitterRadius;
        if (hasLeft && visible.contains(emitter.at) && m_document.isShown(emitter.id))
            overlay.badge(emitter.at, "emitter", theme::dimText);
    }
}

void paintHighlight(Overlay& overlay, const Level& level, const QColor& color)
{
    const Box visible = markedBox(overlay);
    const bool hasGuides = objectCount(level) <= mostWithGuides;
    overlay.lines(segmentEnds(level, visible), color);
    forEachPlaced(level, [&](const auto& object) {
        if (hasGuides)
            paintGuides(overlay, ConstRecord::of(object), object.at, color);
        paintMark(overlay, visible, object, color);
    });
}

} // namespace gloam
