#include "app/desktop/settings/shared_settings.h"

#include "core/authoring/qt/conversions.h"

#include <QStandardPaths>

namespace gloam {

std::string settingsPath()
{
    return fromQt(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)) + "/gloam/settings.json";
}

Language storedLanguage()
{
    try {
        Settings settings;
        StoredFile{settingsPath(), settingsKind}.read(Record::of(settings));
        return settings.language;
    } catch (const Error&) {
        return Language::System;
    }
}

void SharedSettings::announce(const std::string& warning)
{
    emit changed();
    if (!warning.empty())
        emit warned(toQt(warning));
}

} // namespace gloam
