#include "core/files/presets.h"

#include "core/base/files.h"
#include "core/base/translate.h"
#include "core/files/pattern_file.h"

#include <array>

namespace gloam {
namespace {

struct PresetCaption {
    const char* name;
    const char* title;
    const char* description;
};

constexpr auto presetCaptions = std::to_array<PresetCaption>({
    {"single", TRANSLATABLE("Preset", "Single"),
     TRANSLATABLE("Preset", "One bullet after another, the way the emitter points.")},
    {"aimed", TRANSLATABLE("Preset", "Aimed"), TRANSLATABLE("Preset", "Short bursts straight at the player.")},
    {"ring", TRANSLATABLE("Preset", "Ring"), TRANSLATABLE("Preset", "Even rings, each filling the gaps of the last.")},
    {"spiral", TRANSLATABLE("Preset", "Spiral"), TRANSLATABLE("Preset", "Arms that wind round and round.")},
    {"fan", TRANSLATABLE("Preset", "Fan"), TRANSLATABLE("Preset", "Fans at the player, odd and even in turn.")},
    {"line", TRANSLATABLE("Preset", "Lances"),
     TRANSLATABLE("Preset", "Lines that stretch as they fly, one of them at the player.")},
    {"flamethrower", TRANSLATABLE("Preset", "Flamethrower"),
     TRANSLATABLE("Preset", "A short jet of flame that swings from side to side.")},
    {"flower", TRANSLATABLE("Preset", "Flower"),
     TRANSLATABLE("Preset", "Rings whose speeds rise and fall to form petals.")},
    {"sunflower", TRANSLATABLE("Preset", "Sunflower"),
     TRANSLATABLE("Preset", "Seeds set at the golden angle, so that no two share a path.")},
    {"lattice", TRANSLATABLE("Preset", "Lattice"),
     TRANSLATABLE("Preset", "Two spirals that wind opposite ways and cross.")},
    {"prism", TRANSLATABLE("Preset", "Prism"),
     TRANSLATABLE("Preset", "A rainbow spiral that winds ever faster, folds and unwinds.")},
    {"whirlpool", TRANSLATABLE("Preset", "Whirlpool"),
     TRANSLATABLE("Preset", "Rings that curve away, one to the left and the next to the right.")},
    {"serpents", TRANSLATABLE("Preset", "Serpents"),
     TRANSLATABLE("Preset", "Chains of bullets that wriggle as they go.")},
    {"pulse", TRANSLATABLE("Preset", "Pulse"), TRANSLATABLE("Preset", "Rings that slow to a halt, hang, and rush on.")},
    {"polygon", TRANSLATABLE("Preset", "Polygon"),
     TRANSLATABLE("Preset", "Outlines that keep their shape as they grow and turn.")},
    {"star", TRANSLATABLE("Preset", "Pentagram"),
     TRANSLATABLE("Preset", "A star is drawn round the player, holds, and comes apart.")},
    {"image", TRANSLATABLE("Preset", "Picture"),
     TRANSLATABLE("Preset", "A picture made of bullets, which swells until it can be flown through.")},
    {"firework", TRANSLATABLE("Preset", "Firework"),
     TRANSLATABLE("Preset", "A ring whose bullets each burst into a smaller ring.")},
    {"comets", TRANSLATABLE("Preset", "Comets"),
     TRANSLATABLE("Preset", "Comets that shed a trail, which lingers and then drifts apart.")},
    {"homing", TRANSLATABLE("Preset", "Homing"),
     TRANSLATABLE("Preset", "Missiles that fan out backwards, then chase the player for a while.")},
    {"ambush", TRANSLATABLE("Preset", "Ambush"),
     TRANSLATABLE("Preset", "Knives ring the player, warn, and close in. One way out is left open.")},
    {"fountain", TRANSLATABLE("Preset", "Fountain"),
     TRANSLATABLE("Preset", "Drops thrown upward, which arc over and fall.")},
    {"curtain", TRANSLATABLE("Preset", "Curtain"),
     TRANSLATABLE("Preset", "Rows that fall with one gap, which wanders from row to row.")},
    {"ricochet", TRANSLATABLE("Preset", "Ricochet"),
     TRANSLATABLE("Preset", "Bullets that bounce off walls a few times.")},
    {"outside", TRANSLATABLE("Preset", "From outside"),
     TRANSLATABLE("Preset", "Aimed shots from all round the edge of the view.")},
});

} // namespace

List<Preset> presets()
{
    List<Preset> all;
    for (const PresetCaption& caption : presetCaptions) {
        all.append({caption.name, translate("Preset", caption.title), translate("Preset", caption.description),
                    presetPattern(caption.name)});
    }
    return all;
}

Pattern presetPattern(const std::string& name)
{
    Warnings warnings;
    return patternFromJson(readFile(":/patterns/" + name + ".json"), warnings).patterns[name];
}

} // namespace gloam
