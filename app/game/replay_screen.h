// Shows a recorded run, which can be paused, sped up and sought.
#pragma once

#include "app/game/level_library.h"
#include "app/game/loop/game_screen.h"
#include "core/base/translate.h"
#include "core/sim/replays/seeker.h"

namespace gloam {

enum class ReplayKind {
    Run,
    Hint // the solver's win, which is tagged so that nobody takes it for their own run
};

class ReplayScreen : public GameScreen {
    GLOAM_TRANSLATION_CONTEXT(ReplayScreen)

public:
    /// Throws an Error if `replay` is of another level.
    ReplayScreen(GameLoop& loop, const PlayableLevel& playable, const Replay& replay, ReplayKind kind,
                 std::function<void()> leave, std::function<void()> save);

    /// The ticks on which the player is hit, as far as they have been found.
    const List<int>& hits() const { return m_hits; }
    /// Waits for the tick that is sought, however long it takes.
    void catchUp() { showArrival(-1); }

    Message title() const override { return m_kind == ReplayKind::Hint ? tr("Hint") : tr("Replay"); }
    const World& world() const override { return m_world; }
    Framing framing() const override { return Framing::HudAndButtons; }
    bool isMoving() const override { return m_isPlaying || m_isSeeking; }
    List<ScreenButton> buttons() override;
    void draw(Painter& painter, const Stage& stage) override;
    void tick() override;
    void press(const Press& press) override;
    void beginDrag(Vec2 units) override;
    void drag(Vec2 units) override;
    void endDrag(Vec2) override { m_isScrubbing = false; }

private:
    void showArrival(int patience);
    void noteHits();
    Area track();
    void togglePlaying();
    void seekTo(int tick);

    std::string m_levelTitle;
    bool m_isTranslated;
    std::function<void()> m_leave;
    std::function<void()> m_save;
    ReplayKind m_kind;
    World m_world; // changes only in a tick, where the loop looks for sounds and movement
    Seeker m_seeker;
    Seeker m_marker{0}; // plays the run through once for its hits, ahead of the viewer
    List<int> m_hits;
    int m_length;
    int m_target = 0;
    bool m_isSeeking = false; // m_world is not yet the one at m_target
    int m_speed = 1;
    bool m_isPlaying = true;
    bool m_isScrubbing = false;
};

} // namespace gloam
