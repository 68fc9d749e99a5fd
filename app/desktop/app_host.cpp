#include "app/desktop/app_host.h"

#include "app/desktop/devices.h"
#include "app/desktop/game_window.h"
#include "app/desktop/playtest.h"
#include "app/desktop/settings/settings_dialog.h"
#include "app/desktop/settings/shared_settings.h"

namespace gloam {

AppHost::~AppHost()
{
    delete m_game;
}

std::shared_ptr<Devices> AppHost::devices()
{
    std::shared_ptr<Devices> devices = m_devices.lock();
    if (!devices)
        m_devices = devices = std::make_shared<Devices>(m_settings);
    return devices;
}

PlaytestView* AppHost::createPlaytest(const Document& document, const PlaytestStart& start, QWidget* parent)
{
    return new Playtest(document, start, m_settings, devices(), parent);
}

void AppHost::openGame()
{
    if (m_game && m_game->shelf())
        m_game->open();
    else
        show(new GameWindow(m_settings, devices()));
}

void AppHost::openGame(const Pack& pack)
{
    if (m_game)
        m_game->loop().saveUnattended(); // for the new one to read
    show(new GameWindow(pack, m_settings, devices()));
}

void AppHost::show(GameWindow* game)
{
    closeGame();
    m_game = game;
    m_game->setAttribute(Qt::WA_DeleteOnClose);
    m_game->open();
}

void AppHost::closeGame()
{
    if (m_game)
        m_game->close();
}

void AppHost::openSettings(QWidget* parent, QWidget* shortcutPage)
{
    const std::shared_ptr<Devices> running = devices();
    SettingsDialog dialog(m_settings, parent);
    dialog.addPage(shortcutPage);
    dialog.exec();
}

Difficulty AppHost::difficulty() const
{
    return m_settings.current().difficulty;
}

bool AppHost::isFlashingReduced() const
{
    return m_settings.current().reducedFlashing;
}

} // namespace gloam
