#include "app/game/loop/soundtrack.h"

#include "app/game/loop/sounds.h"
#include "core/level/references.h"
#include "core/sim/clock.h"

#include <set>
#include <tuple>

namespace gloam {
namespace {

constexpr int longestDelay = ticksPerSecond / 4; // of an effect that is still being decoded

/// The ear hears the square as an even scale.
double gainOfVolume(int percent)
{
    return percent * percent / 10'000.0;
}

/// Sorts phases as a fight comes to them. Between those that end by themselves, they go by health and not by the list.
auto placeInFight(const List<Phase>& phases, int index)
{
    const auto before = std::count_if(phases.begin(), phases.begin() + index, std::mem_fn(&Phase::endsByItself));
    return std::tuple(before, phases[index].endsByItself(), -phases[index].health);
}

/// The last one with music that the enemy has come to.
const Phase* phaseWithMusic(const Enemy& enemy)
{
    if (enemy.phase < 0)
        return nullptr;
    const List<Phase>& phases = enemy.type->phases;
    std::optional<int> last;
    for (int index = 0; index < phases.size(); ++index) {
        if (phases[index].music.empty())
            continue;
        const auto place = placeInFight(phases, index);
        if (place <= placeInFight(phases, enemy.phase) && (!last || place > placeInFight(phases, *last)))
            last = index;
    }
    return last ? &phases[*last] : nullptr;
}

bool isSameMusic(const Sound& a, const Sound& b)
{
    return a.audio == b.audio && a.volume == b.volume && a.loopFrom == b.loopFrom;
}

} // namespace

/// Of several enemies, the one that came last has its way.
std::string musicOf(const World& world)
{
    std::string name = world.level().music;
    for (const Enemy& enemy : world.enemies()) {
        if (const Phase* phase = phaseWithMusic(enemy); phase && world.level().sounds.contains(phase->music))
            name = phase->music;
    }
    return name;
}

// Decoding

Soundtrack::Entry& Soundtrack::load(const Audio& audio)
{
    const auto [place, isNew] = m_entries.try_emplace(audio);
    if (isNew)
        place->second.clip = m_view.speaker().decode(audio, std::bind_front(&Soundtrack::noteDecoded, this, audio));
    return place->second;
}

/// One that has failed is remembered, so that it is named only once.
void Soundtrack::loadOnly(const Sounds& sounds)
{
    m_loadedSounds = sounds;
    std::set<Audio> needed;
    for (const auto& [name, sound] : sounds) {
        needed.insert(sound.audio);
        load(sound.audio);
    }
    std::erase_if(m_entries, [&](const auto& item) {
        return !needed.contains(item.first) && !item.second.isGamesOwn && item.second.state != State::Failed;
    });
}

void Soundtrack::noteDecoded(const Audio& audio, const std::string& problem)
{
    Entry& entry = m_entries.at(audio);
    entry.state = problem.empty() ? State::Ready : State::Failed;
    if (entry.state == State::Ready && entry.awaitedGain && m_tick - entry.lastTick <= longestDelay)
        m_view.speaker().playEffect(*entry.clip, *entry.awaitedGain);
    updateMusic();
    const auto named =
        std::ranges::find_if(m_loadedSounds, [&](const auto& item) { return item.second.audio == audio; });
    if (entry.state == State::Failed && named != m_loadedSounds.end())
        m_warn(tr("The sound \"%1\" cannot be played: %2").arg(named->first, problem));
}

// Music

void Soundtrack::follow(const World& world, bool isPaused)
{
    const Settings& settings = m_settings.current();
    const double volume = gainOfVolume(settings.musicVolume) * (isPaused ? gainWhilePaused : 1);
    if (m_musicVolume != volume) {
        m_musicVolume = volume;
        m_view.speaker().setMusicVolume(volume);
    }

    if (m_level != world.level())
        m_usedSounds = soundsUsedIn(world.level());
    m_level = world.level(); // an equal one too, as lists that are shared are compared at once
    const Sounds sounds = settings.volume > 0 || settings.musicVolume > 0 ? m_usedSounds : Sounds();
    const Sound* music = volume > 0 && !sounds.isEmpty() ? sounds.find(musicOf(world)) : nullptr;
    m_wantedMusic = music ? std::optional(*music) : std::nullopt;
    updateMusic(); // first, so that it is the first to be decoded
    if (sounds != m_loadedSounds)
        loadOnly(sounds);
}

void Soundtrack::updateMusic()
{
    const Entry* wanted = m_wantedMusic ? &load(m_wantedMusic->audio) : nullptr;
    if (wanted && wanted->state == State::Decoding)
        return;
    if (wanted && wanted->state == State::Ready) {
        if (!m_music || !isSameMusic(*m_music, *m_wantedMusic))
            m_view.speaker().playMusic(*wanted->clip, m_wantedMusic->volume, m_wantedMusic->loopFrom,
                                       m_wantedMusic->fade);
        m_music = m_wantedMusic;
    } else if (m_music) {
        m_view.speaker().stopMusic(m_music->fade);
        m_music.reset();
    }
}

// Effects

void Soundtrack::playTick(const World& world, Outcome before)
{
    ++m_tick;
    if (m_settings.current().volume == 0)
        return;
    const Level& level = world.level();
    std::set<Occasion> occasions; // each once, as thousands of bullets may be cancelled together
    for (const Event& event : world.events()) {
        if (event.tick != world.clock())
            continue;
        if (event.kind == EventKind::Sound) {
            const Sound& sound = std::next(level.sounds.begin(), event.sound)->second;
            playEffect({sound.audio, sound.volume}, ticksBetweenRepeats);
        } else if (const std::optional<Occasion> occasion = soundOf(event)) {
            occasions.insert(*occasion);
        }
    }
    for (const Occasion occasion : occasions)
        playEffect(effectFor(occasion, level), ticksBetweenRepeats);
    if (world.outcome() != before)
        play(world.outcome() == Outcome::Won ? Occasion::Victory : Occasion::Defeat, level);
}

void Soundtrack::play(Occasion occasion, const Level& level)
{
    if (m_settings.current().volume > 0)
        playEffect(effectFor(occasion, level), 0); // a menu may have no ticks
}

Soundtrack::Effect Soundtrack::effectFor(Occasion occasion, const Level& level) const
{
    if (const Sound* sound = level.sounds.find(level.eventSounds[occasion])) {
        const auto entry = m_entries.find(sound->audio);
        if (entry == m_entries.end() || entry->second.state != State::Failed)
            return {sound->audio, sound->volume};
    }
    return {.audio = ownSoundOf(occasion), .isGamesOwn = true};
}

void Soundtrack::playEffect(const Effect& effect, int leastTicksSinceLast)
{
    Entry& entry = load(effect.audio);
    entry.isGamesOwn = effect.isGamesOwn;
    if (effect.volume == 0 || m_tick - entry.lastTick < leastTicksSinceLast)
        return;
    entry.lastTick = m_tick;
    const double gain = effect.volume * gainOfVolume(m_settings.current().volume);
    if (entry.state == State::Ready)
        m_view.speaker().playEffect(*entry.clip, gain);
    else
        entry.awaitedGain = gain;
}

} // namespace gloam
