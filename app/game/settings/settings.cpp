#include "app/game/settings/settings.h"

#include "core/schema/describe.h"

namespace gloam {

void Settings::migrate(int version)
{
    if (version < 2)
        musicVolume = volume; // it was of all that the game played
}

const Schema& Settings::schema()
{
    static const Schema schema =
        describe<Settings>("settings", "",
                           {
                               field(&Settings::difficulty, "difficulty", "")
                                   .choices({difficultyChoices.begin(), difficultyChoices.end()})
                                   .alwaysSaved(),
                               field(&Settings::volume, "volume", "").range(0, 100).alwaysSaved(),
                               field(&Settings::musicVolume, "music_volume", "").range(0, 100).alwaysSaved().since(2),
                               field(&Settings::fullScreen, "full_screen", "").alwaysSaved(),
                               field(&Settings::reducedFlashing, "reduced_flashing", "").alwaysSaved(),
                               field(&Settings::language, "language", "")
                                   .choices({{"system", ""}, {"en", ""}, {"zh_cn", ""}, {"pt_br", ""}})
                                   .alwaysSaved(),
                               field(&Settings::controls, "controls", ""),
                           });
    return schema;
}

std::string summaryOf(Difficulty difficulty)
{
    const Strings summaries{translate("SettingsStore", "Fewer and slower bullets, with room to learn."),
                            translate("SettingsStore", "The levels as they were designed."),
                            translate("SettingsStore", "Dense, fast fire and tougher bosses, worth more points.")};
    return summaries[int(difficulty)];
}

std::string labelOf(Language language)
{
    const Strings labels{translate("SettingsStore", "As the system"), "English", "简体中文", "Português (Brasil)"};
    return labels[int(language)];
}

SettingsStore::SettingsStore(const std::string& path)
    : m_stored({path, settingsKind},
               [this](const std::string& damage) {
                   m_warnings.append(tr("Your settings file was damaged. The settings in use replace it.") + '\n' +
                                     damage);
               }),
      m_current(m_stored.value())
{
    m_current.controls = completeControls(m_current.controls);
}

std::string SettingsStore::loadProblem() const
{
    if (m_stored.loadProblem().empty())
        return {};
    return tr("Your settings could not be read, so the defaults are in use.") + '\n' + m_stored.loadProblem();
}

void SettingsStore::change(const Stored<Settings>::Edit& edit)
{
    m_stored.change([edit](Settings& settings) {
        settings.controls = completeControls(settings.controls);
        edit(settings);
    });
    m_warnings.clear();
    try {
        m_stored.save();
    } catch (const Error& error) {
        m_warnings.append(tr("Your settings could not be saved.") + '\n' + error.message());
    }
    m_current = m_stored.value();
    announce(joined(m_warnings, "\n"));
}

std::string SettingsStore::rebind(PlayAction action, KeySlot slot, const std::optional<PhysicalKey>& key)
{
    if (std::string refusal = key ? refusalOf(action, *key) : std::string(); !refusal.empty())
        return refusal;
    return changeBinding(key ? key->label() : std::string(),
                         [=](ControlMap& map) { return bindKey(map, action, slot, key); });
}

std::string SettingsStore::rebind(PlayAction action, std::optional<PadButton> button)
{
    if (std::string refusal = button ? refusalOf(action, *button) : std::string(); !refusal.empty())
        return refusal;
    return changeBinding(button ? labelOf(*button) : std::string(),
                         [=](ControlMap& map) { return bindButton(map, action, button); });
}

std::string SettingsStore::changeBinding(const std::string& label,
                                         const std::function<std::optional<PlayAction>(ControlMap&)>& bind)
{
    ControlMap trial = m_current.controls;
    const std::optional<PlayAction> loser = bind(trial);
    change([bind](Settings& settings) { bind(settings.controls); });
    if (!loser)
        return {};
    if (m_current.controls[int(*loser)].keyLabels().isEmpty())
        return tr("%1 was taken from “%2”, which now has no key.").arg(label, labelOf(*loser));
    return tr("%1 was taken from “%2”.").arg(label, labelOf(*loser));
}

} // namespace gloam
