// What the page's script does for the player. Each group of functions is in one file of app/web/page.
#pragma once

#include "app/game/host/host.h"

#define GLOAM_IMPORT(Result, name) [[clang::import_name(#name)]] Result name
#define GLOAM_EXPORT(Result, name) [[clang::export_name(#name)]] Result name

namespace gloam::js {

/// The script reads it from memory, during the call.
struct Bytes {
    Bytes(std::string_view bytes) : data(bytes.data()), size(bytes.size()) {}
    Bytes(const std::string& bytes) : Bytes(std::string_view(bytes)) {}
    Bytes(const char* text) : Bytes(std::string_view(text)) {}

    const char* data;
    std::size_t size;
};

/// Calls pass only numbers, so the script queues any text or bytes beforehand. This takes the oldest.
/// A function here that "gives" something has queued it.
std::string take();

// files.js
GLOAM_IMPORT(bool, isStorageRefused)();
GLOAM_IMPORT(bool, hasFile)(const Bytes& path);
/// Gives one that the page holds, under ":/", or one that was saved.
GLOAM_IMPORT(void, readFile)(const Bytes& path);
GLOAM_IMPORT(bool, writeFile)(const Bytes& path, const Bytes& text);
GLOAM_IMPORT(bool, renameFile)(const Bytes& path, const Bytes& newPath);
GLOAM_IMPORT(void, download)(const Bytes& name, const Bytes& text);
/// Calls watchFile() if the user chooses one.
GLOAM_IMPORT(void, chooseFile)(int mostBytes);

// input.js
GLOAM_IMPORT(int, scanCodeOfLetter)(char letter);
/// Gives what is printed on the key, or nothing if that is unknown.
GLOAM_IMPORT(void, labelOfKey)(int scanCode);
GLOAM_IMPORT(void, hidePointer)();
/// Of a PadButton, from 0 to 1, on whichever gamepad has it pressed hardest.
GLOAM_IMPORT(double, padPressure)(int button);
/// Of the right stick, from -1 to 1. 0 is across, and 1 is down.
GLOAM_IMPORT(double, padAim)(int axis);

// language.js
/// 0 is the browser's own; the rest are as in Language.
GLOAM_IMPORT(void, setLanguage)(int language);
// Each gives a text.
GLOAM_IMPORT(void, translation)(const Bytes& context, const Bytes& text);
GLOAM_IMPORT(void, localNumber)(double number);
GLOAM_IMPORT(void, localDate)(const Bytes& date);
GLOAM_IMPORT(void, today)();

// painter.js. An `ink` is 0xAARRGGBB, and `rgba` holds pixels as a canvas does.
GLOAM_IMPORT(void, zoomTo)(double left, double top, double scale);
GLOAM_IMPORT(void, setOpacity)(double opacity);
GLOAM_IMPORT(void, fillBox)(const Area& box, Pixel ink);
GLOAM_IMPORT(void, tracePlate)(const Area& box, double radius);
GLOAM_IMPORT(void, tracePoints)(const Vec2* points, int count, bool isClosed);
GLOAM_IMPORT(void, fillPath)(Pixel ink);
GLOAM_IMPORT(void, strokePath)(Pixel ink, double width, bool isDashed);
GLOAM_IMPORT(void, drawPixels)(const Area& box, const Pixel* rgba, int width, int height);
/// It is kept under `id` for as long as each frame draws it.
GLOAM_IMPORT(void, keepPicture)(int id, const Pixel* rgba, int width, int height);
GLOAM_IMPORT(void, drawPicture)(const Area& box, int id);

// pictures.js
/// The game does not start until all are ready.
GLOAM_IMPORT(void, preparePicture)(const Bytes& name, const Bytes& file);
/// False if it is damaged.
GLOAM_IMPORT(bool, readPicture)(const Bytes& name, Pixel* rgba, int width, int height);
/// Returns the width that it needs. If `rgba` is not null, it is drawn there.
GLOAM_IMPORT(int, spellLine)(const Bytes& line, int fontSize, int margin, Pixel* rgba, int height);

// player.js
GLOAM_IMPORT(void, requestFrame)();
/// Calls runJob() soon.
GLOAM_IMPORT(void, requestIdleTime)();
/// For screen readers and magnifiers. `box` is the button's, in device pixels.
GLOAM_IMPORT(void, describeScreen)(const Bytes& title, const Bytes& button, const Area& box);
GLOAM_IMPORT(bool, canFillScreen)();
/// Calls followFullScreen() once it is known how that went.
GLOAM_IMPORT(void, fillScreen)(bool isWanted);
GLOAM_IMPORT(void, logMessage)(const Bytes& message);
/// Ends the instance, and shows why.
[[noreturn]] GLOAM_IMPORT(void, stopWith)(const Bytes& message);

// sound.js, as in host::Speaker
/// Calls finishDecoding() later.
GLOAM_IMPORT(void, decodeClip)(int clip, const Bytes& file);
GLOAM_IMPORT(void, dropClip)(int clip);
GLOAM_IMPORT(void, playEffect)(int clip, double gain);
GLOAM_IMPORT(void, playMusic)(int clip, double gain, double loopFrom, double fade);
GLOAM_IMPORT(void, stopMusic)(double fade);
GLOAM_IMPORT(void, setMusicVolume)(double gain);

// text.js. All but the first go by the font that was last set.
GLOAM_IMPORT(void, setFont)(int size, int weight, bool isCapitals);
GLOAM_IMPORT(double, widthOfLine)(const Bytes& text);
GLOAM_IMPORT(double, heightOfParagraph)(const Bytes& text, double width);
/// Gives the text.
GLOAM_IMPORT(void, elideLine)(const Bytes& text, double width);
GLOAM_IMPORT(void, drawLine)(const Area& box, const Bytes& text, Pixel ink, Align side);
GLOAM_IMPORT(void, drawParagraph)(const Area& box, const Bytes& text, Pixel ink, Align side);

} // namespace gloam::js
