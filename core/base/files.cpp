#include "core/base/files.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <QCoreApplication>
#include <QFile>
#include <QSaveFile>

namespace gloam {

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
    QSaveFile file(path);
    // commit() alone can succeed after a short write, and put the stump in the good file's place.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        throw Error(QCoreApplication::translate("Files", "cannot write it: %1").arg(file.errorString()), {}, path);
}

} // namespace gloam
