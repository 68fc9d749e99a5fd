#include "app/settings/stored_file.h"

#include "core/base/files.h"
#include "core/files/json.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace gloam {

void StoredFile::read(Record record) const
{
    if (!QFile::exists(path))
        return;
    const QByteArray bytes = readFile(path);
    bool isFromNewerGloam = false;
    try {
        const JsonDocument document(bytes);
        isFromNewerGloam = isNewer(document.root(), kind);
        Warnings unknownKeys; // they stay in the record's properties, and are written back
        recordFromJson(document.root(), kind, record, unknownKeys);
    } catch (const Error& error) {
        if (isFromNewerGloam)
            throw error.inFile(path);
        throw DamagedFileError(error.inFile(path));
    }
}

void StoredFile::write(ConstRecord record) const
{
    saveFile(path, recordToJson(kind, record));
}

void StoredFile::makeFolder() const
{
    QFileInfo(path).dir().mkpath(".");
}

std::unique_ptr<QLockFile> StoredFile::lock() const
{
    using namespace std::chrono_literals;
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(2s); // for what a crash leaves behind; Qt never takes a lock from a running program
    lock->tryLock(10s);
    // Any other error means that nothing can be written in the folder, and write() then names the cause.
    if (lock->error() == QLockFile::LockFailedError)
        throw Error(QCoreApplication::translate("Settings", "another Gloam is keeping it locked"), {}, path);
    return lock;
}

QString StoredFile::setAside(const DamagedFileError& damage) const
{
    QString copy = path + ".unread";
    for (int number = 2; QFile::exists(copy); ++number)
        copy = path + ".unread" + QString::number(number);
    if (!QFile::rename(path, copy))
        throw damage;
    return damage.message() + '\n' +
           QCoreApplication::translate("Settings", "The file is kept as %1.").arg(QFileInfo(copy).fileName());
}

} // namespace gloam
