// What a simulated player knows of guards, of the light that sentries watch, and of the shapes and zones that hurt:
// their rhythm, which people learn by watching.
//
// Straight on is a poor guess for what swings, turns back or blinks. So now and then a copy of the World is played
// ahead, with the player standing still, to see where they will be. The player's sense of time is a little off.
#pragma once

#include "core/authoring/rating/skill.h"
#include "core/barrage/hazard.h"
#include "core/sim/sight.h"
#include "core/sim/world.h"

#include <vector>

namespace gloam {

class Rhythm {
public:
    struct Beat {
        std::vector<Hazard> hazards;
        std::vector<SightCone> cones;
        std::vector<Vec2> sentries;  // those that fire at a lit player
        std::optional<World> lights; // if there are any such

        /// How many guards would see a player at `place`, and one more if the light would give them away.
        int watchersOf(Vec2 place, const Obstacles& obstacles) const;
    };

    /// Call it before each decision. What a switch has changed is known only after about a reaction.
    void follow(const World& world, const Skill& skill, Random& random, const Budget& budget);

    /// What the player expects near them on `tick`, which is within their foresight.
    const Beat& beatOn(int tick) const;

private:
    std::optional<World> m_ahead; // which keeps what the beats refer to alive
    int m_firstTick = 0;
    int m_mistiming = 0;
    std::vector<Beat> m_beats{1}; // for each tick from the first
};

/// Whether it has any of those.
bool hasRhythm(const Level& level);

} // namespace gloam
