#include "core/files/base64.h"
#include "core/files/level_file.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class AssetsTest : public QObject {
    Q_OBJECT

    static inline const std::string stripes = "P1 2 1 0 1\n";
    static inline const std::string stripesUrl = "data:image/pbm;base64," + toBase64(stripes);

private Q_SLOTS:
    void aPictureIsStoredOnceHoweverOftenItIsUsed()
    {
        Level level{.backdrop = Picture(stripes)};
        level.lights = List<Light>(20, {.image = Picture(stripes)});
        level.patterns["logo"].steps = {{.image = Picture("P1 1 1 0\n")}, {.image = Picture(stripes)}};
        assignMissingIds(level);
        const std::string saved = levelToJson(level);
        QCOMPARE(toQt(saved).count("base64"), 2);
        QCOMPARE(opened(saved).level, level);
        QCOMPARE(opened(saved).warnings, Warnings());
    }

    void aPictureIsGivenByNameOrInPlace()
    {
        for (const std::string& members :
             {"'backdrop': 'wood', 'assets': {'wood': '" + stripesUrl + "'}", "'backdrop': '" + stripesUrl + "'",
              "'backdrop': '" + toBase64(stripes) + "'"})
            QCOMPARE(opened(levelWith(members)).level.backdrop, Picture(stripes));
    }

    void faultsAreNamed()
    {
        const auto refusal = [](const std::string& members) { return errorFrom([&] { opened(levelWith(members)); }); };
        VERIFY_CONTAINS(refusal("'backdrop': 'wood'"), quoted("map: backdrop: 'wood' is not among the 'assets'"));
        VERIFY_CONTAINS(refusal("'assets': {'wood': 'data:,AAAA'}"), "assets.wood: this is not a bitmap image");
        VERIFY_CONTAINS(refusal("'assets': {'a': '', 'a': ''}"), "assets.a: is given twice");
        VERIFY_CONTAINS(opened(levelWith("'assets': {'wood': '" + stripesUrl + "'}")).warnings.value(0), "wood");
    }

    void aSoundIsStoredOnceAndMustBeOne()
    {
        Level level{.music = "theme"};
        level.sounds["theme"] = {.audio = Audio("OggS"), .loopFrom = 1.5};
        level.sounds["echo"] = {.audio = Audio("OggS"), .volume = 0.5};
        const std::string saved = levelToJson(level);
        QCOMPARE(toQt(saved).count("base64"), 1);
        QCOMPARE(opened(saved).level, level);
        QCOMPARE(opened(replaced(saved, "data:audio/ogg;base64,", "")).level, level);
        const std::string picture = "'sounds': {'a': {'audio': '" + stripesUrl + "'}}";
        VERIFY_CONTAINS(errorFrom([&] { opened(levelWith(picture)); }), "sounds.a.audio: ");
    }

    void inVersion1TheKeyIsTheDesignersOwn()
    {
        const Level level = opened(replaced(levelWith("'assets': [1]"), ": 2,", ": 1,")).level;
        QCOMPARE(opened(levelToJson(level)).level.properties.json(), quoted("{'assets':[1]}"));
    }

    void base64IsQts()
    {
        std::string bytes;
        for (int size = 0; size < 300; ++size) {
            const std::string text = borrowedBytes(bytes).toBase64().toStdString();
            QCOMPARE(toBase64(bytes), text);
            QCOMPARE(fromBase64(replaced(text, "A", "A\r\n")), bytes);
            bytes += char(size * 37);
        }
    }
};

GLOAM_SUITE(AssetsTest)

} // namespace gloam

#include "assets_test.moc"
