// Keeps a game's unsaved changes in a recovery file. Each of its levels that is being edited has an Autosave.
#pragma once

#include "editor/document/autosave.h"
#include "editor/document/game_document.h"

namespace gloam {

class GameAutosave : public QObject {
    Q_OBJECT

public:
    explicit GameAutosave(GameDocument& game);
    /// Leaves the recovery file, brought up to date, unless the work was saved or discarded.
    ~GameAutosave() override;

    /// The game that `slot` holds, on any thread. Throws an Error.
    static LoadedGame read(const RecoverySlot& slot);
    /// Opens the `work` that was read from `slot`, which this then goes on using.
    void recover(const std::shared_ptr<RecoverySlot>& slot, LoadedGame work);
    /// Brings the recovery file up to date before it returns, unless the work was saved or discarded.
    void flush();
    /// The user does not want the changes.
    void discard();

Q_SIGNALS:
    void failed(const QString& message);

private:
    void schedule();

    GameDocument& m_game;
    std::shared_ptr<RecoverySlot> m_slot = RecoverySlot::forGame();
    Countdown m_due{1000, [this] { flush(); }};
    bool m_isBehind = false;
    bool m_hasPackedLevels = false; // in the slot
};

} // namespace gloam
