#include "core/authoring/edit/asset_edits.h"

#include "core/authoring/edit/copying.h"
#include "core/authoring/edit/props.h"
#include "tests/editor/tools/asset_samples.h"
#include "tests/support/suite.h"

namespace gloam::test {
namespace {

Picture paintedPicture(int width, int height, const std::function<void(QPainter&)>& paint)
{
    QImage image(width, height, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paint(painter);
    painter.end();
    return encodePicture(image);
}

List<Id> idsFromBottomUp(const Fragment& fragment)
{
    List<Id> ids;
    for (const std::ptrdiff_t index : propsFromBottomUp(fragment))
        ids.append(fragment.props[index].id);
    return ids;
}

} // namespace

class AssetEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStripOfFramesIsCutAndSmallCellsAreCrisp()
    {
        const Sprite strip = guessedSprite(stripPicture(32, 4));
        QCOMPARE(strip.cell, Vec2(32, 32));
        QVERIFY(strip.crisp);
        QCOMPARE(guessedSprite(stripPicture(128, 2)).cellCount(), 2);
        QVERIFY(!guessedSprite(stripPicture(128, 2)).crisp);

        const Picture column = paintedPicture(16, 48, [](QPainter& painter) {
            for (int frame = 0; frame < 3; ++frame)
                painter.fillRect(0, frame * 16, 16, 16, QColor::fromHsv(frame * 120, 255, 255));
        });
        QCOMPARE(guessedSprite(column).cellCount(), 3);
    }

    void aLongPictureOfOneThingStaysWhole()
    {
        const Picture arrow = paintedPicture(64, 16, [](QPainter& painter) {
            painter.fillRect(0, 7, 64, 1, Qt::white);
            painter.fillRect(56, 4, 6, 7, Qt::white);
        });
        const Picture sky = paintedPicture(512, 256, [](QPainter& painter) {
            QLinearGradient shades(0, 0, 512, 256);
            painter.fillRect(0, 0, 512, 256, shades);
        });
        const Picture bricks = paintedPicture(64, 16, [](QPainter& painter) {
            painter.fillRect(0, 0, 64, 16, Qt::gray);
            for (int brick = 0; brick < 5; ++brick)
                painter.fillRect(brick * 16 - 7, 2, 14, 12, Qt::darkRed);
        });
        for (const Picture& picture : {arrow, sky, bricks, plainPicture(64, 16)})
            QCOMPARE(guessedSprite(picture).cellCount(), 1);
    }

    void aFileIsAddedOnceAndANameIsNeverTaken()
    {
        Fragment level;
        QCOMPARE(addAsset(level, "hero", plainPicture(8, 8)).name, "hero");
        QCOMPARE(addAsset(level, "again", plainPicture(8, 8)).name, "hero");
        QCOMPARE(addAsset(level, "hero", plainPicture(9, 9)).name, "hero 2");
        QCOMPARE(addAsset(level, "hero", sawtoothSound(0.1)), AssetId(Reference::Sound, "hero"));
    }

    void aReplacedPictureKeepsTheFieldsThatStillFit()
    {
        Level level{.backdrop = stripPicture(16, 4)};
        const AssetId hero = addAsset(level, "hero", stripPicture(16, 4));
        level.sprites["hero"].frames = "3, 1";
        level.sprites["hero"].origin = Vec2{8, 12};
        level.sprites["hero"].radius = 3;

        replaceFile(level, hero, stripPicture(32, 6));
        QCOMPARE(level.sprites["hero"].cellCount(), 6);
        QCOMPARE(level.backdrop, stripPicture(32, 6));
        QCOMPARE(level.sprites["hero"].frames, "3, 1");
        QCOMPARE(level.sprites["hero"].origin, Vec2(16, 24));
        QCOMPARE(level.sprites["hero"].radius, 6);

        replaceFile(level, hero, stripPicture(32, 2));
        QCOMPARE(level.sprites["hero"].frames, "");
        replaceFile(level, hero, plainPicture(48, 48));
        QCOMPARE(level.sprites["hero"].cellSize(), Size(48, 48));
    }

    void theBackdropStaysWhileASpriteHasItsPicture()
    {
        Level level{.backdrop = plainPicture(8, 8)};
        level.sprites["sky"].image = level.sprites["sky 2"].image = level.backdrop;
        replaceFile(level, {Reference::Sprite, "sky 2"}, plainPicture(9, 9));
        QCOMPARE(level.backdrop, plainPicture(8, 8));
    }

    void aHitboxShrinksNoFurtherThanItsLimit()
    {
        Level level{{.sprites = {{"hero", {.image = plainPicture(256, 256), .radius = 1}}}}};
        replaceFile(level, {Reference::Sprite, "hero"}, plainPicture(8, 8));
        QCOMPARE(level.sprites["hero"].radius, 0.1);
    }

    void aCopyBringsItsAssetsAndKeepsThemApartFromNamesakes()
    {
        Fragment source{.zones = {Zone{.points = {{0, 0}, {9, 0}, {0, 9}}, .sound = "step"}},
                        .props = {Prop{.sprite = "tree"}}};
        addAsset(source, "tree", plainPicture(8, 8));
        addAsset(source, "spare", plainPicture(4, 4));
        addAsset(source, "step", sawtoothSound(0.1));
        Level target;
        addAsset(target, "tree", plainPicture(9, 9));

        addFragment(target, copyOf(source), noId);
        QCOMPARE(target.sprites.keys(), Strings({"tree", "tree 2"}));
        QCOMPARE(target.props.first().sprite, "tree 2");
        QVERIFY(target.sounds == source.sounds);
    }

    void aStepForwardOrBackPassesTheNextPropThatOverlaps()
    {
        Fragment level{.sprites = {{"box", {.image = plainPicture(20, 20)}}}};
        for (Id id = 1; const double x : {0, 500, 5, 10})
            level.props.append(Prop{{.id = id++}, {x, 0}, {}, "box"});

        restackProps(level, {1}, Restacking::Forward);
        QCOMPARE(idsFromBottomUp(level), List<Id>({2, 3, 1, 4}));
        restackProps(level, {4}, Restacking::Backward);
        QCOMPARE(idsFromBottomUp(level), List<Id>({2, 3, 4, 1}));
        restackProps(level, {2, 3}, Restacking::ToFront);
        QCOMPARE(idsFromBottomUp(level), List<Id>({4, 1, 2, 3}));
        restackProps(level, {3}, Restacking::ToBack);
        QCOMPARE(idsFromBottomUp(level), List<Id>({3, 4, 1, 2}));

        const Fragment before = level;
        restackProps(level, {2}, Restacking::Forward);
        restackProps(level, {3}, Restacking::ToBack);
        QVERIFY(level == before);
    }
};

GLOAM_SUITE(AssetEditsTest)

} // namespace gloam::test

#include "asset_edits_test.moc"
