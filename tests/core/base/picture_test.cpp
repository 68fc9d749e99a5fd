#include "core/base/picture.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

#include <QBuffer>

#include <sys/resource.h>

namespace gloam {

class PictureTest : public QObject {
    Q_OBJECT

private slots:
    void equalBytesAreHeldAndDecodedOnce()
    {
        QImage image(30, 20, QImage::Format_RGB32);
        image.fill(Qt::red);
        const std::int64_t before = Picture::totalPixelCount();
        {
            const Picture first = Picture::fromImage(image);
            const Picture second = Picture::fromImage(image);
            QVERIFY(first.bytes().isSharedWith(second.bytes()));
            QCOMPARE(first.pixels().constBits(), second.pixels().constBits());
            QCOMPARE(Picture::totalPixelCount(), before + 600);
            image.fill(Qt::blue);
            QVERIFY(Picture::fromImage(image) != first);
        }
        QCOMPARE(Picture::totalPixelCount(), before);
    }

    void wantOfMemoryIsNotDamage()
    {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("A sanitizer cannot run under a cap on memory.");
#endif
        const Picture whole("P4 8000 8000\n" + QByteArray(8'000'000, 0));
        const Picture cutShort(whole.bytes().left(1000));
        rlimit usual{};
        QCOMPARE(getrlimit(RLIMIT_DATA, &usual), 0);
        const rlimit capped{200 << 20, usual.rlim_max};
        QCOMPARE(setrlimit(RLIMIT_DATA, &capped), 0);
        const QString failure = test::errorFrom([&] { whole.pixels(); });
        QCOMPARE(setrlimit(RLIMIT_DATA, &usual), 0);

        QCOMPARE(failure, "there is not enough memory for an image of 8000 × 8000");
        QCOMPARE(whole.pixels().size(), QSize(8000, 8000));
        QVERIFY(cutShort.pixels().isNull());
    }

    void aPhotographStandsTheWayItsCameraNoted()
    {
        QImage stored(64, 32, QImage::Format_RGB32);
        stored.fill(Qt::black);
        for (int y = 0; y < stored.height(); ++y)
            std::fill_n(reinterpret_cast<QRgb*>(stored.scanLine(y)), 32, 0xffffffff);
        QBuffer jpeg;
        QVERIFY(stored.save(&jpeg, "jpeg"));
        QCOMPARE(Picture(jpeg.data()).size(), QSize(64, 32));

        // An Exif segment with one entry: orientation 6, a quarter turn clockwise.
        const QByteArray exif =
            QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
        const Picture photograph(QByteArray(jpeg.data()).insert(2, exif));
        QCOMPARE(photograph.size(), QSize(32, 64));
        QCOMPARE(photograph.pixels().size(), photograph.size());
        QVERIFY(qGray(photograph.pixels().pixel(16, 8)) > 200);
        QVERIFY(qGray(photograph.pixels().pixel(16, 56)) < 50);
    }
};

GLOAM_SUITE(PictureTest)

} // namespace gloam

#include "picture_test.moc"
