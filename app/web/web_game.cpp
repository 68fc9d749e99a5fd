#include "app/web/web_game.h"

#include "app/web/script.h"
#include "core/base/limits.h"

namespace gloam {

WebGame::WebGame(const Pack& pack, Size size, double pixelRatio)
    : SettingsStore("settings.json"), m_size(size), m_pixelRatio(pixelRatio)
{
    js::setLanguage(int(current().language));
    m_game.emplace(pack, static_cast<View&>(*this), static_cast<Window&>(*this), static_cast<SettingsStore&>(*this),
                   "data");
    if (js::isStorageRefused())
        m_game->warn(translate("Page", "Scores and settings cannot be kept here. They last until the page is closed."));
    else if (!loadProblem().empty())
        m_game->warn(loadProblem());
}

bool WebGame::attempt(const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const std::bad_alloc&) {
        m_game->showNotice(outOfMemoryError().message());
    } catch (const std::exception& failure) {
        m_game->showNotice(failure.what());
    }
    return false;
}

void WebGame::drive(const std::function<void(Game&)>& work)
{
    attempt([&] { work(*m_game); });
    refresh();
}

// Frames

void WebGame::refresh()
{
    m_needsDescribing = true;
    js::requestFrame();
}

void WebGame::drawFrame(Size size, double pixelRatio)
{
    m_size = size;
    m_pixelRatio = pixelRatio;
    if (!m_areFramesRunning)
        m_game->restartFrames();
    attempt([this] { m_game->advance(); });

    m_painter.beginFrame();
    if (!attempt([this] { m_game->paint(m_painter); })) {
        m_painter.zoomTo({}, 1);
        m_game->paintWithoutLevel(m_painter);
    }
    if (m_needsDescribing)
        describeScreen();

    m_areFramesRunning = m_game->screen()->isMoving();
    if (m_areFramesRunning)
        js::requestFrame();
}

void WebGame::describeScreen()
{
    const std::shared_ptr<GameScreen> screen = m_game->screen();
    const Stage stage = m_game->stage();
    const ScreenButton button = screen->current() ? screen->buttons().value(*screen->current()) : ScreenButton();
    js::describeScreen(screen->title(), button.text,
                       {stage.toPixel(button.box.topLeft()), button.box.size() * stage.scale});
    m_needsDescribing = false;
}

// Input

void WebGame::pollPads()
{
    PadState state;
    for (std::size_t button = 0; button < PadState::buttonCount; ++button)
        state.addButton(PadButton(button), js::padPressure(int(button)));
    state.rightStick = {js::padAim(0), js::padAim(1)};
    for (const PadReader::Change change : m_pads.read(state))
        drive([change](Game& game) { game.followPad(change.button, change.transition); });
}

void WebGame::hidePointer()
{
    js::hidePointer();
}

// The window

void WebGame::offerReplay(const std::string& name, const std::string& bytes)
{
    js::download(name, bytes);
}

void WebGame::chooseReplay()
{
    js::chooseFile(int(limits::fileBytes));
}

bool WebGame::canFillScreen() const
{
    return js::canFillScreen();
}

/// A browser leaves full screen by itself, and enters it only on input. So the setting follows the browser.
void WebGame::followFullScreen(bool isFullScreen)
{
    if (current().fullScreen != isFullScreen)
        change([isFullScreen](Settings& settings) { settings.fullScreen = isFullScreen; });
}

void WebGame::announce(const std::string& warning)
{
    js::setLanguage(int(current().language));
    js::fillScreen(current().fullScreen);
    if (!warning.empty())
        m_game->warn(warning);
    refresh();
}

} // namespace gloam
