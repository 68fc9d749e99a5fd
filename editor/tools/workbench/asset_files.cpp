#include "editor/tools/workbench/asset_files.h"

#include "core/authoring/audio/decoding.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/files.h"
#include "core/level/level.h"
#include "core/schema/validate.h"
#include "editor/ui/progress_dialog.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileDialog>
#include <QImageReader>
#include <QSettings>

namespace gloam {
namespace {

constexpr auto assetFolderSetting = "editor/assetFolder";

constexpr auto sourcesGroup = "assetSources";

QString sourceSettingOf(const QString& hash)
{
    return QString(sourcesGroup) + '/' + hash;
}

/// A setting holds the path, and when that was last of use.
struct StoredSource {
    explicit StoredSource(const QVariant& setting)
        : path(setting.toStringList().value(0)), usedAt(setting.toStringList().value(1).toLongLong())
    {
    }

    QString path;
    qint64 usedAt; // in milliseconds since 1970
};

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
        Audio audio(std::move(bytes));
        decodeSound(audio, progress);
        return audio;
    }
    Picture picture(std::move(bytes));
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

bool fileHolds(const QString& path, const AssetFile& content)
{
    QFile file(path);
    return file.size() == std::ssize(bytesOf(content)) && file.open(QIODevice::ReadOnly) &&
           file.readAll() == borrowedBytes(bytesOf(content));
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
    // A copy under another name is about to be made into something else, which must not replace the original's asset.
    const QString hash = contentHashOf(*file);
    const QString known = sourceOfContent(hash);
    if (QFileInfo(known).fileName() == QFileInfo(path).fileName() || !fileHolds(known, *file))
        setSourceOfContent(hash, QFileInfo(path).absoluteFilePath());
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
    constexpr qint64 day = 86'400'000; // so that asking seldom writes
    const StoredSource source(QSettings().value(sourceSettingOf(hash)));
    if (!source.path.isEmpty() && QDateTime::currentMSecsSinceEpoch() - source.usedAt > day)
        setSourceOfContent(hash, source.path);
    return source.path;
}

void setSourceOfContent(const QString& hash, const QString& path)
{
    if (path.isEmpty())
        QSettings().remove(sourceSettingOf(hash));
    else
        QSettings().setValue(sourceSettingOf(hash),
                             QStringList{path, QString::number(QDateTime::currentMSecsSinceEpoch())});
}

void pruneSources(qsizetype most)
{
    QSettings settings;
    settings.beginGroup(sourcesGroup);
    const QStringList hashes = settings.childKeys();
    if (hashes.size() <= most)
        return;
    std::vector<std::pair<qint64, QString>> latestFirst;
    for (const QString& hash : hashes)
        latestFirst.emplace_back(StoredSource(settings.value(hash)).usedAt, hash);
    std::ranges::sort(latestFirst, std::greater());
    for (const auto& [usedAt, hash] : std::span(latestFirst).subspan(most))
        settings.remove(hash);
}

} // namespace gloam
