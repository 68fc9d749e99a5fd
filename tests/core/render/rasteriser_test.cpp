#include "core/pattern/bullet_style.h"
#include "core/render/art/artist.h"
#include "core/render/art/colors.h"
#include "tests/core/render/pictures.h"
#include "tests/support/suite.h"

#include <QPainterPath>

#include <numbers>

namespace gloam::test {

class RasteriserTest : public QObject {
    Q_OBJECT

    static QBrush brushOf(const Paint& paint)
    {
        QGradient gradient = QLinearGradient(toQt(paint.from), toQt(paint.to));
        if (paint.isRadial)
            gradient = QRadialGradient(toQt(paint.from), distance(paint.from, paint.to));
        for (const Paint::Stop& stop : paint.stops)
            gradient.setColorAt(stop.at, QColor::fromRgba(qUnpremultiply(stop.color)));
        return gradient;
    }

    /// QPainter's curves and thin pens are rough, so it makes each outline at a hundred times the size.
    static QImage paintedByQt(const Drawing& drawing, Size size)
    {
        QImage image(toQt(size), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const PaintedPath& part : drawing) {
            QPainterPath large;
            for (const Contour& contour : resized(part.path, 100)) {
                large.moveTo(toQt(contour[0]));
                for (std::size_t index = 1; index < contour.size(); index += 3)
                    large.cubicTo(toQt(contour[index]), toQt(contour[index + 1]), toQt(contour[index + 2]));
            }
            const QPen pen(Qt::black, part.strokeWidth * 100, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
            if (part.strokeWidth > 0)
                large = QPainterPathStroker(pen).createStroke(large);
            QPainterPath outline;
            for (const QPolygonF& ring : large.simplified().toSubpathPolygons())
                outline.addPolygon(QTransform::fromScale(0.01, 0.01).map(ring));
            painter.fillPath(outline, brushOf(part.paint));
        }
        return image;
    }

    static std::vector<Figure> everyFigure()
    {
        using enum Motif;
        std::vector<Figure> figures{
            {HitPoint}, {GrazeRing}, {Ship, 0}, {Ship, bankSteps}, {.motif = Boss, .opacity = 119}};
        for (std::uint8_t style = 0; style < bulletStyleCount; ++style)
            figures.insert(figures.end(), {{Bullet, style}, {Warning, style}});
        for (std::uint8_t emblem = 0; emblem <= emblemCount; ++emblem)
            figures.insert(figures.end(), {{Key, 4, emblem}, {Lock, 0, emblem}});
        for (const Motif motif : {Pawn, Exit, Health, Bonus})
            figures.insert(figures.end(), {{motif, 3}, {motif, 8}});
        for (const Motif motif : {Emitter, Flyer, Diver, Turret, Boss})
            figures.insert(figures.end(), {{motif, 0}, {motif, 1}});
        return figures;
    }

    static double areaCoveredBy(const Path& path, double strokeWidth)
    {
        const Image image = rasterised({{moved(path, {70.3, 70.6}), whitePixel, strokeWidth}}, {140, 140});
        double area = 0;
        for (int pixel = 0; pixel < 140 * 140; ++pixel)
            area += alphaOf(image.at(pixel % 140, pixel / 140)) / 255.0;
        return area;
    }

private Q_SLOTS:
    void everyFigureMatchesQPainter()
    {
        for (Figure figure : everyFigure()) {
            for (const float radius : {3.0f, 11.0f, 45.0f}) {
                figure.radius = radius;
                const int side = int(2 * radius * figureExtent) + 2;
                const Drawing drawing = drawingOf(figure, 0xff40a0f0, {side / 2.0 + 0.3, side / 2.0 - 0.2}, 25);
                const Difference difference =
                    differenceOf(toQt(rasterised(drawing, {side, side})), paintedByQt(drawing, {side, side}));
                // The worst is the one pixel inside a stroke's corner, where the overlap counts twice.
                QVERIFY2(difference.mean < 1.2 && difference.worst <= 85,
                         qPrintable(QString("motif %1, radius %2: %3, %4")
                                        .arg(int(figure.motif))
                                        .arg(radius)
                                        .arg(difference.mean)
                                        .arg(difference.worst)));
            }
        }
    }

    void fillsAndStrokesCoverTheirExactAreas()
    {
        using std::numbers::pi;
        const auto isNear = [](double area, double exact) { return std::abs(area / exact - 1) < 0.005; };
        QVERIFY(isNear(areaCoveredBy(disc(50), 0), pi * 50 * 50));
        QVERIFY(isNear(areaCoveredBy(disc(50), 7), 2 * pi * 50 * 7));
        QVERIFY(isNear(areaCoveredBy(polyline({{-30, -40}, {30, 40}}), 20), 100 * 20 + pi * 10 * 10));
        QVERIFY(isNear(areaCoveredBy(polygon({{-40, -40}, {40, -40}, {40, 40}, {-40, 40}}), 20),
                       100 * 100 - 60 * 60 - (4 - pi) * 10 * 10));
    }
};

GLOAM_SUITE(RasteriserTest)

} // namespace gloam::test

#include "rasteriser_test.moc"
