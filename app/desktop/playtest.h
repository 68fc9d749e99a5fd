// Plays the editor's level inside the editor's window. It never sets a score.
#pragma once

#include "editor/window/host.h"

#include <memory>

namespace gloam {

class SharedSettings;
struct Devices;

class Playtest : public PlaytestView {
    Q_OBJECT

public:
    /// Throws an Error if the level cannot be played.
    Playtest(const Document& document, const PlaytestStart& start, SharedSettings& settings,
             std::shared_ptr<Devices> devices, QWidget* parent = nullptr);

    const Level& playedLevel() const override;
    Replay recording() const override;

private:
    class Screen;

    std::shared_ptr<Screen> m_screen;
};

} // namespace gloam
