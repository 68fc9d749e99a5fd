#include "app/settings/settings.h"

#include "core/schema/describe.h"

#include <QStandardPaths>

namespace gloam {
namespace {

constexpr FileKind settingsKind{"gloam-settings"};

} // namespace

const Schema& Settings::schema()
{
    static const Schema schema =
        describe<Settings>("settings", "",
                           {
                               field(&Settings::difficulty, "difficulty", "")
                                   .choices({difficultyChoices.begin(), difficultyChoices.end()})
                                   .alwaysSaved(),
                               field(&Settings::volume, "volume", "").range(0, 100).alwaysSaved(),
                               field(&Settings::fullScreen, "full_screen", "").alwaysSaved(),
                               field(&Settings::reducedFlashing, "reduced_flashing", "").alwaysSaved(),
                               field(&Settings::language, "language", "")
                                   .choices({{"system", ""}, {"en", ""}, {"zh_cn", ""}, {"pt_br", ""}})
                                   .alwaysSaved(),
                               field(&Settings::controls, "controls", ""),
                           });
    return schema;
}

QString summaryOf(Difficulty difficulty)
{
    const std::array summaries{SettingsStore::tr("Fewer and slower bullets, with room to learn."),
                               SettingsStore::tr("The levels as they were designed."),
                               SettingsStore::tr("Dense, fast fire and tougher bosses, worth more points.")};
    return summaries[std::size_t(difficulty)];
}

QString settingsPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/gloam/settings.json";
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

SettingsStore::SettingsStore(const QString& path, QObject* parent)
    : QObject(parent),
      m_stored({path, settingsKind},
               [this](const QString& damage) {
                   m_warnings << tr("Your settings file was damaged. The settings in use replace it.") + '\n' + damage;
               }),
      m_current(m_stored.value())
{
    m_current.controls = completeControls(m_current.controls);
}

QString SettingsStore::loadProblem() const
{
    if (m_stored.loadProblem().isEmpty())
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
        m_warnings << tr("Your settings could not be saved.") + '\n' + error.message();
    }
    m_current = m_stored.value();
    emit changed();
    if (!m_warnings.isEmpty())
        emit warned(m_warnings.join('\n'));
}

} // namespace gloam
