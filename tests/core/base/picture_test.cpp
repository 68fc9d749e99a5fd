#include "core/authoring/qt/encoding.h"
#include "core/base/picture.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

#include <QBuffer>

#ifndef Q_OS_WIN
#include <sys/resource.h>
#endif

namespace gloam {

class PictureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void equalBytesAreHeldAndDecodedOnce()
    {
        QImage image(30, 20, QImage::Format_RGB32);
        image.fill(Qt::red);
        const std::int64_t before = Picture::totalPixelCount();
        {
            const Picture first = encodePicture(image);
            const Picture second = encodePicture(image);
            QVERIFY(first.bytes().data() == second.bytes().data());
            QCOMPARE(first.pixels().row(0), second.pixels().row(0));
            QCOMPARE(Picture::totalPixelCount(), before + 600);
            image.fill(Qt::blue);
            QVERIFY(encodePicture(image) != first);
        }
        QCOMPARE(Picture::totalPixelCount(), before);
    }

    void wantOfMemoryIsNotDamage()
    {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("A sanitizer cannot run under a cap on memory.");
#elif defined(Q_OS_WIN)
        QSKIP("Windows has no setrlimit(), and Wine does not enforce a job's cap on memory.");
#else
        if (qEnvironmentVariableIsSet("GLOAM_EMULATOR"))
            QSKIP("QEMU ignores a cap on memory.");
        const Picture whole("P4 8000 8000\n" + std::string(8'000'000, 0));
        const Picture cutShort(std::string(whole.bytes().substr(0, 1000)));
        rlimit usual{};
        QCOMPARE(getrlimit(RLIMIT_DATA, &usual), 0);
        const rlimit capped{200 << 20, usual.rlim_max};
        QCOMPARE(setrlimit(RLIMIT_DATA, &capped), 0);
        const std::string failure = test::errorFrom([&] { whole.pixels(); });
        QCOMPARE(setrlimit(RLIMIT_DATA, &usual), 0);

        QCOMPARE(failure, "there is not enough memory for an image of 8000 × 8000");
        QCOMPARE(whole.pixels().size(), (Size{8000, 8000}));
        QVERIFY(cutShort.pixels().isNull());
#endif
    }

    void aPhotographStandsTheWayItsCameraNoted()
    {
        QImage stored(64, 32, QImage::Format_RGB32);
        stored.fill(Qt::black);
        for (int y = 0; y < stored.height(); ++y)
            std::fill_n(reinterpret_cast<Pixel*>(stored.scanLine(y)), 32, 0xffffffff);
        QBuffer jpeg;
        QVERIFY(stored.save(&jpeg, "jpeg"));
        QCOMPARE(Picture(jpeg.data().toStdString()).size(), (Size{64, 32}));

        // An Exif segment with one entry: orientation 6, a quarter turn clockwise.
        const std::string exif =
            QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000")
                .toStdString();
        const Picture photograph(jpeg.data().toStdString().insert(2, exif));
        QCOMPARE(photograph.size(), (Size{32, 64}));
        QCOMPARE(photograph.pixels().size(), photograph.size());
        QVERIFY(qGray(photograph.pixels().at(16, 8)) > 200);
        QVERIFY(qGray(photograph.pixels().at(16, 56)) < 50);
    }
};

GLOAM_SUITE(PictureTest)

} // namespace gloam

#include "picture_test.moc"
