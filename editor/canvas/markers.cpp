#include "editor/canvas/markers.h"

#include "core/authoring/edit/joints.h"
#include "core/authoring/edit/transform.h"
#include "core/authoring/edit/wires.h"
#include "core/level/indexing.h"
#include "core/level/objects.h"
#include "core/sim/poses.h"
#include "core/sim/world.h"
#include "editor/canvas/guides.h"
#include "editor/canvas/overlay.h"
#include "editor/canvas/presentation.h"
#include "editor/document/document.h"
#include "editor/ui/theme.h"

namespace gloam {
namespace {

/// With more highlighted objects than this, their guides would only be in the way.
constexpr std::ptrdiff_t mostWithGuides = 24;
constexpr std::ptrdiff_t mostGhosts = 64;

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

/// Draws an enemy's sprite, which the renderer shows only once the enemy has come, and the hitbox over any sprite.
void paintWearers(Overlay& overlay, const Fragment& fragment)
{
    for (const Wave& wave : fragment.waves) {
        const EnemyType* type = fragment.enemies.find(wave.enemy);
        if (const Sprite* sprite = type ? fragment.sprites.find(type->sprite) : nullptr) {
            overlay.sprite(*sprite, wave.at, type->width / 2);
            overlay.hitbox(wave.at, type->width / 2, theme::error);
        }
    }
    for (const Token& token : fragment.tokens) {
        if (fragment.sprites.contains(token.sprite))
            overlay.hitbox(token.at, token.kind == TokenKind::Player ? token.hitRadius : token.radius, theme::error);
    }
}

/// Whether a badge is all that there is to see of it. This is quicker than measuring its text.
bool showsNothing(const Prop& prop, const Sprites& sprites)
{
    return prop.tiles || !prop.sprite.empty() ? ownBoxOf(prop, sprites).isEmpty() : trimmed(prop.text).empty();
}

/// Whether its guards are yet to appear, or have all gone.
bool lacksGuards(const Wave& wave, const World& world)
{
    const EnemyType* type = world.level().enemies.find(wave.enemy);
    return world.tick() <= wave.start || !world.isPresent(wave) ||
           std::ranges::none_of(world.enemies(), [&](const Enemy& enemy) { return enemy.type == type; });
}

Box markedBox(const Overlay& overlay)
{
    return overlay.visibleBox().grown(Overlay::markerReach / overlay.zoom());
}

} // namespace

Markers::Markers(const Document& document) : m_document(document)
{
    classifyAll();
}

void Markers::classifyAll()
{
    m_unseenIds.clear();
    m_mechanismIds.clear();
    forEachObject(m_document.level(), [this](const auto& object) { classify(ConstRecord::of(object), object); });
}

void Markers::classify(ConstRecord record, const Object& object)
{
    const Wall* wall = record.as<Wall>();
    const Polygon* polygon = record.as<Polygon>();
    if ((wall && (wall->width == 0 || wall->skin->hidden)) || (polygon && polygon->skin->hidden))
        m_unseenIds.insert(object.id);
    const bool changes = object.when.isSet() || object.motion->isMoving() || object.motion->movesWhen.isSet();
    if (changes || record.as<Zone>() || record.as<Wave>())
        m_mechanismIds.insert(object.id);
}

void Markers::follow(const Change& change)
{
    bool isStale = change.enemies || change.patterns || change.assets || change.layers;
    if (change.shapes || change.layers)
        m_unseen.reset();
    if (change.isReset)
        classifyAll();
    for (const Id id : change.added + change.modified + change.removed) {
        m_unseenIds.remove(id);
        const bool wasMechanism = m_mechanismIds.remove(id);
        if (const Object* object = m_document.object(id))
            classify(m_document.record(id), *object);
        isStale = isStale || wasMechanism || m_mechanismIds.contains(id);
    }
    if (isStale) {
        m_mechanisms.reset();
        m_wires.reset();
    }
}

const Fragment& Markers::mechanisms() const
{
    if (!m_mechanisms)
        m_mechanisms = m_document.part({m_mechanismIds.begin(), m_mechanismIds.end()});
    return *m_mechanisms;
}

const List<ShownWire>& Markers::wires() const
{
    if (!m_wires)
        m_wires = shownWiresIn(mechanisms(), m_document);
    return *m_wires;
}

void Markers::paint(Overlay& overlay, const World& world) const
{
    paintShapes(overlay, world);
    paintPlaced(overlay, world);
    paintWires(overlay, world);
}

void Markers::paintShapes(Overlay& overlay, const World& world) const
{
    const Box visible = markedBox(overlay);
    if (!m_unseen) {
        List<Id> ids(m_unseenIds.begin(), m_unseenIds.end());
        ids.removeIf([&](Id id) { return !m_document.isShown(id); });
        m_unseen = {m_document.part(ids), m_document.part(ids)};
        m_unseen->hidden.walls.removeIf([](const Wall& wall) { return !wall.skin->hidden; });
        m_unseen->thin.walls.removeIf([](const Wall& wall) { return wall.skin->hidden; });
        m_unseen->thin.polygons.clear();
    }
    overlay.lines(segmentEnds(m_unseen->thin, visible), theme::dimText);
    overlay.lines(segmentEnds(m_unseen->hidden, visible), withAlpha(theme::dimText, 150));

    const QColor faint = withAlpha(theme::text, 130);
    Ghosts ghosts(overlay, withAlpha(theme::selection, 160));
    forEachObjectWith<Indexed::Yes>(mechanisms(), [&](const auto& object) {
        const Motion& motion = object.motion.read();
        const ConstRecord record = ConstRecord::of(object);
        if (!m_document.isShown(object.id))
            return;
        const Zone* zone = record.as<Zone>();
        if (motion.isMoving() || !world.isPresent(object) || (zone && zone->hidden))
            paintOutline(overlay, shapeOf(object), {}, faint, Qt::DashLine);
        if (m_document.isSelected(object.id)) {
            if (motion.isMoving())
                paintOutline(overlay, shapeOf(object), motionPoseOf(object, world), theme::selection, Qt::DotLine);
            return;
        }
        if (!world.isPresent(object))
            return;
        if (motion.isMoving() && ghosts.count() < mostGhosts)
            ghosts.add(shapeOf(object), motion, pivotOf(object));
        paintGuides(overlay, mechanisms(), record, motion, faint, GuideDetail::Faint);
    });
    ghosts.paintGround();
}

void Markers::paintPlaced(Overlay& overlay, const World& world) const
{
    const Box visible = markedBox(overlay);
    const Level& level = m_document.level();
    for (const Wave& wave : level.waves) {
        const EnemyType* guard = guardTypeOf(level, ConstRecord::of(wave));
        if (guard && m_document.isShown(wave.id) && lacksGuards(wave, world))
            paintCone(overlay, wave, *guard->sight, withAlpha(theme::warning, 170));
    }
    forEachObjectWith<Indexed::No>(level, [&]<class T>(const T& object) {
        if (!m_document.isShown(object.id))
            return;
        const Marker marker = Presentation<T>::marker(object);
        const QColor color = restingColor(marker);
        paintGuides(overlay, level, ConstRecord::of(object), object.motion.read(), withAlpha(color, marker.pathAlpha),
                    GuideDetail::Faint);
        if constexpr (hasTrait<T, Pictorial::Yes>) {
            if (!visible.contains(object.at) || !showsNothing(object, level.sprites))
                return;
        }
        if (marker.style != MarkerStyle::Ring)
            paintMark(overlay, visible, object, color);
        else if (visible.contains(object.at) && (object.motion->isMoving() || !world.isPresent(object)))
            overlay.badge(object.at, iconNameOf(T::schema()), theme::dimText);
    });

    const List<Emitter>& emitters = world.level().emitters;
    for (std::ptrdiff_t index = 0; index < emitters.size(); ++index) {
        const Emitter& emitter = emitters[index];
        const bool hasLeft = distance(world.emitterPlace(index), emitter.at) > emitterRadius;
        if (hasLeft && visible.contains(emitter.at) && m_document.isShown(emitter.id))
            overlay.badge(emitter.at, "emitter", theme::dimText);
    }
}

void Markers::paintWires(Overlay& overlay, const World& world) const
{
    for (const ShownWire& shown : wires()) {
        const bool isOn = world.signals().value(shown.wire.signal) != 0;
        const bool standsOut =
            isOn || m_document.isSelected(shown.wire.source) || m_document.isSelected(shown.wire.target);
        paintWire(overlay, shown, isOn, withAlpha(theme::good, standsOut ? 255 : 170));
    }
}

void paintHighlight(Overlay& overlay, const Fragment& fragment, const QColor& color)
{
    const Box visible = markedBox(overlay);
    const bool hasGuides = objectCount(fragment) <= mostWithGuides;
    if (hasGuides) {
        Ghosts ghosts(overlay, color);
        forEachObject(fragment, [&]<class T>(const T& object) {
            if constexpr (hasTrait<T, Indexed::Yes>) {
                if (object.motion->isMoving())
                    ghosts.add(shapeOf(object), object.motion.read(), pivotOf(object));
            }
            paintGuides(overlay, fragment, ConstRecord::of(object), object.motion.read(), color, GuideDetail::Full);
        });
        ghosts.paintGround();
    }
    overlay.lines(segmentEnds(fragment, visible), color);
    forEachObjectWith<Indexed::No>(fragment, [&]<class T>(const T& object) {
        if constexpr (hasTrait<T, Pictorial::Yes>) {
            if (!showsNothing(object, fragment.sprites))
                return overlay.loop(cornersOf(object, fragment.sprites), color);
        }
        paintMark(overlay, visible, object, color);
    });
    if (hasGuides)
        paintWearers(overlay, fragment);
}

} // namespace gloam
