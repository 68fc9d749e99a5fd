// What the player has chosen, and the file that keeps it.
#pragma once

#include "app/settings/control_map.h"
#include "app/settings/language.h"
#include "app/settings/stored_file.h"
#include "core/schema/difficulty.h"

#include <QObject>

namespace gloam {

struct Settings {
    Difficulty difficulty = Difficulty::Normal;
    int volume = 70; // per cent
    bool fullScreen = false;
    bool reducedFlashing = false;
    Language language = Language::System;
    ControlMap controls;
    Properties properties;

    static const Schema& schema();
    friend bool operator==(const Settings&, const Settings&) = default;
};

/// A line that tells players what to expect.
QString summaryOf(Difficulty difficulty);

/// Where this user's settings are kept.
QString settingsPath();

/// For the command line, which should neither complain of the settings nor touch them.
Language storedLanguage();

class SettingsStore : public QObject {
    Q_OBJECT

public:
    /// If the file cannot be read, the defaults are used.
    explicit SettingsStore(const QString& path = settingsPath(), QObject* parent = nullptr);

    const Settings& current() const { return m_current; }
    /// What went wrong on reading, to tell the user; empty if nothing did.
    QString loadProblem() const;

    /// Applies and saves `edit`, which must own what it captures. Any trouble is told by warned().
    void change(const Stored<Settings>::Edit& edit);

signals:
    void changed();
    /// A change could not be saved, or saving it found the file damaged. It follows changed().
    void warned(const QString& message);

private:
    Stored<Settings> m_stored;
    QStringList m_warnings; // of the change under way
    Settings m_current;     // with an entry for each action, whatever the file has
};

} // namespace gloam
