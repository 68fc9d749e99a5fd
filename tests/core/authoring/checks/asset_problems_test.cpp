#include "core/authoring/checks/asset_uses.h"
#include "core/authoring/checks/checks.h"
#include "tests/core/authoring/audio/tones.h"
#include "tests/editor/tools/asset_samples.h"
#include "tests/support/suite.h"

namespace gloam::test {
namespace {

Level levelWearing(const std::string& sprite, const std::string& sound)
{
    Level level{.floorTexture = sprite, .music = sound};
    level.eventSounds.names[std::size_t(Occasion::Graze)] = sound;
    level.tokens = {Token{.sprite = sprite}};
    level.props = {Prop{.sprite = sprite}};
    const Step branch{.kind = StepKind::If, .steps = {Step()}, .otherwise = {Step{.sprite = sprite}}};
    level.enemies["bat"].phases = {Phase{.steps = {Step()}}, Phase{.music = sound, .steps = {branch}}};
    assignMissingIds(level);
    return level;
}

Strings assetProblemCodes(const Level& level)
{
    Strings codes;
    for (const Problem& problem : checkAssets(level, {}) + checkImages(level))
        codes.append(problem.code);
    return codes;
}

void fixAssetProblems(Level& level)
{
    List<Fix> fixes;
    for (const Problem& problem : checkAssets(level, {}))
        fixes.append(problem.fix.value());
    applyFixes(level, fixes);
}

} // namespace

class AssetProblemsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachUseIsFoundAndPlaced()
    {
        Strings places;
        for (const AssetUse& use : assetUsesIn(levelWearing("hero", "theme")))
            places.append(use.name + ": " + placeOf(use, "It"));
        QCOMPARE(toQt(places),
                 QStringList({"hero: Level › Floor texture", "theme: Level › Music", "theme: Sounds of events › Graze",
                              "hero: It › Sprite", "hero: It › Sprite", "theme: Enemy › bat › Phase 2 › Music",
                              "hero: Enemy › bat › Phase 2 › Step 3"}));
    }

    void aMisspeltNameIsRespeltAndAnyOtherIsCleared()
    {
        Level level = levelWearing("heor1", "theme");
        level.sprites["hero1"].image = plainPicture(8, 8);
        level.sprites["heor"].image = plainPicture(8, 8);
        QCOMPARE(withoutRepeats(assetProblemCodes(level)), Strings({"sprite-missing", "sound-missing"}));

        fixAssetProblems(level);
        Level expected = levelWearing("heor", "");
        expected.sprites = level.sprites;
        QVERIFY(level == expected);
    }

    void aPropWithNothingToShowIsRemoved()
    {
        Level level = levelWearing("gone", "");
        level.props.append(Prop{{.id = 9}});
        QVERIFY(assetProblemCodes(level).contains("prop-blank"));
        fixAssetProblems(level);
        QVERIFY(level.props.isEmpty());
        QVERIFY(assetProblemCodes(level).isEmpty());
    }

    void damagedFilesAreNamed()
    {
        Level level;
        level.sprites["torn"].image = Picture(std::string(stripPicture(64, 4).bytes().substr(0, 120)));
        level.sounds["hiss"].audio = Audio("OggS and then nonsense");
        QCOMPARE(assetProblemCodes(level), Strings({"sound-damaged", "image-damaged"}));
        VERIFY_CONTAINS(checkAssets(level, {}).first().message, "hiss");
        VERIFY_CONTAINS(checkImages(level).first().message, "torn");
    }

    void aPictureThatIsSmallerThanItSaysIsDamaged()
    {
        const std::string png(plainPicture(4, 4).bytes());
        const std::string directory("\0\0\1\0\1\0\x80\x80\0\0\1\0\x20\0\xff\0\0\0\x16\0\0\0", 22); // of an icon
        Level level;
        level.sprites["icon"].image = Picture(std::string(directory).replace(14, 1, 1, char(png.size())) + png);
        QCOMPARE(level.sprites["icon"].image.size(), Size(128, 128));
        QCOMPARE(assetProblemCodes(level), Strings{"image-damaged"});
    }

    void theBackdropGoesWithTheLastSpriteThatHasItsPicture()
    {
        Level level{.backdrop = plainPicture(8, 8)};
        level.sprites["a"].image = level.sprites["b"].image = level.backdrop;
        removeAsset(level, Reference::Sprite, "a");
        QVERIFY(!level.backdrop.isNull());
        removeAsset(level, Reference::Sprite, "b");
        QVERIFY(level.backdrop.isNull());
    }

    void aTilesetKeepsTheNameOfARemovedSprite()
    {
        Level level;
        level.sprites["set"].image = plainPicture(8, 8);
        level.props = {Prop{.tiles = TileGrid{.tilesets = {{.sprite = "set"}}}}};
        removeAsset(level, Reference::Sprite, "set");
        QCOMPARE(assetUsesIn(level).first().name, "set");
    }

    void theSoundsInUseHaveALimitTogether()
    {
        Level level;
        for (int index = 0; index < 4; ++index) {
            const std::string name = std::to_string(index);
            level.sounds[name].audio = Audio(wavOf({{1, 901.0 + index, 0}}, frameRate / 2));
            level.eventSounds.names.at(index) = name;
        }
        QCOMPARE(assetProblemCodes(level), Strings{"sounds-too-long"});
        level.eventSounds.names.front().clear();
        QVERIFY(assetProblemCodes(level).isEmpty());
    }

    void aLoopPointAndACellMustExist()
    {
        Level level;
        level.sounds["theme"] = {.audio = sawtoothSound(1), .loopFrom = 0.9};
        level.sprites["coin"] = {.image = stripPicture(8, 2), .cell = Vec2{8, 8}};
        level.props = {Prop{.sprite = "coin", .cell = 1}};
        QVERIFY(assetProblemCodes(level).isEmpty());

        level.sounds["theme"].loopFrom = 1.5;
        QCOMPARE(assetProblemCodes(level), Strings{"loop-past-end"});
        fixAssetProblems(level);
        level.props.first().cell = 2;
        QCOMPARE(assetProblemCodes(level), Strings{"cell-missing"});
    }
};

GLOAM_SUITE(AssetProblemsTest)

} // namespace gloam::test

#include "asset_problems_test.moc"
