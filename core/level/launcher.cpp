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
        "launcher", QT_TRANSLATE_NOOP("Field", "Fireworks"),
        {
            placeField<Launcher>(),
            field(&Launcher::kind, "kind", QT_TRANSLATE_NOOP("Field", "Kind"))
                .choices({{"burst", QT_TRANSLATE_NOOP("Field", "Burst")},
                          {"picture", QT_TRANSLATE_NOOP("Field", "Picture")}}),
            field(&Launcher::color, "color", QT_TRANSLATE_NOOP("Field", "Colour"))
                .orElse({.words = QT_TRANSLATE_NOOP("Field", "Random")})
                .help(QT_TRANSLATE_NOOP("Field", "With none, each launch picks its own.")),
            field(&Launcher::generations, "generations", QT_TRANSLATE_NOOP("Field", "Generations"))
                .range(1, 4)
                .when(launchesBursts),
            field(&Launcher::text, "text", QT_TRANSLATE_NOOP("Field", "Text"))
                .when(launchesPictures)
                .help(QT_TRANSLATE_NOOP("Field", "What it spells when it has no image.")),
            field(&Launcher::image, "image", QT_TRANSLATE_NOOP("Field", "Image")).when(launchesPictures),
            field(&Launcher::cause, "on", QT_TRANSLATE_NOOP("Field", "Set off by"))
                .choices({{"timer", QT_TRANSLATE_NOOP("Field", "A timer")},
                          {"boss", QT_TRANSLATE_NOOP("Field", "The boss's death")},
                          {"victory", QT_TRANSLATE_NOOP("Field", "Victory")}}),
            field(&Launcher::start, "start", QT_TRANSLATE_NOOP("Field", "Delay")).ticks(),
            field(&Launcher::every, "every", QT_TRANSLATE_NOOP("Field", "Every"))
                .ticks()
                .help(QT_TRANSLATE_NOOP("Field", "At 0 it launches once.")),
            field(&Launcher::scatter, "scatter", QT_TRANSLATE_NOOP("Field", "Scatter"))
                .role(Role::Scatter)
                .pixels(0)
                .help(QT_TRANSLATE_NOOP("Field", "Each launch lands at random within this distance.")),
        });
    return schema;
}

} // namespace gloam
