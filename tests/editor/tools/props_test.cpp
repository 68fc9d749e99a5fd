#include "core/authoring/edit/transform.h"
#include "tests/editor/tools/asset_samples.h"
#include "tests/editor/tools/tool_rig.h"

#include <QClipboard>

namespace gloam::test {
namespace {

/// The prop, with the id 1, reaches from (160, 144) to (224, 176).
Level levelWithCrate()
{
    Level level;
    level.sprites["crate"].image = plainPicture(64, 32);
    level.props = {Prop{{.id = 1}, {192, 160}, {}, "crate"}};
    return level;
}

} // namespace

class PropsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePropToolPlacesAndSizes()
    {
        ToolRig rig(levelWithCrate());
        rig.run("tool.prop");
        rig.choose("Lies", "Over the action");
        rig.drag({320, 320}, {384, 336});
        const Prop& prop = rig.level().props.last();
        QCOMPARE(extentOf(prop, rig.level().sprites), Box({256, 288}, {384, 352}));
        QCOMPARE(prop.depth, Depth::Overhead);
        QCOMPARE(rig.steps(), 1);
        QCOMPARE(rig.level().sprites.size(), 1);
    }

    void withNoSpriteThePropToolSaysWhatToDo()
    {
        ToolRig rig;
        rig.run("tool.prop");
        rig.click({64, 64});
        VERIFY_CONTAINS(rig.refusal, "Import a picture");
        QCOMPARE(rig.steps(), 0);
    }

    void theTextToolPlacesWhatWasTyped()
    {
        ToolRig rig;
        rig.run("tool.text");
        for (QLineEdit* edit : rig.options->findChildren<QLineEdit*>()) {
            if (edit->accessibleName() == "Text")
                enter(*edit, "<b>Way out</b>");
        }
        rig.click({160, 160});
        QCOMPARE(rig.level().props.value(0).text, "<b>Way out</b>");
        rig.run("tool.select");
        rig.document.select({});
        rig.click({190, 162});
        QCOMPARE(rig.document.selection().size(), 1);
    }

    void aPropIsPickedByItsTurnedBoxAndTheTopOneFirst()
    {
        Level level = levelWithCrate();
        level.props.append(Prop{{.id = 2}, {192, 160}, {}, "crate"}).angle = 90;
        ToolRig rig(level);
        for (const auto& [place, id] :
             {std::pair(Vec2{218, 160}, 1), {{192, 188}, 2}, {{192, 160}, 2}, {{220, 188}, 0}}) {
            rig.document.select({});
            rig.click(place);
            QCOMPARE(rig.document.selection().value(0), id);
        }
    }

    void cornersScaleSidesStretchAndTheKnobTurns()
    {
        ToolRig rig(levelWithCrate());
        const auto extent = [&] { return extentOf(rig.level()); };
        rig.document.select({1});
        rig.drag({231, 183}, {295, 199});
        QCOMPARE(extent(), Box({160, 144}, {288, 208}));
        rig.drag({224, 215}, {224, 247});
        QCOMPARE(extent(), Box({160, 144}, {288, 240}));
        rig.drag({224, 112}, {304, 192});
        QCOMPARE(rig.level().props.first().angle, 90);
        QCOMPARE(extent(), Box({176, 128}, {272, 256}));
        rig.drag({224, 263}, {224, 327});
        QCOMPARE(rig.level().props.first().scale, Vec2(3, 3));
        QCOMPARE(rig.steps(), 4);
    }

    void aFlipIsANegativeScaleInPlace()
    {
        Level level = levelWithCrate();
        level.sprites["crate"].origin = Vec2{0, 0};
        ToolRig rig(level);
        rig.document.select({1});
        rig.run("arrange.flip-horizontally");
        QCOMPARE(rig.level().props.first().scale, Vec2(-1, 1));
        QCOMPARE(rig.level().props.first().angle, 0);
        QCOMPARE(extentOf(rig.level()), extentOf(level));
    }

    void tilesAndLargePicturesLeaveClicksAndBoxesToWhatLiesOnThem()
    {
        const TileGrid grid{.cells = plainPicture(10, 12), .across = {64, 0}, .tilesets = {{.sprite = "crate"}}};
        for (const Prop& ground : {Prop{.at = {0, 32}, .tiles = grid, .depth = Depth::Overhead},
                                   Prop{.at = {320, 192}, .sprite = "crate", .scale = {10, 12}, .order = -1}}) {
            Level level = levelWithCrate();
            level.props.append(ground).id = 2;
            ToolRig rig(level);
            rig.drag({100, 100}, {260, 220});
            QCOMPARE(rig.document.selection(), List<Id>{1});
            QCOMPARE(rig.steps(), 0);

            rig.document.select({2});
            rig.drag({192, 160}, {256, 160});
            QCOMPARE(rig.document.selection(), List<Id>{1});
            QCOMPARE(rig.level().props.last().at, ground.at);

            rig.click({100, 384});
            QCOMPARE(rig.document.selection(), List<Id>{2});
        }
    }

    void theBackdropHasHandlesWhileNothingIsSelected()
    {
        ToolRig rig(Level{.backdrop = plainPicture(8, 4), .backdropRegion = {{64, 64}, {192, 128}}});
        rig.drag({206, 142}, {334, 150});
        QCOMPARE(rig.level().backdropRegion, Box({64, 64}, {320, 192}));
        rig.drag({192, 50}, {224, 66});
        QCOMPARE(rig.level().backdropRegion, Box({96, 80}, {352, 208}));
        QCOMPARE(rig.steps(), 2);
    }

    void aPictureOnTheClipboardIsPastedAsAProp()
    {
        ToolRig rig;
        QApplication::clipboard()->setImage(toQt(plainPicture(20, 10).pixels()));
        rig.run("edit.paste");
        QCOMPARE(extentOf(rig.level()).size(), Vec2(20, 10));
        QCOMPARE(rig.steps(), 1);
    }

    void aHiddenSolidIsOutlinedOnlyWithTheMarkers()
    {
        Level level;
        level.polygons.append({.points = {{100, 100}, {200, 100}, {200, 200}}}).skin.write().hidden = true;
        ToolRig rig(level);
        QVERIFY(rig.colorAt({150, 100}) != rig.colorAt({150, 92}));
        rig.run("view.markers");
        QCOMPARE(rig.colorAt({150, 100}), rig.colorAt({150, 92}));
    }
};

GLOAM_SUITE(PropsTest)

} // namespace gloam::test

#include "props_test.moc"
