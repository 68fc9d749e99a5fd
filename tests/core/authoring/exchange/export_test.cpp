#include "core/authoring/exchange/common/xml_tree.h"
#include "core/authoring/exchange/export.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class ExportTest : public QObject {
    Q_OBJECT

    static Image drawDot(const Level&, Lighting lighting)
    {
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(lighting == Lighting::Lit ? Qt::yellow : Qt::gray);
        return fromQt(image);
    }

private Q_SLOTS:
    void eachListedFormatIsWrittenWhateverTheLetterCase()
    {
        const Folder folder;
        for (const ExportFormat& format : exportFormats()) {
            for (const std::string& extension : format.extensions) {
                const std::string path = folder / ("out." + fromQt(toQt(extension).toUpper()));
                exportLevel({.size = {64, 64}}, path, drawDot);
                QVERIFY(!readFile(path).empty());
            }
        }
        QCOMPARE(QImage(toQt(folder / "out.PNG")).pixelColor(0, 0), QColor(Qt::yellow));
    }

    void anUnknownExtensionIsRefusedWithTheKnownOnes()
    {
        const Folder folder;
        const std::string path = folder.write("map.tmx", "precious");
        VERIFY_CONTAINS(errorFrom([&] { exportLevel({}, path, drawDot); }),
                        "map.tmx: the name must end in one of: .json, .tmj");
        QCOMPARE(readFile(path), "precious");
    }

    void svgHoldsTheShapesAndKeepsMarkupInNamesAsText()
    {
        const Folder folder;
        const Level level =
            opened(
                levelWith("'walls': [{'name': '<script>&', 'points': [[0, 200], [400, 200.5]]}], 'patterns': {'p': {}},"
                          "'lights': [{'at': [200, 100], 'radius': 900}]"))
                .level;
        QCOMPARE(exportLevel(level, folder / "out.svg", {}), Warnings{"left out: Patterns (1)"});
        const XmlElement svg = readXml(readFile(folder / "out.svg"));
        const auto group = [&](const char* id) {
            return *std::ranges::find(svg.children, id, [](const XmlElement& each) { return each.attribute("id"); });
        };
        QCOMPARE(group("walls").child("polyline")->attribute("points"), "0,200 400,200.5");
        QCOMPARE(group("walls").child("polyline")->child("title")->text, "<script>&");
        const std::string lit = group("lights").child("polygon")->attribute("points");
        QVERIFY2(contains(lit, "400,200.5") && !contains(lit, "400,400"), lit.c_str());
    }

    void svgShowsZonesAndPaths()
    {
        const Folder folder;
        const Level level =
            opened(
                levelWith("'zones': [{'points': [[0, 0], [20, 0], [20, 20]], 'path': [[90, 10]], 'when': 'tick > 9'}]"))
                .level;
        QCOMPARE(exportLevel(level, folder / "out.svg", {}), Warnings{"left out: the conditions of objects (1)"});
        const std::string svg = readFile(folder / "out.svg");
        VERIFY_CONTAINS(svg, quoted("<polygon points='0,0 20,0 20,20'"));
        VERIFY_CONTAINS(svg, quoted("<polyline points='10,10 90,10 10,10'"));
    }

    void svgLeavesOutHiddenZonesAndSaysWhatItLoses()
    {
        const Folder folder;
        const Level level =
            opened(levelWith("'zones': [{'points': [[0, 0], [20, 0], [20, 20]], 'sets': 'gate', 'text': 'Go'},"
                             "{'points': [[0, 0], [77, 0], [77, 77]], 'hidden': true, 'teleport': [77, 5]}],"
                             "'walls': [{'points': [[0, 9], [9, 9]], 'hurts': true}]"))
                .level;
        const std::string warnings = joined(exportLevel(level, folder / "out.svg", {}), "; ");
        VERIFY_CONTAINS(warnings, "hidden zones (1)");
        VERIFY_CONTAINS(warnings, "Wall › Hurts (1)");
        const std::string svg = readFile(folder / "out.svg");
        VERIFY_CONTAINS(svg, "<title>gate · Go</title>");
        QVERIFY(!contains(svg, "77,"));
    }

    void anyLevelGivesWellFormedSvg()
    {
        const Folder folder;
        for (int seed = 0; seed < 20; ++seed) {
            exportLevel(RandomLevel::of(seed), folder / "out.svg", {});
            QCOMPARE(readXml(readFile(folder / "out.svg")).name, "svg");
        }
    }

    void svgPutsTheBackdropInItsRegion()
    {
        const Folder folder;
        const Level level{.backdrop = Picture("P1 2 1 0 1\n"), .backdropRegion = {{10, 20}, {110, 70}}};
        QCOMPARE(exportLevel(level, folder / "out.svg", {}), Warnings());
        const XmlElement svg = readXml(readFile(folder / "out.svg"));
        Strings place;
        for (const char* name : {"x", "y", "width", "height"})
            place.append(svg.child("image")->attribute(name));
        QCOMPARE(joined(place, " "), "10 20 100 50");
    }
};

GLOAM_SUITE(ExportTest)

} // namespace gloam

#include "export_test.moc"
