#include "core/level/light.h"

#include "core/level/describe_object.h"

namespace gloam {

const Schema& Light::schema()
{
    static const Schema schema = describeObject<Light>(
        "light", TRANSLATABLE("Field", "Light"),
        {
            placeField<Light>(),
            field(&Light::radius, "radius", TRANSLATABLE("Field", "Radius")).role(Role::Reach).required().pixels(0),
            field(&Light::color, "color", TRANSLATABLE("Field", "Colour")).alwaysSaved(),
            field(&Light::intensity, "intensity", TRANSLATABLE("Field", "Intensity")).range(0, 100),
            field(&Light::direction, "direction", TRANSLATABLE("Field", "Direction")).role(Role::Heading).degrees(),
            field(&Light::spread, "spread", TRANSLATABLE("Field", "Spread"))
                .role(Role::Spread)
                .degrees(0, 360)
                .help(TRANSLATABLE("Field", "Below 360 the light is a cone.")),
            field(&Light::shadows, "shadows", TRANSLATABLE("Field", "Shadows")),
            field(&Light::falloff, "falloff", TRANSLATABLE("Field", "Falloff"))
                .choices({{"smooth", TRANSLATABLE("Field", "Smooth")}, {"flat", TRANSLATABLE("Field", "Flat")}}),
            field(&Light::softness, "softness", TRANSLATABLE("Field", "Softness"))
                .cosmetic()
                .pixels(0, 256)
                .help(TRANSLATABLE("Field", "The radius of the source. A larger one casts softer shadows.")),
            field(&Light::image, "image", TRANSLATABLE("Field", "Image"))
                .help(TRANSLATABLE("Field", "A bitmap that shapes and tints the light.")),
            field(&Light::flicker, "flicker", TRANSLATABLE("Field", "Flicker"))
                .range(0, 1)
                .help(TRANSLATABLE("Field", "The fraction of the intensity that comes and goes.")),
            field(&Light::sweep, "sweep", TRANSLATABLE("Field", "Sweep"))
                .degrees(0, 180)
                .help(TRANSLATABLE("Field", "How far it swings to either side. At 180 it turns round and round.")),
            periodField<Light>()
                .when<Light>([](const Light& light) { return light.sweep > 0 || !light.motion->path.isEmpty(); })
                .help(TRANSLATABLE("Field", "How long one sweep, or one trip round the path, takes.")),
            loopField<Light>(),
            field(&Light::follow, "follow", TRANSLATABLE("Field", "Follows"))
                .choices({{"none", TRANSLATABLE("Field", "Nothing")},
                          {"player", TRANSLATABLE("Field", "The player (a torch)")},
                          {"pointer", TRANSLATABLE("Field", "The pointer")}}),
            field(&Light::aim, "aim", TRANSLATABLE("Field", "Points at"))
                .choices({{"movement", TRANSLATABLE("Field", "Where the player moves")},
                          {"pointer", TRANSLATABLE("Field", "The pointer")}})
                .when<Light>([](const Light& light) { return light.follow == Follow::Player; }),
        });
    return schema;
}

} // namespace gloam
