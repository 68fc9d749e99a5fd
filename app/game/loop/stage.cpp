#include "app/play/stage.h"

#include "editor/canvas/level_picture.h"

namespace gloam {
namespace {

constexpr double hudColumnWidth = 260;
constexpr double hudStripHeight = 60;
constexpr double buttonRowHeight = 52;

QRectF centredRect(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

} // namespace

Stage::Stage(QSize viewSize, Framing framing, const Box& seen)
    : size(viewSize.expandedTo({1, 1})),
      scale(std::min(size.width() / page.width(), size.height() / page.height())),
      bounds(centredRect(page.center(), QSizeF(size) / scale)),
      pixels({}, size),
      camera(Camera::centredOn(seen.centre(), scale, size))
{
    if (framing == Framing::Filling)
        camera = cameraFilling(seen, seen.centre(), size);
    if (framing == Framing::Backdrop || framing == Framing::Filling)
        return;
    const QRectF room = bounds.adjusted(0, 0, 0, framing == Framing::HudAndButtons ? -buttonRowHeight : 0);
    buttonRow = {page.left(), room.bottom(), page.width(), buttonRowHeight};

    const QSizeF shape = toQt(seen).size();
    const QSizeF beside = shape.scaled(room.width() - hudColumnWidth, room.height(), Qt::KeepAspectRatio);
    const QSizeF under = shape.scaled(room.width(), room.height() - hudStripHeight, Qt::KeepAspectRatio);
    QRectF frame;
    if (beside.width() > under.width()) {
        frame = centredRect(room.center(), beside);
        frame.moveRight(std::min(frame.right(), room.right() - hudColumnWidth));
        hud = {frame.right(), page.top(), hudColumnWidth, std::min(page.bottom(), room.bottom())};
    } else {
        frame = centredRect(room.center() + QPointF(0, hudStripHeight / 2), under);
        hud = centredRect({page.center().x(), frame.top() - hudStripHeight / 2},
                          {std::clamp(frame.width(), 1040.0, page.width()), hudStripHeight});
    }
    pixels = unitsToPixels().mapRect(frame).toRect();
    pixels.setSize(pixels.size().expandedTo({1, 1}));
    camera = Camera::fitting(seen, pixels.size());
}

Vec2 Stage::toLevel(QPointF units) const
{
    return camera.toLevel(fromQt(unitsToPixels().map(units) - pixels.topLeft()));
}

QTransform Stage::unitsToPixels() const
{
    return QTransform::fromScale(scale, scale).translate(-bounds.left(), -bounds.top());
}

QRectF Stage::picture() const
{
    return {toUnits(pixels.topLeft()), QSizeF(pixels.size()) / scale};
}

} // namespace gloam
