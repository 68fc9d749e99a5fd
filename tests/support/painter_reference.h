// What the renderer draws, drawn by QPainter: the reference in tests, and the peer in benchmarks.
#pragma once

#include "core/authoring/qt/conversions.h"
#include "core/barrage/bullets.h"
#include "core/render/art/figure.h"
#include "core/render/raster/rasteriser.h"
#include "core/sim/world.h"

#include <QPainter>

#include <bit>
#include <map>
#include <tuple>

namespace gloam::test {

/// How far apart the channels of two images of one size are, in steps of 1/255.
struct Difference {
    double mean = 0;
    int worst = 0;
};

inline Difference differenceOf(const QImage& first, const QImage& second)
{
    Difference difference;
    for (int y = 0; y < first.height(); ++y) {
        const uchar* a = first.constScanLine(y);
        const uchar* b = second.constScanLine(y);
        for (int byte = 0; byte < 4 * first.width(); ++byte) {
            difference.mean += std::abs(a[byte] - b[byte]);
            difference.worst = std::max(difference.worst, std::abs(a[byte] - b[byte]));
        }
    }
    difference.mean /= 3.0 * first.width() * first.height();
    return difference;
}

/// From the level to the image.
inline QTransform transformFor(const Camera& camera)
{
    return QTransform::fromScale(camera.scale, camera.scale).translate(-camera.origin.x, -camera.origin.y);
}

/// A World's plain point lights. What they reach is worked out beforehand.
class PaintedLights {
public:
    explicit PaintedLights(const World& world) : m_ambient(toQt(world.level().ambient))
    {
        for (const Light& light : world.level().lights) {
            QRadialGradient gradient(toQt(light.at), light.radius);
            for (int stop = 0; stop <= 32; ++stop) {
                const double t = stop / 32.0;
                QColor color = toQt(light.color);
                color.setAlphaF(float(light.intensity * (1 - t * t * (3 - 2 * t))));
                gradient.setColorAt(t, color);
            }
            QPolygonF reach;
            for (const Vec2 point : cutToDisc(world.walls().visibility(light.at, light.radius), light.at, light.radius))
                reach.append(toQt(point));
            m_lights.emplace_back(gradient, reach);
        }
    }

    void paint(QImage& image, const Camera& camera) const
    {
        image.fill(m_ambient);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setCompositionMode(QPainter::CompositionMode_Plus);
        painter.setTransform(transformFor(camera));
        painter.setPen(Qt::NoPen);
        for (const auto& [brush, reach] : m_lights) {
            painter.setBrush(brush);
            painter.drawPolygon(reach);
        }
    }

private:
    QColor m_ambient;
    std::vector<std::pair<QBrush, QPolygonF>> m_lights;
};

/// Bullets as images that are made and chosen beforehand, so that painting is one plain drawImage() for each.
class PaintedBullets {
public:
    PaintedBullets(const Bullets& bullets, const Camera& camera)
    {
        for (int index = 0; index < bullets.size(); ++index) {
            const BulletLook look = bullets.look[index];
            if (look.isUnseen)
                continue;
            const int phases = isDirectional(look.style) ? 2 : 4;
            const Vec2 centre = camera.toImage(bullets.at(index));
            const QPoint pixel(int(std::floor(centre.x)), int(std::floor(centre.y)));
            const auto within = [phases](double part) { return (std::floor(part * phases) + 0.5) / phases; };
            const double degrees = isDirectional(look.style) ? std::round(bullets.facing[index] / 5.625) * 5.625 : 0;
            const QImage& image = imageOf(look, float(bullets.radius[index] * camera.scale),
                                          {within(centre.x - pixel.x()), within(centre.y - pixel.y())}, degrees);
            m_placed.emplace_back(pixel + image.offset(), &image);
        }
    }

    void paint(QImage& image) const
    {
        QPainter painter(&image);
        for (const auto& [corner, sprite] : m_placed)
            painter.drawImage(corner, *sprite);
    }

private:
    /// Cropped to what shows, with its offset() counted from the centre's pixel.
    const QImage& imageOf(BulletLook look, float radius, Vec2 within, double degrees)
    {
        QImage& image = m_images[{std::bit_cast<std::uint32_t>(look), radius, within.x, within.y, degrees}];
        if (!image.isNull())
            return image;
        const int reach = int(radius * figureExtent) + 2;
        const Drawing drawing = drawingOf(bulletFigure(look, radius), pixelOf(look.red, look.green, look.blue),
                                          Vec2{double(reach), double(reach)} + within, degrees);
        const Image whole = rasterised(drawing, {2 * reach, 2 * reach});
        const Rect shown = paintedPart(whole);
        image = toQt(whole).copy(shown.left, shown.top, shown.width(), shown.height());
        image.setOffset({shown.left - reach, shown.top - reach});
        return image;
    }

    std::map<std::tuple<std::uint32_t, float, double, double, double>, QImage> m_images;
    std::vector<std::pair<QPoint, const QImage*>> m_placed;
};

} // namespace gloam::test
