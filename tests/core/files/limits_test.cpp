#include "core/authoring/exchange/open_level.h"
#include "core/base/limits.h"
#include "core/files/base64.h"
#include "core/level/indexing.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QFile>

namespace gloam {

using namespace test;

class LimitsTest : public QObject {
    Q_OBJECT

    static std::string refusal(const std::string& bytes)
    {
        return errorFrom([&] { opened(bytes); });
    }

private Q_SLOTS:
    void aFileOverTheLimitIsRefusedUnread()
    {
        const Folder folder;
        QVERIFY(QFile::resize(toQt(folder.write("huge.json", {})), limits::fileBytes + 1));
        VERIFY_CONTAINS(errorFrom([&] { openLevel(folder / "huge.json"); }), "limit of 256 MiB");
    }

    void arenaSide()
    {
        QCOMPARE(opened(replaced(levelWith("'name': ''"), "400", "65536")).level.size, (Vec2{65536, 65536}));
        VERIFY_CONTAINS(refusal(replaced(levelWith("'name': ''"), "400]", "65537]")), "size: must be from 1 to 65536");
    }

    void segments()
    {
        const auto chainOf = [](int segments) {
            return levelWith("'walls': [{'points': [" + repeated("[0,0],", segments) + "[1,1]]}]");
        };
        QCOMPARE(segmentCount(opened(chainOf(limits::segments)).level), limits::segments);
        VERIFY_CONTAINS(refusal(chainOf(limits::segments + 1)), "the limit is 1000000");
        VERIFY_CONTAINS(refusal(chainOf(5 * limits::segments + 1)), "the limit on segments is 1000000");
    }

    void moreListsThanCanBeReadAreNotSaved()
    {
        Level level;
        level.lights.append({.at = {}}).motion = Motion{.path = Points(5 * limits::segments + 2)};
        VERIFY_CONTAINS(errorFrom([&] { levelToJson(level); }), "more than 5000000 points");
    }

    void aSmallMapCannotAskForEndlessCurves()
    {
        const std::string circle = "<object width='60000' height='60000'><ellipse/></object>";
        VERIFY_CONTAINS(refusal(quoted("<map tilewidth='1' tileheight='1'><objectgroup>" + repeated(circle, 20'000) +
                                       "</objectgroup></map>")),
                        "the limit is 1000000");
    }

    void crossingsCountOnlyOnceTheWallsAreIndexed()
    {
        Level level{.size = {4096, 4096}};
        for (int line = 1; line <= 2001; ++line) {
            level.walls.append(Wall{.points = {{2.0 * line, 0}, {2.0 * line, 4096}}});
            level.walls.append(Wall{.points = {{0, 2.0 * line}, {4096, 2.0 * line}}});
        }
        level = opened(levelToJson(level)).level;
        VERIFY_CONTAINS(errorFrom([&] { indexWalls(level); }), "4000000");
        level.walls.resize(4000);
        QVERIFY(indexWalls(level).sees({101, 101}, {101.5, 101.5}));
    }

    void nestingOfJson()
    {
        const auto nested = [](const char* key, int depth) {
            return levelWith(key + std::string(depth - 1, '[') + std::string(depth - 1, ']'));
        };
        const Level deepest = opened(nested("'properties':", limits::nesting)).level;
        QCOMPARE(opened(levelToJson(deepest)).level, deepest);
        VERIFY_CONTAINS(refusal(nested("'properties':", limits::nesting + 1)),
                        "line 2: nested deeper than the limit of 64");
        VERIFY_CONTAINS(refusal(nested("'properties':", 1'000'000)), "limit of 64");
        // Kept among the properties it would lie one deeper, and the saved level would not open.
        VERIFY_CONTAINS(refusal(nested("'unknown':", limits::nesting)), "limit of 64");
    }

    void theDeepestStepsThatCanBeSavedOpenAgain()
    {
        Level level;
        Level deepest;
        List<Step> steps;
        while (errorFrom([&] { levelToJson(level); }).empty()) {
            deepest = level;
            steps = {{.kind = StepKind::Repeat, .params = {{"n", {"1"}}}, .steps = steps}};
            level.patterns["deep"].steps = steps;
        }
        VERIFY_CONTAINS(errorFrom([&] { levelToJson(level); }), "limit of 64");
        QCOMPARE(opened(levelToJson(deepest)).level, deepest);
    }

    void nestingOfXml() { VERIFY_CONTAINS(refusal("<map>" + repeated("<group>", 100'000)), "limit of 64"); }

    void theDifferentImagesOfALevelCountTogether()
    {
        const auto withLights = [](int different) {
            std::string lights;
            for (int k = 0; k < 12; ++k) {
                const std::string header = "P4 11000 11000\n" + std::to_string(k % different);
                lights += "{'at': [9, 9], 'radius': 5, 'image': '" + toBase64(header) + "'},";
            }
            return levelWith("'lights': [" + lights.substr(0, lights.size() - 1) + "]");
        };
        VERIFY_CONTAINS(refusal(withLights(12)), "the images have 1452 megapixels together; the limit is 256");
        const Picture ofAnotherLevel("P4 11000 11000\nx");
        QCOMPARE(opened(withLights(2)).level.lights.size(), 12);
    }

    void objectsOfAMap()
    {
        const int count = limits::mapObjects + 1;
        for (const std::string& map :
             {"{'tilewidth': 1, 'layers': [{'type': 'objectgroup', 'objects': [" + repeated("{},", count) + "{}]}]}",
              "{'resolution': {'map_size': {'x': 1, 'y': 1}}, 'lights': [" + repeated("{},", count) + "{}]}",
              "<map><objectgroup>" + repeated("<object/>", count) + "</objectgroup></map>"})
            VERIFY_CONTAINS(refusal(quoted(map)), "more objects than the limit of 500000");
    }

    void cellsOfAMap()
    {
        VERIFY_CONTAINS(refusal(quoted("<map tilewidth='1' tileheight='1'><layer class='wall' width='60000' "
                                       "height='60000'><data encoding='base64' compression='zlib'>eJwDAAAAAAE="
                                       "</data></layer></map>")),
                        "more cells than the limit of 67108864");
    }

    void aTemplateCannotMultiplyItsPropertiesWithoutEnd()
    {
        const Folder folder;
        folder.write("t.tj", quoted("{'object': {'properties': [{'name': 'note', 'value': '" +
                                    std::string(1'000'000, 'x') + "'}]}}"));
        const std::string map = folder.write(
            "m.tmj", quoted("{'tilewidth': 1, 'tileheight': 1, 'layers': [{'type': 'objectgroup', 'objects': [" +
                            repeated("{'template': 't.tj'},", 5000) + "{}]}]}"));
        VERIFY_CONTAINS(errorFrom([&] { openLevel(map); }), "limit of 80000000 characters");
    }

    void anImageIsJudgedByItsHeader()
    {
        const auto withBackdrop = [](const std::string& size) {
            return levelWith("'backdrop': '" + toBase64("P4 " + size + '\n') + "'");
        };
        QCOMPARE(opened(withBackdrop("16384 7812")).level.backdrop.size(), (Size{16384, 7812}));
        VERIFY_CONTAINS(refusal(withBackdrop("16385 1")),
                        "backdrop: the image is 16385 × 1; the limit is 16384 a side");
        VERIFY_CONTAINS(refusal(withBackdrop("16384 7813")), "128 megapixels");
    }
};

GLOAM_SUITE(LimitsTest)

} // namespace gloam

#include "limits_test.moc"
