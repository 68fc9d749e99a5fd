#include "core/authoring/exchange/export.h"

#include "core/authoring/exchange/svg.h"
#include "core/authoring/exchange/tiled/tiled.h"
#include "core/authoring/exchange/vtt/universal_vtt.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/files.h"
#include "core/base/translate.h"
#include "core/files/level_file.h"
#include "core/files/naming_file.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>

namespace gloam {
namespace {

std::string extensionOf(const std::string& path)
{
    return fromQt(QFileInfo(toQt(path)).suffix().toLower());
}

Strings universalVttExtensions()
{
    return {"uvtt", "dd2vtt", "df2vtt"};
}

/// The message lists `others` too, which the caller would have taken as well.
void requireImageExtension(const std::string& extension, Strings others)
{
    const QList<QByteArray> formats = QImageWriter::supportedImageFormats();
    if (formats.contains(borrowedBytes(extension)))
        return;
    for (const QByteArray& format : formats)
        others.append(format.toStdString());
    throw Error(translate("Export", "the name must end in one of: .%1").arg(joined(others, ", .")));
}

std::string encodedImage(const Image& image, const std::string& extension)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, extension.c_str());
    if (extension == "png")
        writer.setQuality(70); // no loss: for PNG this picks zlib's quick method, as packing takes longer than drawing
    if (!writer.write(toQt(image)))
        throw Error(translate("Export", "cannot write it: %1").arg(fromQt(writer.errorString())));
    return buffer.data().toStdString();
}

std::string exportedBytes(const Level& level, const std::string& extension, const DrawLevel& draw, Warnings& warnings)
{
    if (extension == "json")
        return levelToJson(level);
    if (extension == "tmj")
        return levelToTiledJson(level);
    if (extension == "svg")
        return levelToSvg(level, warnings);
    if (universalVttExtensions().contains(extension))
        return levelToUniversalVtt(level, draw, warnings);
    requireImageExtension(extension, Strings{"json", "tmj", "svg"} + universalVttExtensions());
    return encodedImage(draw(level, Lighting::Lit), extension);
}

} // namespace

List<ExportFormat> exportFormats()
{
    return {{translate("Export", "Tiled map"), {"tmj"}},
            {translate("Export", "Universal VTT map"), universalVttExtensions()},
            {translate("Export", "SVG drawing"), {"svg"}},
            {translate("Export", "PNG image"), {"png"}}};
}

Warnings exportLevel(const Level& level, const std::string& path, const DrawLevel& draw)
{
    Warnings warnings;
    saveFile(path, namingFile(path, [&] { return exportedBytes(level, extensionOf(path), draw, warnings); }));
    return warnings;
}

void saveImage(const Image& image, const std::string& path)
{
    namingFile(path, [&] {
        requireImageExtension(extensionOf(path), {});
        saveFile(path, encodedImage(image, extensionOf(path)));
    });
}

} // namespace gloam
