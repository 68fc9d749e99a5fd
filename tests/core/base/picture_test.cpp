#include "core/base/picture.h"
#include "tests/support/suite.h"

#include <QBuffer>

namespace gloam {

class PictureTest : public QObject {
    Q_OBJECT

private slots:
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
