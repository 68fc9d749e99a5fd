#include "core/api/loaded_file.h"

#include "core/files/game_file.h"
#include "core/files/json.h"
#include "core/files/level_file.h"
#include "core/files/naming_file.h"
#include "core/files/pattern_file.h"
#include "core/level/indexing.h"

using namespace gloam;

namespace {

void decode(const Picture& picture, const std::string& place)
{
    try {
        picture.pixels();
    } catch (const Error& error) {
        throw error.within(place);
    }
}

void decodeShots(const List<Step>& steps, const std::string& place)
{
    for (const Step& step : steps) {
        if (step.muted)
            continue;
        if (step.kind == StepKind::Fire && step.shape == ShotShape::Image)
            decode(step.image, place);
        decodeShots(step.steps, place);
        decodeShots(step.otherwise, place);
    }
}

/// So that one which cannot be decoded exactly is refused now, and not on the tick that first needs it.
void decodePicturesOfTheRules(const Level& level)
{
    bool lightMatters = std::ranges::count(level.emitters, Sentry::Lit, &Emitter::sentry) > 0;
    for (const auto& [name, pattern] : level.patterns)
        decodeShots(pattern.steps, "patterns." + name);
    for (const auto& [name, type] : level.enemies) {
        lightMatters = lightMatters || type.sentry == Sentry::Lit;
        for (const Phase& phase : type.phases)
            decodeShots(phase.steps, "enemies." + name);
    }
    for (std::ptrdiff_t k = 0; lightMatters && k < level.lights.size(); ++k) {
        if (level.lights[k].follow != Follow::Pointer)
            decode(level.lights[k].image, Message{"lights[%1].image"}.arg(k));
    }
}

/// Such as BulletML, or the page that a server sends in place of a missing file.
bool isMarkup(std::string_view bytes)
{
    const std::size_t first = bytes.find_first_not_of("\xef\xbb\xbf \t\r\n"); // past any BOM
    return first != std::string_view::npos && bytes[first] == '<';
}

} // namespace

GloamFile::GloamFile(std::string_view bytes)
{
    if (isMarkup(bytes))
        throw Error("this is XML or HTML, and not one of Gloam's files; `gloam convert` makes a level from BulletML");
    const JsonDocument document(bytes);
    const Json root = document.root();
    Warnings warnings;
    if (isOfKind(root, levelFileKind)) {
        holdLevel(levelFromParsedJson(root, warnings));
    } else if (isOfKind(root, patternFileKind)) {
        PatternFile file;
        recordFromJson(root, patternFileKind, Record::of(file), warnings);
        Level level = levelOfPattern(file);
        assignMissingIds(level);
        holdLevel(level);
    } else if (isOfKind(root, packFileKind)) {
        const Pack pack = packFromJson(root, warnings);
        m_name = pack.game.title;
        for (const std::string& path : pack.game.levels)
            m_levels.push_back(namingFile(path, [&] { return std::make_unique<GloamFile>(pack.levels.value(path)); }));
    } else if (isOfKind(root, gameFileKind)) {
        throw Error("a game file only names its levels; make a pack of it with `gloam convert GAME out.gloam`");
    } else {
        throw Error("this is not one of Gloam's patterns, levels or packs; `gloam convert` reads other tools' files");
    }
    m_warnings = joined(warnings, "\n");
    describe();
}

GloamFile::GloamFile(const Level& level) : m_isInPack(true)
{
    holdLevel(level);
    describe();
}

const Level& GloamFile::level() const
{
    if (!m_level)
        throw Error("this is a whole game, where one of its levels is needed");
    return *m_level;
}

const WallIndex& GloamFile::walls() const
{
    return m_walls.get([this] { return indexWalls(level()); });
}

void GloamFile::holdLevel(const Level& level)
{
    decodePicturesOfTheRules(level);
    m_level = level;
    m_name = level.name;
    if (!level.emitters.isEmpty())
        m_mainPattern = level.emitters.first().pattern;
    for (const auto& [name, pattern] : std::as_const(m_level->patterns))
        m_patternNames.push_back(name.c_str());
}

void GloamFile::describe()
{
    for (const auto& level : m_levels)
        m_levelHandles.push_back(level.get());
    m_contents = {.name = m_name.c_str(),
                  .main_pattern = m_mainPattern.c_str(),
                  .warnings = m_warnings.c_str(),
                  .patterns = m_patternNames.data(),
                  .levels = m_levelHandles.data(),
                  .pattern_count = int(m_patternNames.size()),
                  .level_count = int(m_levelHandles.size())};
}
