#include "core/authoring/exchange/common/xml_tree.h"
#include "core/authoring/exchange/svg.h"
#include "core/authoring/qt/conversions.h"
#include "core/authoring/qt/encoding.h"
#include "tests/support/level_of.h"
#include "tests/support/suite.h"

namespace gloam {

class SvgArtTest : public QObject {
    Q_OBJECT

    /// Two cells of 4 × 2: white, but for a red first pixel.
    static Sprites sheet()
    {
        QImage image(8, 2, QImage::Format_RGB32);
        image.fill(Qt::white);
        image.setPixelColor(0, 0, Qt::red);
        return {{"sheet", {encodePicture(image), Vec2{4, 2}}}};
    }

    static List<XmlElement> all(const XmlElement& element, const std::string& name)
    {
        List<XmlElement> found = element.name == name ? List<XmlElement>{element} : List<XmlElement>();
        for (const XmlElement& child : element.children)
            found += all(child, name);
        return found;
    }

    static XmlElement svgOf(const Level& level, const Warnings& expected = {})
    {
        Warnings warnings;
        XmlElement svg = readXml(levelToSvg(level, warnings));
        [&] { QCOMPARE(warnings, expected); }();
        return svg;
    }

    static QColor firstPixelOf(const XmlElement& image)
    {
        const QByteArray digits = borrowedBytes(image.attribute("href")).split(',').last();
        return QImage::fromData(QByteArray::fromBase64(digits)).pixelColor(0, 0);
    }

private Q_SLOTS:
    void propsArePlacedTintedAndStoredOnce()
    {
        const Prop plain{.at = {10, 20}, .sprite = "sheet", .scale = {2, -1}, .angle = 30};
        const Prop green{.sprite = "sheet", .cell = 1, .color = Color::of(0x00ff00), .order = -1};
        const XmlElement svg = svgOf(test::levelOf({}, {.props = {plain, plain, green}, .sprites = sheet()}));
        const List<XmlElement> images = all(svg, "image");
        QCOMPARE(images.size(), 2);
        QCOMPARE(firstPixelOf(images[0]), QColor(Qt::green));
        QCOMPARE(firstPixelOf(images[1]), QColor(Qt::red));
        QCOMPARE(all(svg, "use").last().attribute("transform"), "scale(1 1) translate(-2 -1)");
        QCOMPARE(all(svg, "g")[2].attribute("transform"), "translate(10 20) rotate(30) scale(2 -1)");
    }

    void textStaysText()
    {
        const List<XmlElement> lines = all(svgOf(test::levelOf({}, {.props = {{.text = "<b>&\nExit"}}})), "text");
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines[0].text, "<b>&");
        QVERIFY(lines[0].children.empty());
    }

    void tilesAreFlippedAboutTheirMiddles()
    {
        QImage cells(3, 1, QImage::Format_RGB32);
        cells.setPixel(0, 0, Tile{2}.pixel());
        cells.setPixel(1, 0, Tile{}.pixel());
        cells.setPixel(2, 0, Tile{1, true}.pixel());
        const TileGrid grid{.cells = encodePicture(cells),
                            .across = {4, 0},
                            .down = {0, 2},
                            .tilesets = {{.sprite = "sheet", .offset = {0, 2}}}};
        const List<XmlElement> tiles =
            all(svgOf(test::levelOf({}, {.props = {{.tiles = grid}}, .sprites = sheet()})), "use");
        QCOMPARE(tiles.size(), 2);
        QCOMPARE(tiles[0].attribute("transform"), "translate(0 0)");
        QCOMPARE(tiles[1].attribute("transform"), "translate(10 1) scale(-1 1) translate(-2 -1)");
    }

    void texturesRepeatAndUnseenShapesAreCounted()
    {
        const Points corner{{0, 0}, {9, 0}, {9, 9}};
        const XmlElement svg =
            svgOf(test::levelOf({.floorTexture = "sheet"}, {.walls = {{.points = corner, .skin = Skin{.hidden = true}}},
                                                            .polygons = {{.points = corner, .skin = Skin{"sheet"}}},
                                                            .sprites = sheet()}),
                  {"left out: walls and polygons that are unseen in play (1)"});
        QCOMPARE(all(svg, "pattern").size(), 1);
        const std::string paint = "url(#" + all(svg, "pattern").first().attribute("id") + ')';
        QCOMPARE(all(svg, "polygon").first().attribute("fill"), paint);
        QCOMPARE(all(svg, "rect").last().attribute("fill"), paint);
        QVERIFY(all(svg, "polyline").isEmpty());
    }
};

GLOAM_SUITE(SvgArtTest)

} // namespace gloam

#include "svg_art_test.moc"
