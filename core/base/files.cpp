#include "core/base/files.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace gloam {
namespace {

Error writeErrorOf(const QFileDevice& file)
{
    return Error(QCoreApplication::translate("Files", "cannot write it: %1").arg(file.errorString()), {},
                 file.fileName());
}

/// A write that is cut short has no error: it is the next one that fails with the cause. Qt's buffer would hide that.
void writeWhole(QFileDevice& file, QByteArrayView bytes)
{
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw writeErrorOf(file);
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            throw writeErrorOf(file);
        bytes = bytes.sliced(written);
    }
}

} // namespace

QByteArray readFile(const QString& path)
{
    QFile file(path);
    const auto refuse = [&](const QString& cause) { return Error(cause, {}, path); };
    const QString tooLarge = QCoreApplication::translate("Files", "the file is larger than the limit of %1 MiB")
                                 .arg(limits::fileBytes >> 20);
    const bool opened = file.open(QIODevice::ReadOnly);
    if (file.size() > limits::fileBytes)
        throw refuse(tooLarge);

    // A pipe has no size, so the limit is also checked while reading.
    QByteArray bytes;
    while (opened && bytes.size() <= limits::fileBytes) {
        const QByteArray more = file.read(std::max<qint64>(file.size() - bytes.size(), 1 << 16));
        if (more.isEmpty())
            break;
        bytes += more;
    }
    if (file.error() != QFile::NoError)
        throw refuse(QCoreApplication::translate("Files", "cannot read it: %1").arg(file.errorString()));
    if (bytes.size() > limits::fileBytes)
        throw refuse(tooLarge);
    return bytes;
}

void saveFile(const QString& path, const QByteArray& bytes)
{
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        QFile stream(path);
        writeWhole(stream, bytes);
        return;
    }
    QSaveFile file(path);
    writeWhole(file, bytes);
    if (!file.commit())
        throw writeErrorOf(file);
}

} // namespace gloam
