#include "core/authoring/audio/decoding.h"
#include "core/authoring/checks/asset_uses.h"
#include "core/authoring/checks/checks.h"
#include "core/authoring/checks/sound_profile.h"
#include "core/base/limits.h"
#include "core/base/spelling.h"
#include "core/level/objects.h"
#include "core/level/references.h"

#include <map>
#include <set>

namespace gloam {
namespace {

class AssetCheck {
    GLOAM_TRANSLATION_CONTEXT(AssetCheck)

public:
    explicit AssetCheck(const Level& level) : m_level(level) {}

    List<Problem> run(const Progress& progress)
    {
        checkUses();
        for (const Prop& prop : m_level.props)
            checkProp(prop);
        checkSounds(progress);
        return m_problems;
    }

private:
    void checkUses()
    {
        std::multimap<Id, AssetUse> ofObjects;
        for (const AssetUse& use : assetUsesIn(m_level)) {
            const bool isSprite = use.kind == Reference::Sprite;
            if (isSprite ? m_level.sprites.contains(use.name) : m_level.sounds.contains(use.name))
                continue;
            if (use.object == noId)
                reportMissing(use);
            else
                ofObjects.emplace(use.object, use);
        }
        forEachObject(m_level, [&]<class T>(const T& object) {
            for (auto [use, last] = ofObjects.equal_range(object.id); use != last; ++use)
                reportMissing(use->second, &T::schema(), pointOn(object));
        });
    }

    void reportMissing(const AssetUse& use, const Schema* kindOfObject = nullptr, std::optional<Vec2> at = {})
    {
        const bool isSprite = use.kind == Reference::Sprite;
        const Message text =
            isSprite ? tr("The level has no sprite \"%1\": %2") : tr("The level has no sound \"%1\": %2");
        m_problems.append({isSprite ? "sprite-missing" : "sound-missing", Severity::Warning,
                           text.arg(use.name, placeOf(use, kindOfObject ? fieldText(kindOfObject->label) : "")), at,
                           use.object, fixFor(use, kindOfObject == &Prop::schema())});
    }

    std::optional<Fix> fixFor(const AssetUse& use, bool isOfProp) const
    {
        constexpr int longestSlip = 2;
        Fix fix{.text = tr("Clear the name"),
                .action = Fix::Action::Redirect,
                .object = use.object,
                .misspelt = use.name,
                .kind = use.kind};
        const Strings names = namesDefined(m_level, fix.kind);
        if (const std::string nearest = names.isEmpty() ? "" : nearestWord(use.name, names);
            !nearest.empty() && editDistance(use.name, nearest) <= std::min(longestSlip, int(use.name.size()) / 3)) {
            fix.text = tr("Use \"%1\"").arg(nearest);
            fix.meant = nearest;
            return fix;
        }
        if (use.field->isRequired)
            return {};
        return isOfProp ? removalOf(use.object) : fix;
    }

    static Fix removalOf(Id prop) { return {tr("Remove the prop"), Fix::Action::Remove, prop}; }

    void checkProp(const Prop& prop)
    {
        const bool isBlank = !prop.tiles && prop.sprite.empty() && trimmed(prop.text).empty();
        if (isBlank || prop.scale.x == 0 || prop.scale.y == 0) {
            m_problems.append({"prop-blank", Severity::Warning,
                               isBlank ? tr("A prop has no sprite and no text, so it shows nothing.")
                                       : tr("A prop has a scale of 0, so it shows nothing."),
                               prop.at, prop.id, removalOf(prop.id)});
        }
        if (const Sprite* sprite = m_level.sprites.find(prop.sprite); sprite && prop.cell >= sprite->cellCount()) {
            m_problems.append({"cell-missing", Severity::Warning,
                               tr("A prop shows cell %1 of \"%2\", whose last cell is %3.")
                                   .arg(prop.cell.value_or(0), prop.sprite, sprite->cellCount() - 1),
                               prop.at, prop.id});
        }
    }

    void checkSounds(const Progress& progress)
    {
        const Sounds used = soundsUsedIn(m_level);
        std::set<Audio> counted;
        double minutes = 0;
        for (const auto& [name, sound] : m_level.sounds) {
            const SoundProfile profile = profileOf(sound.audio, progress);
            checkSound(name, sound, profile);
            if (used.contains(name) && counted.insert(sound.audio).second)
                minutes += profile.seconds / 60;
        }
        if (minutes > limits::allSoundMinutes) {
            m_problems.append(
                {"sounds-too-long", Severity::Warning,
                 tr("The sounds in use last %1 minutes together. Past the limit of %2, some are not played.")
                     .arg(int(std::ceil(minutes)), limits::allSoundMinutes)});
        }
    }

    void checkSound(const std::string& name, const Sound& sound, const SoundProfile& profile)
    {
        if (!profile.fault.empty()) {
            m_problems.append({"sound-damaged", Severity::Warning,
                               tr("The sound \"%1\" cannot be played: %2").arg(name, profile.fault)});
        } else if (sound.loopFrom >= profile.seconds) {
            m_problems.append(
                {.code = "loop-past-end",
                 .message = tr("The sound \"%1\" loops from %L2 s, but is only %L3 s long.")
                                .arg(name, sound.loopFrom, withDigits(profile.seconds, 3)),
                 .fix = Fix{.text = tr("Loop from the start"), .action = Fix::Action::LoopFromStart, .sound = name}});
        }
    }

    const Level& m_level;
    List<Problem> m_problems;
};

} // namespace

List<Problem> checkAssets(const Level& level, const Progress& progress)
{
    return AssetCheck(level).run(progress);
}

} // namespace gloam
