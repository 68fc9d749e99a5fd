// The overview of a large tile map, each side as a whole program: `gloam render` and `tmxrasterizer`.
#include "core/base/random.h"
#include "tests/bench/process_cost.h"
#include "tests/support/painter_reference.h"

#include <QtEndian>

namespace gloam::bench {
namespace {

constexpr int mapSide = 1000;

/// 64 tiles of 16 px, each speckled round a colour of its own.
QImage speckledTileset()
{
    QImage image(128, 128, QImage::Format_RGB32);
    Random random;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixelColor(x, y, QColor::fromHsv(x / 16 * 40, 100 + y, 160 + random.below(60)));
    }
    return image;
}

/// In patches of like tiles, and compressed as Tiled does it.
QString tileLayer(const QString& name, int percentFilled)
{
    std::vector<quint32_le> cells;
    Random random(percentFilled);
    for (int y = 0; y < mapSide; ++y) {
        for (int x = 0; x < mapSide; ++x) {
            const int tile = 1 + Random(x / 23, y / 17).below(8) + 8 * random.below(8);
            cells.emplace_back(random.below(100) < percentFilled ? tile : 0);
        }
    }
    constexpr int lengthBytes = 4; // that Qt puts in front of the zlib stream
    const QByteArray packed =
        qCompress(reinterpret_cast<const uchar*>(cells.data()), std::ssize(cells) * qsizetype{sizeof(quint32)})
            .mid(lengthBytes);
    return QString(
               R"(<layer name="%1" width="%2" height="%2"><data encoding="base64" compression="zlib">%3</data></layer>)")
        .arg(name, QString::number(mapSide), packed.toBase64());
}

struct OverviewCosts {
    Cost gloam;
    Cost tiled;
};

OverviewCosts measureOverview()
{
    const QTemporaryDir folder;
    speckledTileset().save(folder.filePath("tiles.png"));
    QFile map(folder.filePath("map.tmx"));
    require(map.open(QFile::WriteOnly), "the map cannot be written");
    map.write(
        QString(R"(<map version="1.8" orientation="orthogonal" width="%1" height="%1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="64" columns="8">
        <image source="tiles.png" width="128" height="128"/></tileset>%2%3</map>)")
            .arg(QString::number(mapSide), tileLayer("Ground", 100), tileLayer("Details", 10))
            .toUtf8());
    map.close();

    const Cost tiled = costOf({"tmxrasterizer", "--scale", "0.0625", "map.tmx", "theirs.png"}, folder);
    const Cost gloam = costOf({GLOAM_PROGRAM, "render", "map.tmx", "ours.png", "--scale", "0.0625"}, folder);
    const auto picture = [&](const char* name) {
        return QImage(folder.filePath(name)).convertToFormat(QImage::Format_RGB32);
    };
    require(picture("ours.png").size() == picture("theirs.png").size(), "the pictures differ in size");
    // The peer takes a few pixels of each tile, where Gloam takes the average.
    const double mean = test::differenceOf(picture("ours.png"), picture("theirs.png")).mean;
    require(mean < 10, QString("the pictures differ by %1 of 255 on average").arg(mean));
    return {gloam, tiled};
}

Figures overviewFigures(double Cost::* figure, Measure measure)
{
    static const OverviewCosts costs = measureOverview();
    return {costs.gloam.*figure, costs.tiled.*figure, measure};
}

const bool addedArtRows = addRows({
    {"draw a 1,000 × 1,000 tile map's overview", "tmxrasterizer", 4,
     [] { return overviewFigures(&Cost::seconds, Measure::Seconds); }},
    {"draw a 1,000 × 1,000 tile map's overview: peak memory", "tmxrasterizer", 4,
     [] { return overviewFigures(&Cost::peakBytes, Measure::Bytes); }},
});

} // namespace
} // namespace gloam::bench
