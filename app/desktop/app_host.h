// Gives the editor its playtest, the game and the settings dialog.
#pragma once

#include "editor/window/host.h"

#include <QPointer>

#include <memory>

namespace gloam {

class GameWindow;
class SharedSettings;
struct Devices;

class AppHost : public Host {
public:
    explicit AppHost(SharedSettings& settings) : m_settings(settings) {}
    ~AppHost() override;
    Q_DISABLE_COPY_MOVE(AppHost)

    PlaytestView* createPlaytest(const Document& document, const PlaytestStart& start, QWidget* parent) override;
    void openGame() override;
    void openGame(const Pack& pack) override;
    void openSettings(QWidget* parent, QWidget* shortcutPage) override;
    Difficulty difficulty() const override;
    bool isFlashingReduced() const override;

    /// Which scores any run that is under way.
    void closeGame();

private:
    std::shared_ptr<Devices> devices();
    /// In place of any that is open.
    void show(GameWindow* game);

    SharedSettings& m_settings;
    std::weak_ptr<Devices> m_devices; // an editor that is only editing runs no SDL
    QPointer<GameWindow> m_game;
};

} // namespace gloam
