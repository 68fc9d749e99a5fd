// Whole frames as QPainter draws them, given ready-made sprites, lines and visibility polygons.
#pragma once

#include "core/barrage/barrage.h"
#include "tests/bench/bench.h"
#include "tests/support/painter_reference.h"

namespace gloam::bench {

inline void requireAlike(const Image& ours, const QImage& theirs, double tolerance)
{
    const double mean = test::differenceOf(toQt(ours), theirs).mean;
    require(mean < tolerance, QString("the pictures differ by %1 of 255 on average").arg(mean));
}

/// Each is one stroke in a plain colour.
class PaintedLasers {
public:
    explicit PaintedLasers(std::span<const Laser> lasers)
    {
        for (const Laser& laser : lasers) {
            const QColor color(laser.look.red, laser.look.green, laser.look.blue);
            QPolygonF line;
            for (const Vec2 node : laser.line)
                line.append(toQt(node));
            m_strokes.emplace_back(QPen(color, 4 * laser.radius, Qt::SolidLine, Qt::RoundCap), line);
        }
    }

    void paint(QImage& image, const Camera& camera) const
    {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(test::transformFor(camera));
        for (const auto& [pen, line] : m_strokes) {
            painter.setPen(pen);
            painter.drawPolyline(line);
        }
    }

private:
    std::vector<std::pair<QPen, QPolygonF>> m_strokes;
};

/// The lights, floor, plain walls, lasers and bullets of a World. It refers to the World's level.
class PaintedFrame {
public:
    PaintedFrame(const World& world, const Camera& camera)
        : m_level(world.level()),
          m_camera(camera),
          m_lights(world),
          m_lasers(world.barrage().lasers()),
          m_bullets(world.barrage().bullets(), camera),
          m_image(toQt(camera.size), QImage::Format_RGB32)
    {
    }

    void paint()
    {
        m_lights.paint(m_image, m_camera);
        paintFloorAndWalls();
        m_lasers.paint(m_image, m_camera);
        m_bullets.paint(m_image);
    }
    const QImage& image() const { return m_image; }

private:
    void paintFloorAndWalls()
    {
        QPainter painter(&m_image);
        painter.setCompositionMode(QPainter::CompositionMode_Multiply);
        painter.fillRect(m_image.rect(), toQt(m_level.floor));
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(test::transformFor(m_camera));
        painter.setPen(QPen(toQt(Wall().color), Wall().width, Qt::SolidLine, Qt::RoundCap));
        QList<QLineF> lines;
        for (const Wall& wall : m_level.walls) {
            for (std::ptrdiff_t index = 1; index < wall.points.size(); ++index)
                lines.append({toQt(wall.points[index - 1]), toQt(wall.points[index])});
        }
        painter.drawLines(lines);
    }

    const Level& m_level;
    Camera m_camera;
    test::PaintedLights m_lights;
    PaintedLasers m_lasers;
    test::PaintedBullets m_bullets;
    QImage m_image;
};

} // namespace gloam::bench
