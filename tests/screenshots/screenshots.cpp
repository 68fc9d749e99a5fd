// Remakes the pictures in docs/images from the real windows. `./run screenshots` runs it.
#include "app/desktop/app_host.h"
#include "app/desktop/game_window.h"
#include "app/desktop/settings/shared_settings.h"
#include "app/game/replay_screen.h"
#include "core/authoring/exchange/open_game.h"
#include "core/files/level_file.h"
#include "core/files/replay_file.h"
#include "editor/document/document.h"
#include "editor/preview/preview.h"
#include "editor/ui/theme.h"
#include "editor/window/editor_window.h"
#include "tests/app/cli/run_gloam.h"
#include "tests/support/files.h"
#include "tests/support/playable.h"
#include "tests/support/suite.h"
#include "tests/support/widgets.h"

#include <QAction>
#include <QDockWidget>
#include <QTreeWidget>

namespace gloam {

class Screenshots : public QObject {
    Q_OBJECT

    static void shoot(QWidget& window, const QString& name)
    {
        QTest::qWait(1500); // for the thumbnails, the plot and the problems, which fill in by themselves
        QVERIFY(window.grab().save(QString(GLOAM_SOURCE_DIR "/docs/images/%1.png").arg(name)));
    }

    static void openAt(EditorWindow& window, const QString& level, int tick)
    {
        window.resize(1366, 768);
        test::showActive(window);
        QVERIFY(window.open(level));
        window.preview().playhead().seek(tick);
        window.document().select({window.document().level().emitters.first().id});
    }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void editor()
    {
        EditorWindow window(m_host);
        openAt(window, ":/levels/03-take-cover.json", 560);
        shoot(window, "editor");
    }

    void patternEditor()
    {
        EditorWindow window(m_host);
        openAt(window, ":/levels/07-the-spiral.json", 400);
        test::child<QAction>(window, "panel.patterns").trigger();
        auto& dock = test::child<QDockWidget>(window, "patterns");
        qobject_cast<QMainWindow*>(dock.parent())->resizeDocks({&dock}, {330}, Qt::Vertical);
        auto& steps = test::child<QTreeWidget>(dock);
        steps.setCurrentItem(steps.topLevelItem(1)->child(0));
        test::click(test::child(dock, "columns"));
        shoot(window, "pattern-editor");
    }

    void game()
    {
        GameWindow window(m_settings, std::make_shared<Devices>(m_settings));
        window.resize(1280, 720);
        Game& game = window.loop();
        Warnings warnings;
        game.watch(openPlayable(":/levels/08-the-warden.json"),
                   openReplay(GLOAM_SOURCE_DIR "/tests/replays/08-the-warden.normal.json", warnings));
        for (int tick = 0; tick < 560; ++tick) {
            game.advance(std::chrono::microseconds(16'667));
            dynamic_cast<ReplayScreen&>(*game.screen()).catchUp();
        }
        QVERIFY(window.grab().save(GLOAM_SOURCE_DIR "/docs/images/game.png"));
    }

    /// The solver's way through Total Eclipse, which repeats every 144 ticks.
    void showcase()
    {
        const Pack pack = openGame(":/games/mothlight.gloam").pack;
        const std::string stage = pack.game.levels.last();
        const test::Folder folder;
        saveLevel(pack.levels.value(stage), folder / stage);
        const std::string win =
            folder.write("win.json", replayToJson(pack.wins.value(stage).value(int(Difficulty::Normal))));
        const std::string gif = GLOAM_SOURCE_DIR "/docs/images/showcase.gif";
        const test::Ran ran = test::runGloam({"render", folder / stage, gif, "--replay", win, "--frames", "8351:8494",
                                              "--fps", "25", "--scale", "0.59"});
        QCOMPARE(ran.messages, "");
        QCOMPARE(ran.status, 0);
    }

private:
    SharedSettings m_settings;
    AppHost m_host{m_settings};
};

GLOAM_SUITE(Screenshots)

} // namespace gloam

#include "screenshots.moc"
