// A sprite's cells as Qt's images and icons, for lists and overlays.
#pragma once

#include "core/level/sprite.h"

#include <QIcon>
#include <QImage>

class QPainter;

namespace gloam {

/// Null if the picture is damaged, or there is no memory to decode it.
QImage imageOf(const Picture& picture);

/// Where that cell lies in the sprite's picture.
QRect cellRectOf(const Sprite& sprite, int cell);

/// Draws that cell with its top left corner at 0, 0 and one unit to each of its pixels.
void paintCell(QPainter& painter, const Sprite& sprite, int cell);

/// Its first frame. The picture is decoded only when the icon shows.
QIcon iconOf(const Sprite& sprite);

} // namespace gloam
