#include "app/game/loop/stage.h"

#include "core/base/translate.h"
#include "core/render/thumbnail.h"

namespace gloam {
namespace {

constexpr double buttonRowHeight = 52;
constexpr double roomForThumbs = 170;

double scaleFor(Vec2 size, double leastScale)
{
    const double ofFullPage = std::min(size.x / Stage::fullPage.x, size.y / Stage::fullPage.y);
    const double ofSmallestPage = std::min(std::min(size.x, size.y) / 400, std::max(size.x, size.y) / 700);
    return std::max(ofFullPage, std::min(leastScale, ofSmallestPage));
}

Area pageIn(Vec2 room)
{
    const bool isUpright = room.x < Stage::fullPage.x - 1 && room.y > room.x;
    return {0, 0, std::min(room.x, Stage::fullPage.x), isUpright ? room.y : std::min(room.y, Stage::fullPage.y)};
}

/// The largest size with the proportions of `shape` that fits in `room`.
Vec2 fittedIn(Vec2 room, Vec2 shape)
{
    const double width = room.y * shape.x / shape.y;
    return width <= room.x ? Vec2{width, room.y} : Vec2{room.x, room.x * shape.y / shape.x};
}

/// Rounds so that both corners and the size stay near. It is at least a pixel each way.
Area inWholePixels(Vec2 topLeft, Vec2 size)
{
    const Vec2 corner{std::round(topLeft.x), std::round(topLeft.y)};
    const Vec2 wanted = size + (topLeft - corner) / 2;
    return {corner, {std::max(1.0, std::round(wanted.x)), std::max(1.0, std::round(wanted.y))}};
}

Size sizeOf(const Area& pixels)
{
    return {int(pixels.width()), int(pixels.height())};
}

} // namespace

Stage::Stage(Size viewSize, Framing framing, const Box& seen, double leastScale, double scroll)
    : size{std::max<double>(1, viewSize.width), std::max<double>(1, viewSize.height)},
      scale(scaleFor(size, leastScale)),
      page(pageIn(size / scale)),
      bounds(Area::around(page.centre(), size / scale)),
      pixels({}, size)
{
    if (framing == Framing::Backdrop) {
        const double zoom = scale * fittedIn(masthead().size(), seen.size()).x / seen.size().x;
        camera = {sizeOf(pixels), seen.centre() - toPixel(masthead().centre()) / zoom, zoom};
    } else if (framing == Framing::Filling) {
        camera = cameraFilling(seen, seen.centre(), sizeOf(pixels));
    } else {
        frame(seen, framing == Framing::HudAndButtons);
    }
    bounds = bounds.translated(0, scroll);
}

void Stage::frame(const Box& seen, bool hasButtons)
{
    const double columnWidth = isCompact() ? 190 : 260;
    const double stripHeight = isNarrow() ? 116 : 60;
    const double buttonsHeight = hasButtons ? buttonRowHeight * (isNarrow() ? 2 : 1) : 0;
    const Area room = bounds.adjusted(0, 0, 0, -buttonsHeight);
    buttonRow = {0, bounds.bottom() - buttonRowHeight, page.width(), buttonRowHeight};

    const Vec2 beside = fittedIn(room.size() - Vec2{columnWidth, 0}, seen.size());
    const Vec2 under = fittedIn(room.size() - Vec2{0, stripHeight}, seen.size());
    Area shown;
    if (beside.x > under.x) {
        shown = Area::around(room.centre(), beside);
        shown = shown.translated(std::min(0.0, room.right() - columnWidth - shown.right()), 0);
        hud = {shown.right(), 0, columnWidth, std::min(page.bottom(), room.bottom())};
    } else {
        shown = Area::around(room.centre() + Vec2{0, stripHeight / 2}, under);
        if (page.height() > page.width() && !hasButtons) // the rest is for the thumbs
            shown = {{shown.left(), stripHeight}, under};
        hud = Area::around({page.centre().x, shown.top() - stripHeight / 2},
                           {std::min(std::max(shown.width(), 1040.0), page.width()), stripHeight});
    }
    pixels = inWholePixels(toPixel(shown.topLeft()), shown.size() * scale);
    camera = Camera::fitting(seen, sizeOf(pixels));
}

std::optional<Area> Stage::aside() const
{
    constexpr double gap = 16;
    constexpr double narrowest = 200;
    constexpr double lowest = 100;
    constexpr double widest = 340;
    const double width = std::min(picture().left() - bounds.left() - 2 * gap, widest);
    if (width >= narrowest)
        return Area(picture().left() - gap - width, picture().top() + gap, width, picture().height() - 2 * gap);
    const double height = page.bottom() - roomForThumbs - picture().bottom() - gap;
    if (height >= lowest)
        return Area(gap, picture().bottom() + gap, page.width() - 2 * gap, height);
    return {};
}

Area Stage::masthead() const
{
    const double width = std::min(708.0, page.width() - 64);
    if (isLow())
        return Area::around({page.centre().x, page.height() * 0.17}, {width, page.height() * 0.19});
    return Area::around({page.centre().x, page.height() * 0.225}, {width, isNarrow() ? 110.0 : 132.0});
}

} // namespace gloam
