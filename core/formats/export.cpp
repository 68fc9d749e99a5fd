#include "core/formats/export.h"

#include "core/base/files.h"
#include "core/formats/level_file.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QImageWriter>

namespace gloam {
namespace {

QByteArray extensionOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower().toUtf8();
}

} // namespace

Warnings exportLevel(const Level& level, const QString& path, const DrawLevel& draw)
{
    if (extensionOf(path) == "json")
        saveLevel(level, path);
    else
        saveImage(draw(level, Lighting::Lit), path);
    return {};
}

void saveImage(const QImage& image, const QString& path)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, extensionOf(path));
    if (!writer.write(image))
        throw Error(QCoreApplication::translate("Export", "cannot write it: %1").arg(writer.errorString()), {}, path);
    saveFile(path, buffer.data());
}

} // namespace gloam
