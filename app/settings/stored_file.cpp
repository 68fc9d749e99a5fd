#include "app/settings/stored_file.h"

#include "core/base/files.h"
#include "core/formats/naming_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace gloam {

void StoredFile::read(Record record) const
{
    if (!QFile::exists(path))
        return;
    Warnings unknownKeys; // they stay in the record's properties, and are written back
    namingFile(path, [&] { recordFromJson(readFile(path), kind, record, unknownKeys); });
}

void StoredFile::write(ConstRecord record) const
{
    QFileInfo(path).dir().mkpath(".");
    saveFile(path, recordToJson(kind, record));
}

QString StoredFile::setAside(const Error& error) const
{
    QString copy = path + ".unread";
    for (int number = 2; QFile::exists(copy); ++number)
        copy = path + ".unread" + QString::number(number);
    if (!QFile::rename(path, copy))
        return error.message();
    return error.message() + '\n' +
           QCoreApplication::translate("Settings", "The file is kept as %1.").arg(QFileInfo(copy).fileName());
}

} // namespace gloam
