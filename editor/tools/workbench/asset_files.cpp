#include "editor/tools/workbench/asset_files.h"

#include "core/authoring/audio/decoding.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/files.h"
#include "core/level/level.h"
#include "core/schema/validate.h"
#include "editor/ui/progress_dialog.h"

#include <QCryptographicHash>
#include <QFileDialog>
#include <QImageReader>
#include <QSettings>

namespace gloam {
namespace {

constexpr auto assetFolderSetting = "editor/assetFolder";

QString sourceSettingOf(const QString& hash)
{
    return "assetSources/" + hash;
}

QStringList assetSuffixes(Reference kind)
{
    QStringList suffixes;
    if (kind != Reference::Sound) {
        for (const QByteArray& format : QImageReader::supportedImageFormats())
            suffixes.append(QString::fromLatin1(format));
        suffixes.removeIf([](const QString& suffix) { return suffix.startsWith("svg") || suffix == "pdf"; });
    }
    return kind == Reference::Sprite ? suffixes : suffixes + QStringList{"wav", "ogg", "oga", "mp3"};
}

bool isNamedLike(Reference kind, const QString& path)
{
    return assetSuffixes(kind).contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

AssetFile decodedAssetFile(std::string bytes, bool isMeantAsSound, const Progress& progress)
{
    if (bytes.empty())
        throw Error(translate("ImportedFile", "the file is empty"));
    if (isMeantAsSound || Audio::recognises(bytes)) {
        const Audio audio(std::move(bytes));
        decodeSound(audio, progress);
        return audio;
    }
    const Picture picture(std::move(bytes));
    if (picture.pixels().isNull())
        throw Error(translate("ImportedFile", "the picture is damaged or cut short"));
    return picture;
}

QStringList chooseAssetFiles(QWidget& window, Reference wanted, QFileDialog::FileMode mode)
{
    const QString kinds = wanted == Reference::Sprite  ? ImportedFile::tr("Pictures")
                          : wanted == Reference::Sound ? ImportedFile::tr("Sounds")
                                                       : ImportedFile::tr("Pictures and sounds");
    QFileDialog dialog(&window, ImportedFile::tr("Import"), QSettings().value(assetFolderSetting).toString(),
                       kinds + " (*." + assetSuffixes(wanted).join(" *.") + ')');
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setFileMode(mode);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QSettings().setValue(assetFolderSetting, QFileInfo(dialog.selectedFiles().value(0)).absolutePath());
    return dialog.selectedFiles();
}

} // namespace

bool isAssetFile(const QString& path)
{
    constexpr int signatureBytes = 16;
    if (isNamedLike(Reference::None, path))
        return true;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           (Audio::recognises(file.peek(signatureBytes).toStdString()) ||
            assetSuffixes(Reference::Sprite).contains(QString::fromLatin1(QImageReader::imageFormat(&file))));
}

AssetFile readAssetFile(const QString& path, Reference wanted, const Progress& progress)
{
    try {
        const bool isMeantAsSound =
            wanted == Reference::Sound || (wanted == Reference::None && isNamedLike(Reference::Sound, path));
        AssetFile file = decodedAssetFile(readFile(fromQt(path)), isMeantAsSound, progress);
        if (wanted == Reference::Sprite && kindOf(file) != wanted)
            throw Error(translate("ImportedFile", "this is a sound, and a picture is needed"));
        return file;
    } catch (const Error& error) {
        throw error.inFile(fromQt(path));
    }
}

QString ImportedFile::undoText() const
{
    return tr("Import %1").arg(QFileInfo(path).fileName());
}

AssetId ImportedFile::addTo(Level& level) const
{
    const QString name = QFileInfo(path).completeBaseName().simplified();
    Level grown = level;
    AssetId added = addAsset(grown, fromQt(name.isEmpty() ? QFileInfo(path).fileName() : name), file);
    try {
        grown.check();
        validatePictures(ConstRecord::of(grown));
    } catch (const Error& error) {
        throw error.inFile(fromQt(path));
    }
    level = std::move(grown);
    return added;
}

std::optional<ImportedFile> importFile(QWidget& window, const QString& path, Reference wanted)
{
    const auto read = [path, wanted](Progress& progress) { return readAssetFile(path, wanted, progress); };
    const std::optional<AssetFile> file =
        computeLong(window, ImportedFile::tr("Reading %1…").arg(QFileInfo(path).fileName()), OnCancel::Abandon, read);
    if (!file)
        return {};
    setSourceOfContent(contentHashOf(*file), QFileInfo(path).absoluteFilePath());
    return ImportedFile{path, *file};
}

QString askForAssetFile(QWidget& window, Reference wanted)
{
    return chooseAssetFiles(window, wanted, QFileDialog::ExistingFile).value(0);
}

QStringList askForAssetFiles(QWidget& window)
{
    return chooseAssetFiles(window, Reference::None, QFileDialog::ExistingFiles);
}

QString contentHashOf(const AssetFile& file)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(borrowedBytes(bytesOf(file)), QCryptographicHash::Sha1).toHex());
}

QString sourceOfContent(const QString& hash)
{
    return QSettings().value(sourceSettingOf(hash)).toString();
}

void setSourceOfContent(const QString& hash, const QString& path)
{
    if (path.isEmpty())
        QSettings().remove(sourceSettingOf(hash));
    else
        QSettings().setValue(sourceSettingOf(hash), path);
}

} // namespace gloam
