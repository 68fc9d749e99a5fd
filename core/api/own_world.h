// Patterns in a host's own world: the two Barrages that a World has, with the host's player, enemies and walls.
#pragma once

#include "core/api/gloam.h"
#include "core/barrage/barrage.h"
#include "core/level/level.h"

#include <set>

namespace gloam::api {

/// Where `name` comes in the dictionary's order, or -1.
template <class T> int indexOfName(const Dictionary<T>& dictionary, std::string_view name)
{
    if (!dictionary.contains(name))
        return -1;
    const auto isIt = [&](const auto& entry) { return entry.first == name; };
    return int(std::distance(dictionary.begin(), std::ranges::find_if(dictionary, isIt)));
}

/// Adds the patterns and assets of `more`, and the first emitter of each pattern, whose values it starts with. Throws
/// an Error if one has the name of a different one.
void addDefinitions(Fragment& definitions, const Fragment& more);

/// A copy is a snapshot. Its sources are numbered as in gloam.h: one run of ids serves both sides.
class OwnWorld {
public:
    struct PlayerBody {
        Hitbox hitbox;
        double grazeRadius = 0;
        int hitsAllowed = 0;
    };

    OwnWorld(const Fragment& definitions, Vec2 size, Difficulty difficulty, std::uint64_t seed);

    // These two throw an Error that says what is wrong with the arguments of the calls below.
    void checkStart(const std::string& pattern, const Bindings& params) const;
    void checkSource(int source) const;

    /// After an Error from this or from step(), it is fit only to be assigned to.
    int start(GloamSide side, const std::string& pattern, const Bindings& params, Vec2 at, double direction);
    void move(int source, Vec2 at);
    void turn(int source, double degrees);
    void setPaused(int source, bool isPaused);
    void stop(int source);
    void cancel(int source);
    void cancelHostile();

    void setPlayer(const std::optional<PlayerBody>& player) { m_player = player; }
    void setEnemies(std::vector<Hitbox> enemies) { m_enemies = std::move(enemies); }
    /// A shape with no points is removed. Throws an Error, and changes nothing, if they would pass a limit.
    void setWalls(const std::vector<Shape>& shapes);
    void setSignal(const std::string& name, double value) { hostile().setSignals({{name, value}}); }
    void setView(const Box& view) { m_view = view; }

    void step(const Budget& budget);

    int tick() const { return m_barrages[GLOAM_HOSTILE].tick(); }
    const Fragment& definitions() const { return m_definitions; }
    const Barrage& barrage(GloamSide side) const { return m_barrages[side]; }
    const WallIndex& walls() const { return m_walls; }
    const Box& view() const { return m_view; }
    const Dictionary<double>& signals() const { return m_barrages[GLOAM_HOSTILE].signals(); }
    /// With some that have ended since the last step.
    std::span<const int> sources() const { return m_sources; }
    /// Empty once it has ended.
    std::optional<Vec2> placeOf(int source) const;
    std::span<const GloamEvent> events() const { return m_events; }
    std::uint64_t hash() const;

private:
    Barrage& hostile() { return m_barrages[GLOAM_HOSTILE]; }
    Barrage& barrageOf(int source);
    Surroundings hostileSurroundings() const;
    Surroundings friendlySurroundings(const Surroundings& hostile) const;
    void announce(GloamEventKind kind, int count, Vec2 at = {}, int index = 0);
    void announceFire(const TickReport& report, GloamEventKind shot);
    void announceCancelled(const Points& places, Remains remains);

    Fragment m_definitions;
    std::array<Barrage, 2> m_barrages; // by GloamSide. The hostile one keeps the signals
    std::array<SourceId, 2> m_lastSources{};
    std::vector<int> m_sources;
    std::set<int> m_paused; // of those. A barrage's own hash leaves this out
    WallIndex m_walls;
    std::uint64_t m_wallsHash = 0; // a sum, so that a change costs only its own size
    std::int64_t m_segments = 0;
    Box m_view;
    std::optional<PlayerBody> m_player;
    std::vector<Hitbox> m_enemies;
    std::vector<GloamEvent> m_events;
    Points m_cancelled; // by the host, since the last step
};

} // namespace gloam::api
