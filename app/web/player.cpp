// What the page's script calls. Texts come through js::take(), and places are in the canvas's pixels.
#include "app/web/host_jobs.h"
#include "app/web/script.h"
#include "app/web/web_game.h"
#include "core/base/files.h"
#include "core/files/json.h"

namespace gloam {
namespace {

Pack pagePack;
WebGame* webGame = nullptr; // it lasts as long as the instance

/// There is no game yet to show a failure.
void whileStarting(const std::function<void()>& work)
{
    try {
        work();
    } catch (const std::bad_alloc&) {
        js::stopWith(outOfMemoryError().message());
    } catch (const std::exception& failure) {
        js::stopWith(failure.what());
    }
}

/// Input may come before the game has started.
void driveGame(const std::function<void(Game&)>& work)
{
    if (webGame)
        webGame->drive(work);
}

} // namespace

// Starting

GLOAM_EXPORT(void, openPack)()
{
    whileStarting([] {
        Warnings none; // the same Gloam wrote it
        pagePack = packFromJson(JsonDocument(readFile(":/game.gloam")).root(), none);
    });
}

GLOAM_EXPORT(void, startGame)(int width, int height, double pixelRatio)
{
    whileStarting([=] { webGame = new WebGame(pagePack, {width, height}, pixelRatio); });
}

// Frames and the window

GLOAM_EXPORT(void, drawFrame)(int width, int height, double pixelRatio)
{
    if (webGame)
        webGame->drawFrame({width, height}, pixelRatio);
}

GLOAM_EXPORT(void, refresh)()
{
    driveGame([](Game&) {});
}

GLOAM_EXPORT(void, runJob)()
{
    driveGame([](Game&) { runOldestJob(); });
}

GLOAM_EXPORT(void, setAway)(bool isAway)
{
    driveGame([isAway](Game& game) {
        game.setAway(isAway);
        if (isAway)
            game.interrupt();
    });
}

GLOAM_EXPORT(void, interrupt)()
{
    driveGame([](Game& game) { game.interrupt(); });
}

GLOAM_EXPORT(void, leavePage)()
{
    driveGame([](Game& game) { game.saveUnattended(); });
}

GLOAM_EXPORT(void, followFullScreen)(bool isFullScreen)
{
    driveGame([=](Game&) { webGame->followFullScreen(isFullScreen); });
}

GLOAM_EXPORT(void, finishDecoding)(int clip, bool isPlayable)
{
    driveGame([=](Game&) { webGame->speaker().finishDecoding(clip, isPlayable); });
}

// Input

/// Takes the key's name. Returns whether the game has a use for it.
GLOAM_EXPORT(bool, pressKey)(int scanCode, bool isRepeat)
{
    const PhysicalKey key{js::take(), scanCode};
    bool isUsed = false;
    driveGame([&](Game& game) { isUsed = game.pressKey(key, isRepeat); });
    return isUsed;
}

GLOAM_EXPORT(void, releaseKey)(int scanCode)
{
    const PhysicalKey key{js::take(), scanCode};
    driveGame([&](Game& game) { game.releaseKey(key); });
}

GLOAM_EXPORT(void, movePointer)(double x, double y)
{
    driveGame([=](Game& game) { game.movePointer({x, y}); });
}

GLOAM_EXPORT(void, pressPointer)(double x, double y, bool isSecondClick)
{
    driveGame([=](Game& game) { game.pressPointer({x, y}, isSecondClick); });
}

GLOAM_EXPORT(void, releasePointer)(double x, double y)
{
    driveGame([=](Game& game) { game.releasePointer({x, y}); });
}

GLOAM_EXPORT(void, scrollBy)(double pixels)
{
    driveGame([=](Game& game) { game.scrollBy(pixels); });
}

GLOAM_EXPORT(void, followTouch)(int finger, TouchPhase phase, double x, double y)
{
    driveGame([=](Game& game) { game.followTouch(finger, phase, {x, y}); });
}

GLOAM_EXPORT(void, pollPads)()
{
    if (webGame)
        webGame->pollPads();
}

// Replays

/// Takes the file's name, and then its text.
GLOAM_EXPORT(void, watchFile)()
{
    const std::string name = js::take();
    const std::string text = js::take();
    driveGame([&](Game& game) { game.watchFile(name, text); });
}

/// Takes the file's name.
GLOAM_EXPORT(void, refuseFile)()
{
    const Error error(translate("Page", "it cannot be read, or is too large"), {}, js::take());
    driveGame([&](Game& game) { game.showNotice(error.message()); });
}

} // namespace gloam
