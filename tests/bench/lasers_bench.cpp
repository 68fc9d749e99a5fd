// Lasers, beside QPainter. The peer gets its lines ready made, and strokes each once in a plain colour.
#include "core/render/renderer.h"
#include "tests/bench/painted_frame.h"
#include "tests/bench/scenes.h"

namespace gloam::bench {
namespace {

/// The colours differ, since Gloam's lasers have a white core and a soft edge.
void requireSameCover(const Image& ours, const Image& theirs)
{
    const auto isLit = [](Pixel pixel) { return std::max({qRed(pixel), qGreen(pixel), qBlue(pixel)}) > 64; };
    double inBoth = 0;
    double inEither = 0;
    for (int y = 0; y < ours.height(); ++y) {
        for (int x = 0; x < ours.width(); ++x) {
            inBoth += isLit(ours.at(x, y)) && isLit(theirs.at(x, y));
            inEither += isLit(ours.at(x, y)) || isLit(theirs.at(x, y));
        }
    }
    require(inBoth > 0.8 * inEither, QString("only %1 of the lit pixels are lit in both").arg(inBoth / inEither));
}

Figures curvyLasers()
{
    constexpr int laserCount = 1000;
    constexpr int nodeCount = 64;
    Barrage barrage({{"lasers", circlingLasers(laserCount, nodeCount, {{200, 200}, {1720, 880}})}}, {}, 1);
    barrage.start("lasers", {}, {});
    while (barrage.tick() < 2 * nodeCount)
        barrage.step({});
    require(barrage.lasers().size() == laserCount && barrage.lasers().front().line.size() >= nodeCount,
            "the lasers are too few or too short");

    const Camera camera{{1920, 1080}};
    Renderer renderer;
    const double ours = secondsOf([&] {
        barrage.step({});
        renderer.draw(barrage, camera);
    });
    const PaintedLasers painted(barrage.lasers());
    QImage theirs(toQt(camera.size), QImage::Format_RGB32);
    const Figures figures{ours, secondsOf([&] {
                              theirs.fill(Qt::black);
                              painted.paint(theirs, camera);
                          })};
    requireSameCover(renderer.draw(barrage, camera), fromQt(theirs));
    return figures;
}

const bool addedLasers = addRows(
    {{"simulate and draw 1,000 curvy lasers of 64 nodes", "QPainter, stroking the same lines", 10, curvyLasers}});

} // namespace
} // namespace gloam::bench
