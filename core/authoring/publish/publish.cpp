#include "core/authoring/publish/publish.h"

#include "core/authoring/checks/problems.h"
#include "core/authoring/publish/page.h"
#include "core/base/files.h"
#include "core/files/naming_file.h"
#include "core/level/indexing.h"

namespace gloam {
namespace {

bool canBeWon(const Level& level)
{
    return findToken(level, TokenKind::Player) && goalOf(level) != Goal::Endless;
}

Strings errorsIn(const Level& level, const Progress& progress)
{
    Progress part = progress.part();
    Strings errors;
    for (const Problem& problem : findProblems(level, indexWalls(level), part).problems) {
        if (problem.severity == Severity::Error)
            errors.append(problem.message);
    }
    return withoutRepeats(errors);
}

void dropProperties(Record record)
{
    for (const Field& field : record.schema->fields) {
        if (field.children) {
            for (std::ptrdiff_t index = 0; index < field.children->count(record); ++index)
                dropProperties(field.children->edit(record, index));
        } else if (field.type == FieldType::Properties) {
            field.set(record, Properties());
        }
    }
}

} // namespace

std::optional<GameFormat> gameFormatOf(const std::string& path)
{
    const std::string name = lowercased(path);
    if (name.ends_with(".gloam"))
        return GameFormat::Pack;
    return name.ends_with(".html") || name.ends_with(".htm") ? std::optional(GameFormat::Page) : std::nullopt;
}

Strings whyUnplayable(const Pack& pack, Progress& progress)
{
    const Strings files = withoutRepeats(pack.game.levels);
    if (files.isEmpty())
        return {translate("Publish", "The game has no levels.")};
    Strings reasons;
    for (std::ptrdiff_t index = 0; index < files.size() && !progress.isCancelled(); ++index) {
        const std::string& file = files[index];
        for (const std::string& error : namingFile(file, [&] { return errorsIn(pack.levels.value(file), progress); }))
            reasons.append(Message{"%1: %2"}.arg(file, error));
        progress.report(double(index + 1) / double(files.size()));
    }
    return reasons;
}

Warnings addWins(Pack& pack, Progress& progress, double seconds)
{
    const Strings files = withoutRepeats(pack.game.levels);
    Warnings misses;
    pack.wins = {};
    for (std::ptrdiff_t index = 0; index < files.size(); ++index) {
        const std::string& file = files[index];
        const Level level = pack.levels.value(file);
        if (!canBeWon(level))
            continue;
        const WallIndex walls = indexWalls(level);
        for (const Difficulty difficulty : difficulties) {
            if (progress.isCancelled())
                return misses;
            progress.report((double(index) + double(difficulty) / difficulties.size()) / double(files.size()));
            Progress part = progress.part();
            const Challenge challenge{.difficulty = difficulty, .seconds = seconds};
            const Solution solution = namingFile(file, [&] { return solve(level, walls, challenge, part); });
            if (solution.verdict == Verdict::Clear)
                pack.wins[file].append(solution.replay);
            else
                misses.append(
                    translate("Publish", "%1 has no hint on %2: %3")
                        .arg(file, fieldText(difficultyChoices.at(std::size_t(difficulty)).label), solution.reason));
        }
    }
    return misses;
}

Pack withoutAuthoringData(Pack pack)
{
    dropProperties(Record::of(pack.game));
    for (auto& [file, level] : pack.levels) {
        level.importRecord.clear();
        dropProperties(Record::of(level));
    }
    return pack;
}

void exportGame(Pack pack, GameFormat format, const std::string& path)
{
    for (auto& [file, wins] : pack.wins) {
        const std::uint64_t hash = hashOf(pack.levels.value(file));
        wins.removeIf([hash](const Replay& win) { return win.levelHash != hash; });
    }
    saveFile(path, namingFile(path, [&] {
                 return format == GameFormat::Page ? pageOf(withoutAuthoringData(pack)) : packToJson(pack);
             }));
}

} // namespace gloam
