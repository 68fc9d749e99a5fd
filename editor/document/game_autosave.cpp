#include "editor/document/game_autosave.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/failure.h"
#include "editor/ui/attempt.h"

namespace gloam {

GameAutosave::GameAutosave(GameDocument& game) : m_game(game)
{
    connect(&game, &GameDocument::changed, this, &GameAutosave::schedule);
}

GameAutosave::~GameAutosave()
{
    blockSignals(true); // those who listen may be half gone
    flush();
}

LoadedGame GameAutosave::read(const RecoverySlot& slot)
{
    LoadedGame work{.game = slot.readGame(), .origin = slot.origin()};
    Dictionary<Level> packed;
    attempt([&] { packed = slot.readPackedLevels(); },
            [&](const Error& error) { work.warnings.append(error.message()); });
    work.levels = readLevels(work.game.files());
    for (const auto& [path, level] : std::as_const(packed))
        work.levels[path] = {.level = level, .isPacked = true};
    return work;
}

void GameAutosave::recover(const std::shared_ptr<RecoverySlot>& slot, LoadedGame work)
{
    discard();
    m_slot = slot;
    m_game.take(std::move(work), true);
}

void GameAutosave::flush()
{
    if (!m_isBehind)
        return;
    try {
        if (!m_hasPackedLevels) // which never change, and may be large
            m_slot->writePackedLevels(m_game.packedLevels());
        m_hasPackedLevels = true;
        m_slot->write(m_game.game(), m_game.origin());
        m_isBehind = false;
    } catch (const std::exception&) {
        emit failed(toQt(failureMessage()));
    }
}

void GameAutosave::discard()
{
    m_isBehind = false;
    m_hasPackedLevels = false;
    m_slot->remove();
}

void GameAutosave::schedule()
{
    if (!m_game.isModified())
        return discard();
    m_isBehind = true;
    if (!m_due.isActive())
        m_due.start();
}

} // namespace gloam
