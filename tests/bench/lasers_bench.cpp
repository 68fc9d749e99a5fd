// Lasers, beside QPainter. The peer gets its lines ready made, and strokes each once in a plain colour.
#include "core/barrage/barrage.h"
#include "core/render/renderer.h"
#include "tests/bench/bench.h"

#include <QPainter>

namespace gloam::bench {
namespace {

constexpr Size fullHd{1920, 1080};
constexpr int laserCount = 1000;
constexpr int nodeCount = 64;
constexpr double laserSpeed = 3;
constexpr double laserRadius = 3;

/// Lasers that circle for good, strewn over the picture.
Barrage circlingLasers()
{
    const Step turn{.kind = StepKind::Turn, .angle = {"random(1.5, 2.5)"}, .perTick = true};
    const Step fire{.angle = {"360 * rand"},
                    .speed = Expression::of(laserSpeed),
                    .x = {"random(200, 1720)"},
                    .y = {"random(200, 880)"},
                    .hue = {"360 * rand"},
                    .radius = Expression::of(laserRadius),
                    .lifetime = {"1000000"},
                    .laser = LaserKind::Curvy,
                    .length = Expression::of(laserSpeed * (nodeCount - 1)),
                    .steps = {turn}};
    Patterns patterns;
    patterns["lasers"] = {.steps = {{.kind = StepKind::Repeat, .times = Expression::of(laserCount), .steps = {fire}}}};
    Barrage barrage(patterns, {}, 1);
    barrage.start("lasers", {}, {});
    for (int tick = 0; tick < 2 * nodeCount; ++tick)
        barrage.step({});
    return barrage;
}

Figures curvyLasers()
{
    Barrage barrage = circlingLasers();
    const std::vector<Laser> lasers(barrage.lasers().begin(), barrage.lasers().end());
    require(lasers.size() == laserCount && lasers.front().line.size() >= nodeCount,
            "the lasers are too few or too short");
    QList<QPolygonF> lines;
    for (const Laser& laser : lasers) {
        QPolygonF& line = lines.emplace_back();
        for (const Vec2 node : laser.line)
            line.append({node.x, node.y});
    }

    Renderer renderer;
    QImage theirs(toQt(fullHd), QImage::Format_RGB32);
    return {secondsOf([&] {
                barrage.step({});
                renderer.draw(barrage, {fullHd});
            }),
            secondsOf([&] {
                theirs.fill(Qt::black);
                QPainter painter(&theirs);
                painter.setRenderHint(QPainter::Antialiasing);
                for (int index = 0; index < laserCount; ++index) {
                    const BulletLook look = lasers[index].look;
                    painter.setPen(
                        QPen(QColor(look.red, look.green, look.blue), 4 * laserRadius, Qt::SolidLine, Qt::RoundCap));
                    painter.drawPolyline(lines[index]);
                }
            })};
}

const bool addedLasers = addRows(
    {{"simulate and draw 1,000 curvy lasers of 64 nodes", "QPainter, stroking the same lines", 10, curvyLasers}});

} // namespace
} // namespace gloam::bench
