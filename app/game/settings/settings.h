// What the player has chosen, and the file that keeps it.
#pragma once

#include "app/game/settings/control_map.h"
#include "app/game/settings/stored_file.h"
#include "core/schema/difficulty.h"

namespace gloam {

constexpr FileKind settingsKind{"gloam-settings"};

enum class Language { System, English, Chinese, Portuguese };

struct Settings {
    Difficulty difficulty = Difficulty::Normal;
    int volume = 70; // of effects, in per cent
    int musicVolume = 70;
    bool fullScreen = false;
    bool reducedFlashing = false;
    Language language = Language::System;
    ControlMap controls;
    Properties properties;

    /// For settings that were read from a file of that version.
    void migrate(int version);
    static const Schema& schema();
    friend bool operator==(const Settings&, const Settings&) = default;
};

/// A line that tells players what to expect.
std::string summaryOf(Difficulty difficulty);

/// Each language is written in itself, so that a reader can find it from any other.
std::string labelOf(Language language);

class SettingsStore {
public:
    GLOAM_TRANSLATION_CONTEXT(SettingsStore)

    /// If the file cannot be read, the defaults are used.
    explicit SettingsStore(const std::string& path);
    SettingsStore(const SettingsStore&) = delete;
    virtual ~SettingsStore() = default;

    const Settings& current() const { return m_current; }
    /// What went wrong on reading, to tell the user; empty if nothing did.
    std::string loadProblem() const;

    /// Applies and saves `edit`, which must own what it captures.
    void change(const Stored<Settings>::Edit& edit);
    /// Binds `key`, or clears the slot. Returns what to tell the user, if anything: why not, or which action lost it.
    std::string rebind(PlayAction action, KeySlot slot, const std::optional<PhysicalKey>& key);
    std::string rebind(PlayAction action, std::optional<PadButton> button);

protected:
    /// Follows each change. `warning` is empty unless it could not be saved, or saving it found the file damaged.
    virtual void announce(const std::string& warning) = 0;

private:
    std::string changeBinding(const std::string& label,
                              const std::function<std::optional<PlayAction>(ControlMap&)>& bind);

    Stored<Settings> m_stored;
    Strings m_warnings; // of the change under way
    Settings m_current; // with an entry for each action, whatever the file has
};

} // namespace gloam
