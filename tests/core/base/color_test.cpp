#include "core/base/color.h"
#include "core/base/random.h"
#include "tests/support/suite.h"

namespace gloam {

/// Version 1 had Qt's colours, so Qt is the oracle.
class ColorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void spellingsMeanWhatTheyDoToQt()
    {
        QStringList names = QColor::colorNames() + QStringList{"#aBc", "#FFd9a0", "Light Blue"};
        names.removeAll("transparent");
        for (const QString& name : std::as_const(names))
            QCOMPARE(parseColor(fromQt(name)).value().name(), fromQt(QColor(name).name()));
        for (const char* text :
             {"", "#", "#12", "#1234", "#ff000080", "#-12", "#ggg", "transparent", "re", "red#ff0000 "})
            QVERIFY2(!parseColor(text), text);
    }

    void huesAreWithinOneStepOfQts()
    {
        Random random;
        for (int round = 0; round < 100'000; ++round) {
            const Color color = Color::of(Pixel(random.bits()));
            const Hsv hsv = color.hsv();
            QCOMPARE(hsv.hue, toQt(color).hsvHue());
            QVERIFY(std::abs(hsv.saturation - toQt(color).hsvSaturation()) <= 1);
            const Color ours = Color::of(hsv);
            const Color theirs = fromQt(QColor::fromHsv(hsv.hue, hsv.saturation, hsv.value));
            for (const auto channel : {&Color::red, &Color::green, &Color::blue})
                QVERIFY(std::abs(ours.*channel - theirs.*channel) <= 1);
        }
    }

    /// Whether a pixel of an image fires a bullet rests on this.
    void unpremultiplyingIsExactlyQts()
    {
        for (int alpha = 0; alpha < 256; ++alpha) {
            for (int red = 0; red <= alpha; ++red) {
                const Pixel pixel = pixelOf(red, 0, alpha, alpha);
                QCOMPARE(unpremultiplied(pixel), Color::of(qUnpremultiply(pixel)));
            }
        }
    }
};

GLOAM_SUITE(ColorTest)

} // namespace gloam

#include "color_test.moc"
