// All that the game asks of its platform, besides what the core does. The hosts are app/desktop and app/web.
#pragma once

#include "app/game/host/area.h"
#include "core/base/image.h"
#include "core/base/palette.h"
#include "core/base/text.h"

namespace gloam {

struct Level;

/// A colour that may let through what lies under it.
struct Ink {
    constexpr Ink(Color color, int alpha = 255) : color(color), alpha(alpha) {}

    Color color;
    int alpha;
};

constexpr Ink noInk(Color(), 0);

enum class Weight { Light = 300, Normal = 400, Medium = 500, DemiBold = 600 };
enum class Align { Left, Centre, Right };

struct Lettering {
    int size = 18;
    Weight weight = Weight::Normal;
    Color color = palette::text;
    bool isCapitals = false; // and a ninth of the size apart

    constexpr Lettering in(Color other) const { return {size, weight, other, isCapitals}; }
};

/// Draws one frame, in device pixels until zoomTo(). Text is plain.
class Painter {
public:
    static constexpr double rimWidth = 1.5;

    virtual ~Painter() = default;

    /// From here on `origin` is at the top left corner, a unit is `scale` device pixels, and edges are smooth.
    virtual void zoomTo(Vec2 origin, double scale) = 0;
    virtual void setOpacity(double opacity) = 0;

    virtual void fill(const Area& box, Ink ink) = 0;
    virtual void drawPlate(const Area& box, Ink fill, Ink rim = noInk, double radius = 8) = 0;
    virtual void drawPolygon(const Points& corners, Color fill, Color rim) = 0;
    /// With round ends and corners.
    virtual void drawPolyline(const Points& points, Color color, double width, bool isDashed = false) = 0;
    /// One line, centred from top to bottom. It is not cut off.
    virtual void drawText(const Area& box, const std::string& text, const Lettering& style, Align side) = 0;
    /// Wrapped, from the top of `box`.
    virtual void drawParagraph(const Area& box, const std::string& text, const Lettering& style,
                               Align side = Align::Left) = 0;
    /// With no smoothing.
    virtual void drawPixels(const Area& box, const Image& image) = 0;
    /// Smoothly scaled. Its pixels never change, so the result may be kept.
    virtual void drawPicture(const Area& box, const Image& picture) = 0;
};

namespace host {

class Speaker;

/// Shows a GameLoop, and delivers its input.
class View {
public:
    virtual ~View() = default;

    /// In device pixels.
    virtual Size pixelSize() const = 0;
    /// Device pixels to one of those that text and fingers are measured in.
    virtual double pixelRatio() const = 0;
    /// The screen has changed, and frames must be drawn again if they had stopped.
    virtual void refresh() = 0;
    virtual Speaker& speaker() = 0;
    /// Where a gamepad's right stick points, while one is pushed.
    virtual std::optional<Vec2> stickAim() const = 0;
    /// It is not needed until it moves.
    virtual void hidePointer() = 0;
};

/// Levels in files of their own, which the player can reach besides those of the game.
class Shelf {
public:
    virtual ~Shelf() = default;

    /// Those that come with the program and are no part of its game.
    virtual Strings extras() const = 0;
    /// Those that the user has worked on lately.
    virtual Strings recentLevels() const = 0;
    /// Lets the user choose a file, whose absolute path then goes to Game::showLevel().
    virtual void chooseLevel() = 0;

    /// From any kind of file that the host reads, on any thread. Throws an Error that names the file.
    virtual Level open(const std::string& path) const = 0;
    /// Whether the file is a whole game, as a recent one may be. Likewise.
    virtual bool holdsGame(const std::string& path) const = 0;
    /// It only has to differ once the file has changed.
    virtual std::int64_t modifiedTime(const std::string& path) const = 0;
    /// With the system's own separators.
    virtual std::string shownPath(const std::string& path) const = 0;
};

/// What lies round the view of a Game. The game leaves out of its menus whatever the host lacks.
class Window {
public:
    virtual ~Window() = default;

    /// Lets the user keep a replay as a file, for which `name` is proposed.
    virtual void offerReplay(const std::string& name, const std::string& bytes) = 0;
    /// Lets the user choose a file, which then goes to Game::watchFile().
    virtual void chooseReplay() = 0;

    /// If so, the host follows Settings::fullScreen.
    virtual bool canFillScreen() const { return false; }
    virtual bool canQuit() const { return false; }
    virtual void quit() {}
    /// Null if there is only the game.
    virtual Shelf* shelf() { return nullptr; }
    /// Whether other games come with this one. showMoreGames() then sets a screen that leads to them.
    virtual bool hasMoreGames() const { return false; }
    virtual void showMoreGames() {}
};

double widthOf(const std::string& text, const Lettering& style);
/// Of a paragraph that is wrapped to `width`.
double heightOf(const std::string& text, const Lettering& style, double width);
/// Cut short with an ellipsis, if it is wider than that.
std::string elided(const std::string& text, const Lettering& style, double width);

// A key's name and scan code are as in PhysicalKey.
/// What is printed on the key, or else its name in the user's language. Empty if neither is known.
std::string keyLabel(const std::string& name, int scanCode);
/// Of the key on which a US keyboard has `letter`.
int scanCodeOf(char letter);

/// As in ISO 8601.
std::string today();
/// Such a date as the user's locale writes it in short.
std::string localDate(const std::string& date);
/// For what has nobody to be told to.
void log(const std::string& message);

// Settings, scores and kept replays go through these, and through readTextFile() and saveFile().
bool fileExists(const std::string& path);
/// Makes the folders that the file lies in. A failure shows when it is saved.
void makeFolderFor(const std::string& path);
/// Returns whether it could.
bool renameFile(const std::string& path, const std::string& newPath);
/// Keeps every other Gloam from the file while the result lives. Throws an Error if one does not let go.
[[nodiscard]] std::shared_ptr<void> lockFile(const std::string& path);

} // namespace host
} // namespace gloam
