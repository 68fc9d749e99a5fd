#include "app/game/loop/stage.h"

#include "core/base/translate.h"
#include "core/render/thumbnail.h"

namespace gloam {
namespace {

constexpr double hudColumnWidth = 260;
constexpr double hudStripHeight = 60;
constexpr double buttonRowHeight = 52;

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

Stage::Stage(Size viewSize, Framing framing, const Box& seen)
    : size{std::max<double>(1, viewSize.width), std::max<double>(1, viewSize.height)},
      scale(std::min(size.x / page.width(), size.y / page.height())),
      bounds(Area::around(page.centre(), size / scale)),
      pixels({}, size),
      camera(Camera::centredOn(seen.centre(), scale, sizeOf(pixels)))
{
    if (framing == Framing::Filling)
        camera = cameraFilling(seen, seen.centre(), sizeOf(pixels));
    if (framing == Framing::Backdrop || framing == Framing::Filling)
        return;
    const Area room = bounds.adjusted(0, 0, 0, framing == Framing::HudAndButtons ? -buttonRowHeight : 0);
    buttonRow = {page.left(), room.bottom(), page.width(), buttonRowHeight};

    const Vec2 beside = fittedIn(room.size() - Vec2{hudColumnWidth, 0}, seen.size());
    const Vec2 under = fittedIn(room.size() - Vec2{0, hudStripHeight}, seen.size());
    Area frame;
    if (beside.x > under.x) {
        frame = Area::around(room.centre(), beside);
        frame = frame.translated(std::min(0.0, room.right() - hudColumnWidth - frame.right()), 0);
        hud = {frame.right(), page.top(), hudColumnWidth, std::min(page.bottom(), room.bottom())};
    } else {
        frame = Area::around(room.centre() + Vec2{0, hudStripHeight / 2}, under);
        hud = Area::around({page.centre().x, frame.top() - hudStripHeight / 2},
                           {std::clamp(frame.width(), 1040.0, page.width()), hudStripHeight});
    }
    pixels = inWholePixels(toPixel(frame.topLeft()), frame.size() * scale);
    camera = Camera::fitting(seen, sizeOf(pixels));
}

std::optional<Area> Stage::aside() const
{
    constexpr double gap = 16;
    constexpr double narrowest = 200;
    constexpr double widest = 340;
    const double width = std::min(picture().left() - bounds.left() - 2 * gap, widest);
    if (width < narrowest)
        return {};
    return Area(picture().left() - gap - width, picture().top() + gap, width, picture().height() - 2 * gap);
}

} // namespace gloam
