#include "tests/app/cli/run_gloam.h"
#include "tests/core/authoring/exchange/tiled_maps.h"

namespace gloam {

using namespace test;

class ConvertImportTest : public QObject, TiledFolder {
    Q_OBJECT

    Ran convert(const std::string& walls, const Strings& options) const
    {
        const std::string map = writeMap(tileset() + layer("Walls", walls) +
                                         objects("Things", "<object name='crate' x='48' y='32' width='16' height='16'/>"
                                                           "<object name='player' x='8' y='40'/>"));
        return runGloam(Strings{"convert", map, *this / "out.json"} + options);
    }

    Level written() const { return openLevel(*this / "out.json").level; }

    static constexpr const char* left = "2,2,0,0, 0,0,0,0, 0,0,0,0";

private Q_SLOTS:
    void itPrintsTheGuessesAndTakesChoices()
    {
        QCOMPARE(convert(left, {"--solid", "crate"}).results,
                 "Walls [2]: solid\nThings [2]: left out (1), object (1)\n  Things/crate [1]: solid, as chosen\n"
                 "  Things/player [1]: object\nThe player starts at 8, 40.\n");
        QCOMPARE(solidCellsOf(written()), "##.. .... ...#");
    }

    void aRefreshKeepsChoicesAndAdditions()
    {
        convert(left, {"--solid", "Things/crate"});
        Level level = written();
        level.lights.append({{.id = 50}});
        saveLevel(level, *this / "out.json");
        QCOMPARE(convert("0,0,2,2, 0,0,0,0, 0,0,0,0", {"--refresh"}).status, 0);
        QCOMPARE(solidCellsOf(written()), "..## .... ...#");
        QCOMPARE(written().lights.size(), 1);
        convert(left, {"--refresh", "--guess", "Things/crate"});
        QCOMPARE(solidCellsOf(written()), "##.. .... ....");
    }

    void aChoiceThatCanDoNothingIsRefused()
    {
        VERIFY_CONTAINS(convert(left, {"--art", "Wals"}).messages, "\"Wals\"; it has: Walls, Things");
        VERIFY_CONTAINS(convert(left, {"--art", "Walls", "--zone", "walls"}).messages, "two uses");
        VERIFY_CONTAINS(convert(left, {"--threshold", "9"}).messages, "--threshold: it is only for a picture");
        VERIFY_CONTAINS(runGloam({"convert", *this / "tiles.png", *this / "a.json", "--torch"}).messages,
                        "--torch: it is only for a map");
    }
};

GLOAM_SUITE(ConvertImportTest)

} // namespace gloam

#include "convert_import_test.moc"
