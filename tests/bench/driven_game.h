// The game in a real window, whose frames come when they are asked for.
#pragma once

#include "app/desktop/game_window.h"
#include "app/desktop/settings/shared_settings.h"
#include "tests/bench/bench.h"

#include <QTemporaryDir>
#include <qtestsupport_widgets.h>

namespace gloam::bench {

constexpr std::chrono::nanoseconds displayFrame(std::nano::den / ticksPerSecond + 1);

class DrivenGame {
public:
    /// The window is 16 to 9, and not shown yet.
    explicit DrivenGame(int lines)
        : m_settings(fromQt(m_folder.filePath("settings.json"))),
          m_window(m_settings, std::make_shared<Devices>(m_settings), {}, fromQt(m_folder.path()))
    {
        m_settings.change([](Settings& quiet) { quiet.volume = 0; });
        m_window.setFixedSize(lines * 16 / 9, lines);
    }

    GameWindow& window() { return m_window; }
    Game& game() { return m_window.loop(); }

    void open()
    {
        m_window.open();
        require(QTest::qWaitForWindowExposed(&m_window), "the window does not show");
    }

    /// A tick, and its picture as far as the window's pixels.
    void playFrame()
    {
        m_window.drive([&] { game().advance(displayFrame); });
        m_window.repaint();
    }

private:
    QTemporaryDir m_folder;
    SharedSettings m_settings;
    GameWindow m_window;
};

} // namespace gloam::bench
