#include "app/game/settings/stored_file.h"

#include "core/base/files.h"
#include "core/base/translate.h"
#include "core/files/json.h"

namespace gloam {

int StoredFile::read(Record record) const
{
    if (!host::fileExists(path))
        return kind.version;
    const std::string bytes = readTextFile(path);
    bool isFromNewerGloam = false;
    try {
        const JsonDocument document(bytes);
        isFromNewerGloam = isNewer(document.root(), kind);
        Warnings unknownKeys; // they stay in the record's properties, and are written back
        return recordFromJson(document.root(), kind, record, unknownKeys);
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

std::string StoredFile::setAside(const DamagedFileError& damage) const
{
    std::string copy = path + ".unread";
    for (int number = 2; host::fileExists(copy); ++number)
        copy = path + ".unread" + std::to_string(number);
    if (!host::renameFile(path, copy))
        throw damage;
    return damage.message() + '\n' +
           translate("Settings", "The file is kept as %1.").arg(copy.substr(copy.rfind('/') + 1));
}

} // namespace gloam
