#include "core/level/light.h"

#include "core/level/describe_object.h"

namespace gloam {

const Schema& Light::schema()
{
    static const Schema schema = describeObject<Light>(
        "light", QT_TRANSLATE_NOOP("Field", "Light"),
        {
            placeField<Light>(),
            field(&Light::radius, "radius", QT_TRANSLATE_NOOP("Field", "Radius"))
                .role(Role::Reach)
                .required()
                .pixels(0),
            field(&Light::color, "color", QT_TRANSLATE_NOOP("Field", "Colour")).alwaysSaved(),
            field(&Light::intensity, "intensity", QT_TRANSLATE_NOOP("Field", "Intensity")).range(0, 100),
            field(&Light::direction, "direction", QT_TRANSLATE_NOOP("Field", "Direction"))
                .role(Role::Heading)
                .degrees(),
            field(&Light::spread, "spread", QT_TRANSLATE_NOOP("Field", "Spread"))
                .role(Role::Spread)
                .degrees(0, 360)
                .help(QT_TRANSLATE_NOOP("Field", "Below 360 the light is a cone.")),
            field(&Light::shadows, "shadows", QT_TRANSLATE_NOOP("Field", "Shadows")),
            field(&Light::falloff, "falloff", QT_TRANSLATE_NOOP("Field", "Falloff"))
                .choices(
                    {{"smooth", QT_TRANSLATE_NOOP("Field", "Smooth")}, {"flat", QT_TRANSLATE_NOOP("Field", "Flat")}}),
            field(&Light::softness, "softness", QT_TRANSLATE_NOOP("Field", "Softness"))
                .cosmetic()
                .pixels(0, 256)
                .help(QT_TRANSLATE_NOOP("Field", "The radius of the source. A larger one casts softer shadows.")),
            field(&Light::image, "image", QT_TRANSLATE_NOOP("Field", "Image"))
                .help(QT_TRANSLATE_NOOP("Field", "A bitmap that shapes and tints the light.")),
            field(&Light::flicker, "flicker", QT_TRANSLATE_NOOP("Field", "Flicker"))
                .range(0, 1)
                .help(QT_TRANSLATE_NOOP("Field", "The fraction of the intensity that comes and goes.")),
            field(&Light::sweep, "sweep", QT_TRANSLATE_NOOP("Field", "Sweep"))
                .degrees(0, 180)
                .help(QT_TRANSLATE_NOOP("Field", "How far it swings to either side. At 180 it turns round and round.")),
            field(&Light::period, "period", QT_TRANSLATE_NOOP("Field", "Period"))
                .ticks(1)
                .when<Light>([](const Light& light) { return light.sweep > 0 || !light.path.isEmpty(); })
                .help(QT_TRANSLATE_NOOP("Field", "How long one sweep, or one trip round the path, takes.")),
            field(&Light::path, "path", QT_TRANSLATE_NOOP("Field", "Path"))
                .role(Role::Loop)
                .help(QT_TRANSLATE_NOOP("Field", "The light travels through these places and back to its own.")),
            field(&Light::follow, "follow", QT_TRANSLATE_NOOP("Field", "Follows"))
                .choices({{"none", QT_TRANSLATE_NOOP("Field", "Nothing")},
                          {"player", QT_TRANSLATE_NOOP("Field", "The player (a torch)")},
                          {"pointer", QT_TRANSLATE_NOOP("Field", "The pointer")}}),
            field(&Light::aim, "aim", QT_TRANSLATE_NOOP("Field", "Points at"))
                .choices({{"movement", QT_TRANSLATE_NOOP("Field", "Where the player moves")},
                          {"pointer", QT_TRANSLATE_NOOP("Field", "The pointer")}})
                .when<Light>([](const Light& light) { return light.follow == Follow::Player; }),
        });
    return schema;
}

} // namespace gloam
