// How the editor names and marks each kind of object.
#pragma once

#include "core/level/level.h"
#include "editor/ui/field_label.h"
#include "editor/ui/theme.h"

#include <QCoreApplication>

namespace gloam {

/// About how large the renderer draws an emitter, in pixels of the level.
constexpr double emitterRadius = 11;

enum class MarkerStyle {
    Ring,  // round what the renderer draws, and only while that is highlighted
    Rays,  // pale, and open in the middle: what lies under them shows, and is picked first
    Badge, // the icon of its kind
};

struct Marker {
    MarkerStyle style;
    QColor color;      // while it is not highlighted; also of its paths and regions
    double radius = 0; // of what the renderer draws, in pixels of the level
    double gap = 0;    // from there to a ring, in pixels of the screen
    int pathAlpha = 120;
};

/// For what moves only for the look of it, and whose paths must not crowd out those of the play.
constexpr int sceneryPathAlpha = 45;

template <class T> const QString& kindLabel()
{
    static const QString label = fieldLabel(T::schema());
    return label;
}

inline QString iconNameOf(const Schema& kind)
{
    return toQt(kind.name);
}

/// Each kind has a `title`, for the many objects that have no name: "Exit", "Door red", "Emitter spiral".
/// One that is not indexed has a `marker`, and one that is scheduled has a `subject`: the name of what it runs.
template <class T> struct Presentation;

/// Its name, or else a title that tells it from others of its kind.
template <class T> QString listedTitleOf(const T& object)
{
    return object.name.empty() ? Presentation<T>::title(object) + " #" + QString::number(object.id) : toQt(object.name);
}

template <> struct Presentation<Wall> {
    static QString title(const Wall& wall)
    {
        return wall.door ? (kindLabel<Door>() + ' ' + toQt(wall.door->key)).trimmed() : kindLabel<Wall>();
    }
};

template <> struct Presentation<Polygon> {
    static QString title(const Polygon&) { return kindLabel<Polygon>(); }
};

template <> struct Presentation<Zone> {
    Q_DECLARE_TR_FUNCTIONS(ZoneTitle)

public:
    static QString title(const Zone& zone)
    {
        if (!zone.sets.empty())
            return tr("Switch “%1”").arg(toQt(zone.sets));
        if (zone.teleport)
            return tr("Teleporter");
        if (zone.checkpoint)
            return tr("Checkpoint");
        if (zone.push != Vec2{})
            return tr("Belt");
        return zone.text.empty() ? kindLabel<Zone>() : tr("Sign");
    }
};

template <> struct Presentation<Light> {
    static QString title(const Light&) { return kindLabel<Light>(); }
    static Marker marker(const Light& light)
    {
        return {.style = MarkerStyle::Rays, .color = toQt(light.color), .pathAlpha = sceneryPathAlpha};
    }
};

template <> struct Presentation<Token> {
    static QString title(const Token& token)
    {
        return (fieldLabel(tokenKindField().choices[std::size_t(token.kind)]) + ' ' + toQt(token.key)).trimmed();
    }
    static Marker marker(const Token& token) { return {MarkerStyle::Ring, theme::error, token.radius, 3}; }
};

template <> struct Presentation<Emitter> {
    static QString title(const Emitter& emitter) { return kindLabel<Emitter>() + ' ' + subject(emitter); }
    static Marker marker(const Emitter&) { return {MarkerStyle::Ring, theme::error, emitterRadius, 4}; }
    static QString subject(const Emitter& emitter) { return toQt(emitter.pattern); }
};

template <> struct Presentation<Wave> {
    static QString title(const Wave& wave) { return kindLabel<Wave>() + ' ' + subject(wave); }
    static Marker marker(const Wave&) { return {MarkerStyle::Badge, theme::error}; }
    static QString subject(const Wave& wave) { return toQt(wave.enemy); }
};

template <> struct Presentation<Launcher> {
    static QString title(const Launcher&) { return kindLabel<Launcher>(); }
    static Marker marker(const Launcher&) { return {MarkerStyle::Badge, theme::warning}; }
};

template <> struct Presentation<Prop> {
    Q_DECLARE_TR_FUNCTIONS(PropTitle)

public:
    static QString title(const Prop& prop)
    {
        if (prop.tiles)
            return tr("Tile layer");
        return prop.sprite.empty() ? tr("Text “%1”").arg(toQt(shortened(prop.text, 40)).simplified())
                                   : kindLabel<Prop>() + ' ' + toQt(prop.sprite);
    }
    /// Only for one that shows nothing. The others are marked and picked by their box.
    static Marker marker(const Prop&)
    {
        return {.style = MarkerStyle::Badge, .color = theme::warning, .pathAlpha = sceneryPathAlpha};
    }
};

} // namespace gloam
