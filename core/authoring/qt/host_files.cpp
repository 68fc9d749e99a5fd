#include "core/authoring/qt/conversions.h"
#include "core/authoring/qt/encoding.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace gloam {

namespace {

Error writeErrorOf(const QFileDevice& file)
{
    return Error(translate("Files", "cannot write it: %1").arg(fromQt(file.errorString())), {},
                 fromQt(file.fileName()));
}

/// A write that is cut short has no error: it is the next one that fails with the cause. Qt's buffer would hide that.
void writeWhole(QFileDevice& file, std::string_view bytes)
{
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw writeErrorOf(file);
    while (!bytes.empty()) {
        const qint64 written = file.write(borrowedBytes(bytes));
        if (written <= 0)
            throw writeErrorOf(file);
        bytes.remove_prefix(written);
    }
}

} // namespace

std::string readFile(const std::string& path)
{
    QFile file(toQt(path));
    const auto requireWithinLimit = [&](qint64 size) {
        if (size > limits::fileBytes)
            throw Error(translate("Files", "the file is larger than the limit of %1 MiB").arg(limits::fileBytes >> 20),
                        {}, path);
    };
    const bool opened = file.open(QIODevice::ReadOnly);
    requireWithinLimit(file.size());

    std::string bytes;
    bytes.reserve(file.size());
    while (opened) {
        const QByteArray more = file.read(1 << 16);
        if (more.isEmpty())
            break;
        requireWithinLimit(std::ssize(bytes) + more.size()); // a pipe has no size
        bytes.append(more.data(), more.size());
    }
    if (file.error() != QFile::NoError)
        throw Error(translate("Files", "cannot read it: %1").arg(fromQt(file.errorString())), {}, path);
    return bytes;
}

std::string readTextFile(const std::string& path)
{
    return asUtf8(readFile(path));
}

void saveFile(const std::string& path, std::string_view bytes)
{
    if (const QFileInfo target(toQt(path)); target.exists() && !target.isFile()) {
        QFile stream(toQt(path));
        writeWhole(stream, bytes);
        return;
    }
    QSaveFile file(toQt(path));
    writeWhole(file, bytes);
    if (!file.commit())
        throw writeErrorOf(file);
}

Strings filesIn(const std::string& folder)
{
    Strings paths;
    for (const QFileInfo& file : QDir(toQt(folder)).entryInfoList(QDir::Files, QDir::Name))
        paths.append(fromQt(file.filePath()));
    return paths;
}

} // namespace gloam
