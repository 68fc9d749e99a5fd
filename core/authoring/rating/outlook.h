// What a simulated player expects of the next half second, from a glance that is by now out of date.
//
// They take each bullet, laser and enemy to have kept straight on since then. So a reaction delay costs nothing against
// what has flown straight for a while, and much against what is new, curves or turns back, as it does for people.
#pragma once

#include "core/authoring/rating/rhythm.h"

namespace gloam {

/// Those of them that are in view at one moment.
struct Glance {
    int tick = 0;
    std::vector<Hazard> hazards;
};

/// Reuses the memory of `glance`.
void takeGlance(const World& world, Glance& glance);

class Outlook {
public:
    /// The time ahead comes in spans: until the next decision, the two after that, and the rest.
    static constexpr int spans = 3;
    /// The risk of a hit that is certain and near, in the units of Guide::cost().
    static constexpr double hit = 1000;

    /// The player believes that they are at `place`. It is good until an argument changes.
    Outlook(const World& world, const Glance& glance, const Rhythm& rhythm, const Skill& skill, Vec2 place);

    int ticksOf(int span) const { return m_ends.at(span) - startOf(span); }
    /// Of going along `way` over that span. Places are relative to the player.
    double riskOf(int span, const Segment& way) const;

private:
    struct Threat {
        Hazard hazard;
        double weight;
        double blur;     // the gap at which a miss seems an eighth as bad as a touch
        double from = 0; // the part of the span that it lasts for
        double until = 1;
    };

    int startOf(int span) const { return span == 0 ? 0 : m_ends.at(span - 1); }
    void attendTo(const Glance& glance, const World& world);
    void shunMuzzles(const World& world);
    void follow(const Hazard& hazard, double weight, double life);
    void expectShapes();
    double blurOf(const Hazard& hazard, double ticksAhead) const;

    const Rhythm& m_rhythm;
    const Skill& m_skill;
    int m_tick;
    Obstacles m_obstacles;
    std::array<int, spans> m_ends;
    Hitbox m_standing;
    double m_speed;
    double m_knownReach = Box::far; // beyond it are hazards that they have no attention left for
    std::array<std::vector<Threat>, spans> m_threats;
};

} // namespace gloam
