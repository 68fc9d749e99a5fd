#include "core/authoring/rating/skill.h"

#include "core/base/translate.h"

namespace gloam {

const std::array<Skill, 3> skills{{
    {"novice", TRANSLATABLE("Skill", "Novice"), 24, 6, 8, 3, 6, 3},
    {"regular", TRANSLATABLE("Skill", "Regular"), 15, 5, 16, 1.8, 3.5, 2},
    {"expert", TRANSLATABLE("Skill", "Expert"), 12, 4, 32, 0.8, 1.5, 1.15},
}};

/// A sum of three draws is near enough, and is the same on every machine.
double bellCurve(Random& random)
{
    double sum = 0;
    for (int draw = 0; draw < 3; ++draw)
        sum += random.between(-1, 1);
    return sum;
}

} // namespace gloam
