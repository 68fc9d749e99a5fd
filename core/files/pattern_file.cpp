#include "core/files/pattern_file.h"

#include "core/base/files.h"
#include "core/files/naming_file.h"
#include "core/level/references.h"
#include "core/schema/describe.h"

namespace gloam {

const Schema& PatternFile::schema()
{
    static const Schema schema = describe<PatternFile>(
        "pattern_file", TRANSLATABLE("Field", "Pattern"),
        {
            field(&PatternFile::main, "main", TRANSLATABLE("Field", "Pattern")).required(),
            field(&PatternFile::patterns, "patterns", TRANSLATABLE("Field", "Patterns")).required(),
            field(&PatternFile::sprites, "sprites", TRANSLATABLE("Field", "Sprites")).since(2),
            field(&PatternFile::sounds, "sounds", TRANSLATABLE("Field", "Sounds")).since(2),
        });
    return schema;
}

Fragment PatternFile::fragment() const
{
    return {.emitters = {{.pattern = main}}, .patterns = patterns, .sprites = sprites, .sounds = sounds};
}

void PatternFile::check() const
{
    if (!patterns.contains(main))
        throw Error(translate("PatternFile", "there is no pattern \"%1\"").arg(main), "main");
}

PatternFile patternFromJson(std::string_view bytes, Warnings& warnings)
{
    PatternFile file;
    recordFromJson(bytes, patternFileKind, Record::of(file), warnings);
    return file;
}

void savePattern(const std::string& name, const Fragment& source, const std::string& path)
{
    Fragment used = PatternFile{name, source.patterns, source.sprites, source.sounds}.fragment();
    dropUnusedDefinitions(used);
    const PatternFile file{name, used.patterns, used.sprites, used.sounds};
    saveFile(path, namingFile(path, [&] { return recordToJson(patternFileKind, ConstRecord::of(file)); }));
}

Level levelOfPattern(const PatternFile& file)
{
    Level level{file.fragment()};
    level.name = file.main;
    level.size = {480, 640};
    level.rules.goal = Goal::Survive;
    level.rules.duration = 1200;
    level.rules.laser = BeamAim::Off;
    level.emitters[0].at = {240, 120};
    level.tokens = {{.at = {240, 560}, .speed = 4, .focusSpeed = 2, .hitRadius = 1}};
    return level;
}

} // namespace gloam
