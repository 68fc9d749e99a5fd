#include "core/files/presets.h"

#include "core/base/files.h"
#include "core/base/translate.h"
#include "core/files/level_file.h"
#include "core/files/pattern_file.h"
#include "core/level/objects.h"

#include <array>
#include <span>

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

constexpr auto obstacleCaptions = std::to_array<PresetCaption>({
    {"patrol-ball", TRANSLATABLE("Preset", "Patrol ball"),
     TRANSLATABLE("Preset", "A ball that hurts, and goes to and fro.")},
    {"rotor", TRANSLATABLE("Preset", "Rotor"),
     TRANSLATABLE("Preset", "Blades that hurt, and turn about their middle.")},
    {"crusher", TRANSLATABLE("Preset", "Crusher"),
     TRANSLATABLE("Preset", "A block that slams against another, and crushes whoever is between.")},
    {"sliding-door", TRANSLATABLE("Preset", "Sliding door"),
     TRANSLATABLE("Preset", "A door that slides open, waits, and slides shut.")},
    {"pressure-plate", TRANSLATABLE("Preset", "Pressure plate"),
     TRANSLATABLE("Preset", "A plate that opens its gate for good.")},
    {"timed-gate", TRANSLATABLE("Preset", "Timed gate"),
     TRANSLATABLE("Preset", "A plate that opens its gate for two seconds.")},
    {"belt", TRANSLATABLE("Preset", "Belt"), TRANSLATABLE("Preset", "A floor that carries the player along.")},
    {"teleporters", TRANSLATABLE("Preset", "Teleporters"),
     TRANSLATABLE("Preset", "Two pads, each of which leads to the side of the other.")},
    {"checkpoint", TRANSLATABLE("Preset", "Checkpoint"),
     TRANSLATABLE("Preset", "Where the player comes back to, in a level with spare lives.")},
    {"sign", TRANSLATABLE("Preset", "Sign"), TRANSLATABLE("Preset", "Shows its text while the player stands at it.")},
    {"guard", TRANSLATABLE("Preset", "Guard"),
     TRANSLATABLE("Preset", "Walks a beat, and goes after the player on sight.")},
});

constexpr auto templateCaptions = std::to_array<PresetCaption>({
    {"empty", TRANSLATABLE("Preset", "Empty"), TRANSLATABLE("Preset", "A player and a light.")},
    {"maze", TRANSLATABLE("Preset", "Maze"),
     TRANSLATABLE("Preset", "Find the key and the way out by torchlight, against the clock.")},
    {"course", TRANSLATABLE("Preset", "Obstacle course"),
     TRANSLATABLE("Preset", "Moving hazards, switches and checkpoints, with unlimited lives.")},
    {"stealth", TRANSLATABLE("Preset", "Stealth"),
     TRANSLATABLE("Preset", "Slip past the guards in the fog, take the loot and get out.")},
});

List<LevelPreset> levelPresetsIn(const std::string& folder, std::span<const PresetCaption> captions)
{
    List<LevelPreset> all;
    for (const PresetCaption& caption : captions) {
        Warnings warnings;
        all.append({caption.name, translate("Preset", caption.title), translate("Preset", caption.description),
                    levelFromJson(readFile(folder + caption.name + ".json"), warnings)});
    }
    return all;
}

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

List<LevelPreset> obstaclePresets()
{
    List<LevelPreset> all = levelPresetsIn(":/obstacles/", obstacleCaptions);
    for (LevelPreset& preset : all) // so that the outline tells them from scenery
        forEachObject(preset.level, [&](Object& object) { object.name = preset.title; });
    return all;
}

Fragment obstacleIn(Fragment preset)
{
    preset.tokens.removeIf([](const Token& token) { return token.kind == TokenKind::Player; });
    for (Zone& zone : preset.zones) {
        if (!zone.text.empty())
            zone.text = starterSignText();
    }
    return preset;
}

List<LevelPreset> levelTemplates()
{
    return levelPresetsIn(":/templates/", templateCaptions);
}

std::string starterSignText()
{
    return translate("Preset", "This way!");
}

} // namespace gloam
