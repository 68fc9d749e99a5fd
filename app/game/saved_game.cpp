#include "app/game/saved_game.h"

#include "core/schema/describe.h"

namespace gloam {

const Schema& LevelMark::schema()
{
    static const Schema schema = describe<LevelMark>( //
        "level", "",
        {
            field(&LevelMark::file, "file", "").required(),
            field(&LevelMark::name, "name", ""),
            field(&LevelMark::hash, "hash", ""),
            field(&LevelMark::cleared, "cleared", ""),
            field(&LevelMark::spellCards, "spell_cards", ""),
        });
    return schema;
}

const Schema& Playthrough::schema()
{
    constexpr int most = std::numeric_limits<int>::max();
    static const Schema schema = describe<Playthrough>( //
        "playthrough", "",
        {
            field(&Playthrough::levelsPassed, "levels_passed", "").range(0, most).required(),
            field(&Playthrough::lastFile, "last_file", ""),
            field(&Playthrough::lastHash, "last_hash", ""),
            field(&Playthrough::score, "score", "").range(0, 9e18),
            field(&Playthrough::ticks, "ticks", "").ticks(),
            field(&Playthrough::lives, "lives", "").range(0, most),
            field(&Playthrough::difficulty, "difficulty", "")
                .choices({difficultyChoices.begin(), difficultyChoices.end()})
                .required(),
        });
    return schema;
}

const Schema& SavedGame::schema()
{
    static const Schema schema = describe<SavedGame>( //
        "game", "",
        {
            field(&SavedGame::game, "game", "").required(),
            field(&SavedGame::byline, "byline", ""),
            field(&SavedGame::levels, "levels", ""),
            field(&SavedGame::playthrough, "playthrough", ""),
        });
    return schema;
}

} // namespace gloam
