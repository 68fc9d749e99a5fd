// Decides which music and effects are heard when, for every host. It only looks at a World, so it cannot change play.
#pragma once

#include "app/game/host/host.h"
#include "app/game/host/sound.h"
#include "app/game/settings/settings.h"
#include "core/sim/world.h"

#include <map>

namespace gloam {

/// The name of the music that a phase of a living enemy has set, or else of the level's. Empty for none.
std::string musicOf(const World& world);

class Soundtrack {
    GLOAM_TRANSLATION_CONTEXT(Soundtrack)

public:
    /// A hail of bullets would otherwise be a drone.
    static constexpr int ticksBetweenRepeats = 4;
    static constexpr double gainWhilePaused = 0.3;

    Soundtrack(host::View& view, const SettingsStore& settings, std::function<void(const std::string&)> warn)
        : m_view(view), m_settings(settings), m_warn(std::move(warn))
    {
    }
    Soundtrack(const Soundtrack&) = delete;

    /// Has the sounds that `world` uses decoded, and its music play. Music that is playing already goes on.
    void follow(const World& world, bool isPaused);
    /// Plays what happened on the tick that `world` has just played.
    void playTick(const World& world, Outcome before);
    /// Plays the sound that `level` has for it, or else the game's own.
    void play(Occasion occasion, const Level& level);

private:
    enum class State { Decoding, Ready, Failed };

    struct Entry {
        std::unique_ptr<host::Clip> clip;
        State state = State::Decoding;
        bool isGamesOwn = false;
        std::optional<double> awaitedGain;            // it was played while it was being decoded
        std::int64_t lastTick = -ticksBetweenRepeats; // on which it was played
    };

    struct Effect {
        Audio audio;
        double volume = 1;
        bool isGamesOwn = false;
    };

    Entry& load(const Audio& audio);
    void loadOnly(const Sounds& sounds);
    void noteDecoded(const Audio& audio, const std::string& problem);
    void updateMusic();
    Effect effectFor(Occasion occasion, const Level& level) const;
    void playEffect(const Effect& effect, int leastTicksSinceLast);

    host::View& m_view;
    const SettingsStore& m_settings;
    std::function<void(const std::string&)> m_warn;
    Level m_level; // the one in view
    Sounds m_usedSounds;
    Sounds m_loadedSounds; // the same, or none while the game is silent
    std::map<Audio, Entry> m_entries;
    std::int64_t m_tick = 0;

    std::optional<Sound> m_wantedMusic;
    std::optional<Sound> m_music; // it lags while the wanted one is being decoded
    std::optional<double> m_musicVolume;
};

} // namespace gloam
