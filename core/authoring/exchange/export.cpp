#include "core/authoring/exchange/export.h"

#include "core/authoring/exchange/svg.h"
#include "core/authoring/exchange/tiled/tiled.h"
#include "core/authoring/exchange/vtt/universal_vtt.h"
#include "core/base/files.h"
#include "core/files/level_file.h"
#include "core/files/naming_file.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QImageWriter>

namespace gloam {
namespace {

QString extensionOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

QStringList universalVttExtensions()
{
    return {"uvtt", "dd2vtt", "df2vtt"};
}

/// The message lists `others` too, which the caller would have taken as well.
void requireImageExtension(const QString& extension, QStringList others)
{
    const QList<QByteArray> formats = QImageWriter::supportedImageFormats();
    if (formats.contains(extension.toUtf8()))
        return;
    for (const QByteArray& format : formats)
        others.append(format);
    throw Error(QCoreApplication::translate("Export", "the name must end in one of: .%1").arg(others.join(", .")));
}

QByteArray encodedImage(const QImage& image, const QString& extension)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, extension.toUtf8());
    if (extension == "png")
        writer.setQuality(70); // no loss: for PNG this picks zlib's quick method, as packing takes longer than drawing
    if (!writer.write(image))
        throw Error(QCoreApplication::translate("Export", "cannot write it: %1").arg(writer.errorString()));
    return buffer.data();
}

QByteArray exportedBytes(const Level& level, const QString& extension, const DrawLevel& draw, Warnings& warnings)
{
    if (extension == "json")
        return levelToJson(level);
    if (extension == "tmj")
        return levelToTiledJson(level);
    if (extension == "svg")
        return levelToSvg(level, warnings);
    if (universalVttExtensions().contains(extension))
        return levelToUniversalVtt(level, draw, warnings);
    requireImageExtension(extension, QStringList{"json", "tmj", "svg"} + universalVttExtensions());
    return encodedImage(draw(level, Lighting::Lit), extension);
}

} // namespace

QList<ExportFormat> exportFormats()
{
    return {{QCoreApplication::translate("Export", "Tiled map"), {"tmj"}},
            {QCoreApplication::translate("Export", "Universal VTT map"), universalVttExtensions()},
            {QCoreApplication::translate("Export", "SVG drawing"), {"svg"}},
            {QCoreApplication::translate("Export", "PNG image"), {"png"}}};
}

Warnings exportLevel(const Level& level, const QString& path, const DrawLevel& draw)
{
    Warnings warnings;
    saveFile(path, namingFile(path, [&] { return exportedBytes(level, extensionOf(path), draw, warnings); }));
    return warnings;
}

void saveImage(const QImage& image, const QString& path)
{
    namingFile(path, [&] {
        requireImageExtension(extensionOf(path), {});
        saveFile(path, encodedImage(image, extensionOf(path)));
    });
}

} // namespace gloam
