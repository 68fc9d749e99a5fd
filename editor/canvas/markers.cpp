#include "editor/canvas/markers.h"

#include "core/authoring/edit/joints.h"
#include "core/base/angles.h"
#include "core/level/objects.h"
#include "core/sim/world.h"
#include "editor/canvas/overlay.h"
#include "editor/canvas/presentation.h"
#include "editor/document/document.h"
#include "editor/ui/field_label.h"
#include "editor/ui/theme.h"

namespace gloam {
namespace {

/// With more highlighted objects than this, their guides would only be in the way.
constexpr std::ptrdiff_t mostWithGuides = 24;

QColor restingColor(const Marker& marker)
{
    const QColor& own = marker.color;
    return marker.style == MarkerStyle::Rays ? QColor::fromHsv(own.hsvHue(), own.hsvSaturation() * 2 / 3, 255) : own;
}

template <class T> void paintMark(Overlay& overlay, const Box& visible, const T& object, const QColor& color)
{
    if (!visible.contains(object.at))
        return;
    const Marker marker = Presentation<T>::marker(object);
    switch (marker.style) {
    case MarkerStyle::Ring:
        overlay.ring(object.at, marker.radius + marker.gap / overlay.zoom(), color);
        break;
    case MarkerStyle::Rays:
        overlay.rays(object.at, color);
        break;
    case MarkerStyle::Badge:
        overlay.badge(object.at, iconNameOf(T::schema()), color);
        break;
    }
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
                overlay.label(box.min, fieldLabel(field));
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
    List<Id> unseen(m_unseenWalls.begin(), m_unseenWalls.end());
    unseen.removeIf([&](Id id) { return !m_document.isShown(id); });
    overlay.lines(segmentEnds(m_document.part(unseen), visible), theme::dimText);

    forEachObjectWith<Indexed::No>(m_document.level(), [&]<class T>(const T& object) {
        if (!m_document.isShown(object.id))
            return;
        const Marker marker = Presentation<T>::marker(object);
        QColor faint = restingColor(marker);
        faint.setAlpha(120);
        paintPlaces(overlay, ConstRecord::of(object), object.at, faint, false);
        if (marker.style != MarkerStyle::Ring)
            paintMark(overlay, visible, object, restingColor(marker));
    });

    const List<Emitter>& emitters = world.level().emitters;
    for (std::ptrdiff_t index = 0; index < emitters.size(); ++index) {
        const Emitter& emitter = emitters[index];
        const bool hasLeft = distance(world.emitterPlace(index), emitter.at) > emitterRadius;
        if (hasLeft && visible.contains(emitter.at) && m_document.isShown(emitter.id))
            overlay.badge(emitter.at, "emitter", theme::dimText);
    }
}

void paintHighlight(Overlay& overlay, const Fragment& fragment, const QColor& color)
{
    const Box visible = markedBox(overlay);
    const bool hasGuides = objectCount(fragment) <= mostWithGuides;
    overlay.lines(segmentEnds(fragment, visible), color);
    forEachObjectWith<Indexed::No>(fragment, [&](const auto& object) {
        if (hasGuides)
            paintGuides(overlay, ConstRecord::of(object), object.at, color);
        paintMark(overlay, visible, object, color);
    });
}

} // namespace gloam
