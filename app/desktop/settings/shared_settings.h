// This user's settings, which all of the program's windows follow.
#pragma once

#include "app/game/settings/settings.h"

#include <QObject>

namespace gloam {

std::string settingsPath();

/// For the command line, which should neither complain of the settings nor touch them.
Language storedLanguage();

class SharedSettings : public QObject, public SettingsStore {
    Q_OBJECT

public:
    explicit SharedSettings(const std::string& path = settingsPath()) : SettingsStore(path) {}

Q_SIGNALS:
    void changed();
    /// A change could not be saved, or saving it found the file damaged. It follows changed().
    void warned(const QString& message);

private:
    void announce(const std::string& warning) override;
};

} // namespace gloam
