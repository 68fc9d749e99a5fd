// Shorthands for the renderer's tests.
#pragma once

#include "core/authoring/qt/encoding.h"
#include "core/render/renderer.h"
#include "tests/support/painter_reference.h"
#include "tests/support/scenes.h"

namespace gloam::test {

/// A white floor in the dark, so that a pixel shows the light that falls on it.
inline Scene darkScene(Vec2 size = {400, 200})
{
    Scene scene(size);
    scene.ambient = fromQt(Qt::black);
    scene.floor = fromQt(Qt::white);
    scene.rules.laser = BeamAim::Off;
    return scene;
}

inline QImage pictureOf(const World& world, const RenderOptions& options = {})
{
    return toQt(Renderer().draw(world, arenaCamera(world.level().size), options));
}

inline QImage lightMapOf(const Scene& scene)
{
    return toQt(drawArena(scene.start(), 1, Shading::LightMap));
}

inline int brightnessOf(const QImage& image, Vec2 at)
{
    return image.pixelColor(int(at.x), int(at.y)).value();
}

/// The box round the pixels that differ from the top left one.
inline QRect drawnPart(const QImage& image)
{
    QRect part;
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            if (row[x] != *reinterpret_cast<const QRgb*>(image.constBits()))
                part |= QRect(x, y, 1, 1);
        }
    }
    return part;
}

/// Whether two images would still look different to someone who sees no colour.
inline bool differInShape(const QImage& first, const QImage& second)
{
    const auto brightPart = [](const QImage& image) {
        QImage bright(image.size(), QImage::Format_RGB32);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                bright.setPixelColor(x, y, image.pixelColor(x, y).value() > 128 ? Qt::white : Qt::black);
        }
        return bright;
    };
    constexpr int leastPixels = 6;
    return differenceOf(brightPart(first), brightPart(second)).mean * first.width() * first.height() >=
           255 * leastPixels;
}

/// An image whose left half has one colour and whose right half another.
inline QImage halves(QSize size, const QColor& left, const QColor& right)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(right);
    QPainter(&image).fillRect(0, 0, size.width() / 2, size.height(), left);
    return image;
}

} // namespace gloam::test
