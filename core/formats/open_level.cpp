// Tells the kinds of file apart by their content, and hands each to its reader.
#include "core/base/files.h"
#include "core/base/validate.h"
#include "core/formats/json.h"
#include "core/formats/level_file.h"
#include "core/formats/naming_file.h"
#include "core/formats/universal_vtt.h"

#include <QFileInfo>

namespace gloam {
namespace {

Level importedFromJson(Json root, Warnings& warnings)
{
    if (isUniversalVtt(root))
        return levelFromUniversalVtt(root, warnings);
    throw Error(QCoreApplication::translate("LevelFile",
                                            "this is not a level (which has \"format\": \"gloam-level\"), a pattern, "
                                            "a Tiled map or a Universal VTT map"));
}

OpenedLevel openAnyKind(const QByteArray& bytes, const QString& path)
{
    OpenedLevel opened;
    const JsonDocument document(bytes);
    opened.isImported = !isOfKind(document.root(), levelFileKind);
    if (opened.isImported) {
        opened.level = importedFromJson(document.root(), opened.warnings);
        opened.level.name = QFileInfo(path).completeBaseName();
        validate(ConstRecord::of(opened.level));
    } else {
        recordFromJson(document.root(), levelFileKind, Record::of(opened.level), opened.warnings);
    }
    assignMissingIds(opened.level);
    return opened;
}

} // namespace

OpenedLevel openLevel(const QString& path)
{
    return openLevel(readFile(path), path);
}

OpenedLevel openLevel(const QByteArray& bytes, const QString& path)
{
    return namingFile(path, [&] { return openAnyKind(bytes, path); });
}

QStringList openableFilePatterns()
{
    return {"*.json", "*.tmx", "*.tmj", "*.dd2vtt", "*.df2vtt", "*.uvtt", "*.xml"};
}

} // namespace gloam
