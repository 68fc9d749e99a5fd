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
    {"shatter", TRANSLATABLE("Preset", "Shatter"), TRANSLATABLE("Preset", "Shells that burst into shards at a wall.")},
    {"freeze", TRANSLATABLE("Preset", "Freeze"),
     TRANSLATABLE("Preset", "A spray that stops dead at a signal, turns white, and thaws.")},
    {"tumbler", TRANSLATABLE("Preset", "Tumbler"),
     TRANSLATABLE("Preset", "Squares of bullets that keep their shape as they spin at the player.")},
    {"familiars", TRANSLATABLE("Preset", "Familiars"),
     TRANSLATABLE("Preset", "Harmless orbs that circle their firer and do the shooting.")},
    {"phoenix", TRANSLATABLE("Preset", "Phoenix"),
     TRANSLATABLE("Preset", "A flame that follows the player, and rings them where it lands.")},
    {"beams", TRANSLATABLE("Preset", "Beams"),
     TRANSLATABLE("Preset", "Straight lasers that warn, then strike where the player stood.")},
    {"lighthouse", TRANSLATABLE("Preset", "Lighthouse"),
     TRANSLATABLE("Preset", "Lasers that sweep round, light the level and cast shadows.")},
    {"mirrors", TRANSLATABLE("Preset", "Mirrors"), TRANSLATABLE("Preset", "Lasers that walls reflect.")},
    {"bones", TRANSLATABLE("Preset", "Bones"),
     TRANSLATABLE("Preset", "Upright bars that march along, their heights in a wave.")},
    {"darts", TRANSLATABLE("Preset", "Darts"), TRANSLATABLE("Preset", "Rings of loose lasers.")},
    {"ribbons", TRANSLATABLE("Preset", "Ribbons"), TRANSLATABLE("Preset", "Curvy lasers that sway as they fly.")},
    {"hearts", TRANSLATABLE("Preset", "Hearts"), TRANSLATABLE("Preset", "Pairs of curvy lasers that draw hearts.")},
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
    {"shooter", TRANSLATABLE("Preset", "Vertical shooter"),
     TRANSLATABLE("Preset", "A stage with a mid-boss and three spell cards. Shots, bombs and power.")},
});

/// What players read in the templates, for the translators' tools to find.
[[maybe_unused]] constexpr std::array templateTexts{
    TRANSLATABLE("Preset", "Who flies so late?"), TRANSLATABLE("Preset", "Evening Ribbons"),
    TRANSLATABLE("Preset", "First Frost"), TRANSLATABLE("Preset", "Last Light")};

void translateTexts(EnemyType& type)
{
    const auto translateText = [](std::string& text) {
        if (!text.empty())
            text = translate("Preset", text.c_str());
    };
    for (Phase& phase : type.phases) {
        translateText(phase.name);
        forEachStep(phase.steps, [&](Step& step) { translateText(step.text); });
    }
}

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
    // Read once, as tools and menus ask often. The captions follow the language.
    static const List<Pattern> patterns = [] {
        List<Pattern> read;
        for (const PresetCaption& caption : presetCaptions)
            read.append(presetPattern(caption.name));
        return read;
    }();
    List<Preset> all;
    for (const PresetCaption& caption : presetCaptions) {
        all.append({caption.name, translate("Preset", caption.title), translate("Preset", caption.description),
                    patterns[all.size()]});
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
    List<LevelPreset> all = levelPresetsIn(":/templates/", templateCaptions);
    for (LevelPreset& preset : all) {
        for (auto& [name, type] : preset.level.enemies)
            translateTexts(type);
    }
    return all;
}

Level starterLevel()
{
    return levelPresetsIn(":/templates/", std::span(templateCaptions).first(1)).first().level;
}

std::string shippedGame()
{
    return ":/games/campaign.json";
}

std::string starterSignText()
{
    return translate("Preset", "This way!");
}

} // namespace gloam
