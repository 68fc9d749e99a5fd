#include "core/files/presets.h"

#include "core/base/files.h"
#include "core/files/pattern_file.h"

#include <QCoreApplication>

#include <array>

namespace gloam {
namespace {

struct PresetCaption {
    const char* name;
    const char* title;
    const char* description;
};

constexpr auto presetCaptions = std::to_array<PresetCaption>({
    {"single", QT_TRANSLATE_NOOP("Preset", "Single"),
     QT_TRANSLATE_NOOP("Preset", "One bullet after another, the way the emitter points.")},
    {"aimed", QT_TRANSLATE_NOOP("Preset", "Aimed"),
     QT_TRANSLATE_NOOP("Preset", "Short bursts straight at the player.")},
    {"ring", QT_TRANSLATE_NOOP("Preset", "Ring"),
     QT_TRANSLATE_NOOP("Preset", "Even rings, each filling the gaps of the last.")},
    {"spiral", QT_TRANSLATE_NOOP("Preset", "Spiral"), QT_TRANSLATE_NOOP("Preset", "Arms that wind round and round.")},
    {"fan", QT_TRANSLATE_NOOP("Preset", "Fan"),
     QT_TRANSLATE_NOOP("Preset", "Fans at the player, odd and even in turn.")},
    {"line", QT_TRANSLATE_NOOP("Preset", "Lances"),
     QT_TRANSLATE_NOOP("Preset", "Lines that stretch as they fly, one of them at the player.")},
    {"flamethrower", QT_TRANSLATE_NOOP("Preset", "Flamethrower"),
     QT_TRANSLATE_NOOP("Preset", "A short jet of flame that swings from side to side.")},
    {"flower", QT_TRANSLATE_NOOP("Preset", "Flower"),
     QT_TRANSLATE_NOOP("Preset", "Rings whose speeds rise and fall to form petals.")},
    {"sunflower", QT_TRANSLATE_NOOP("Preset", "Sunflower"),
     QT_TRANSLATE_NOOP("Preset", "Seeds set at the golden angle, so that no two share a path.")},
    {"lattice", QT_TRANSLATE_NOOP("Preset", "Lattice"),
     QT_TRANSLATE_NOOP("Preset", "Two spirals that wind opposite ways and cross.")},
    {"prism", QT_TRANSLATE_NOOP("Preset", "Prism"),
     QT_TRANSLATE_NOOP("Preset", "A rainbow spiral that winds ever faster, folds and unwinds.")},
    {"whirlpool", QT_TRANSLATE_NOOP("Preset", "Whirlpool"),
     QT_TRANSLATE_NOOP("Preset", "Rings that curve away, one to the left and the next to the right.")},
    {"serpents", QT_TRANSLATE_NOOP("Preset", "Serpents"),
     QT_TRANSLATE_NOOP("Preset", "Chains of bullets that wriggle as they go.")},
    {"pulse", QT_TRANSLATE_NOOP("Preset", "Pulse"),
     QT_TRANSLATE_NOOP("Preset", "Rings that slow to a halt, hang, and rush on.")},
    {"polygon", QT_TRANSLATE_NOOP("Preset", "Polygon"),
     QT_TRANSLATE_NOOP("Preset", "Outlines that keep their shape as they grow and turn.")},
    {"star", QT_TRANSLATE_NOOP("Preset", "Pentagram"),
     QT_TRANSLATE_NOOP("Preset", "A star is drawn round the player, holds, and comes apart.")},
    {"image", QT_TRANSLATE_NOOP("Preset", "Picture"),
     QT_TRANSLATE_NOOP("Preset", "A picture made of bullets, which swells until it can be flown through.")},
    {"firework", QT_TRANSLATE_NOOP("Preset", "Firework"),
     QT_TRANSLATE_NOOP("Preset", "A ring whose bullets each burst into a smaller ring.")},
    {"comets", QT_TRANSLATE_NOOP("Preset", "Comets"),
     QT_TRANSLATE_NOOP("Preset", "Comets that shed a trail, which lingers and then drifts apart.")},
    {"homing", QT_TRANSLATE_NOOP("Preset", "Homing"),
     QT_TRANSLATE_NOOP("Preset", "Missiles that fan out backwards, then chase the player for a while.")},
    {"ambush", QT_TRANSLATE_NOOP("Preset", "Ambush"),
     QT_TRANSLATE_NOOP("Preset", "Knives ring the player, warn, and close in. One way out is left open.")},
    {"fountain", QT_TRANSLATE_NOOP("Preset", "Fountain"),
     QT_TRANSLATE_NOOP("Preset", "Drops thrown upward, which arc over and fall.")},
    {"curtain", QT_TRANSLATE_NOOP("Preset", "Curtain"),
     QT_TRANSLATE_NOOP("Preset", "Rows that fall with one gap, which wanders from row to row.")},
    {"ricochet", QT_TRANSLATE_NOOP("Preset", "Ricochet"),
     QT_TRANSLATE_NOOP("Preset", "Bullets that bounce off walls a few times.")},
    {"outside", QT_TRANSLATE_NOOP("Preset", "From outside"),
     QT_TRANSLATE_NOOP("Preset", "Aimed shots from all round the edge of the view.")},
});

} // namespace

QList<Preset> presets()
{
    QList<Preset> all;
    for (const PresetCaption& caption : presetCaptions) {
        all.append({caption.name, QCoreApplication::translate("Preset", caption.title),
                    QCoreApplication::translate("Preset", caption.description), presetPattern(caption.name)});
    }
    return all;
}

Pattern presetPattern(const QString& name)
{
    Warnings warnings;
    return patternFromJson(readFile(":/patterns/" + name + ".json"), warnings).patterns[name];
}

} // namespace gloam
