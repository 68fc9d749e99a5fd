#include "core/level/launcher.h"

#include "core/level/describe_object.h"

namespace gloam {
namespace {

bool launchesBursts(const Launcher& launcher)
{
    return launcher.kind == FireworkKind::Burst;
}

bool launchesPictures(const Launcher& launcher)
{
    return launcher.kind == FireworkKind::Picture;
}

} // namespace

const Schema& Launcher::schema()
{
    static const Schema schema = describeObject<Launcher>(
        "launcher", TRANSLATABLE("Field", "Fireworks"),
        {
            placeField<Launcher>(),
            field(&Launcher::kind, "kind", TRANSLATABLE("Field", "Kind"))
                .choices({{"burst", TRANSLATABLE("Field", "Burst")}, {"picture", TRANSLATABLE("Field", "Picture")}}),
            field(&Launcher::color, "color", TRANSLATABLE("Field", "Colour"))
                .orElse({.words = TRANSLATABLE("Field", "Random")})
                .help(TRANSLATABLE("Field", "With none, each launch picks its own.")),
            field(&Launcher::generations, "generations", TRANSLATABLE("Field", "Generations"))
                .range(1, 4)
                .when(launchesBursts),
            field(&Launcher::text, "text", TRANSLATABLE("Field", "Text"))
                .when(launchesPictures)
                .help(TRANSLATABLE("Field", "What it spells when it has no image.")),
            field(&Launcher::image, "image", TRANSLATABLE("Field", "Image")).when(launchesPictures),
            field(&Launcher::cause, "on", TRANSLATABLE("Field", "Set off by"))
                .choices({{"timer", TRANSLATABLE("Field", "A timer")},
                          {"boss", TRANSLATABLE("Field", "The boss's death")},
                          {"victory", TRANSLATABLE("Field", "Victory")}}),
            field(&Launcher::start, "start", TRANSLATABLE("Field", "Delay")).ticks(),
            field(&Launcher::every, "every", TRANSLATABLE("Field", "Every"))
                .ticks()
                .help(TRANSLATABLE("Field", "At 0 it launches once.")),
            field(&Launcher::scatter, "scatter", TRANSLATABLE("Field", "Scatter"))
                .role(Role::Scatter)
                .pixels(0)
                .help(TRANSLATABLE("Field", "Each launch lands at random within this distance.")),
        });
    return schema;
}

} // namespace gloam
