// The three difficulties. Expressions see them as 0, 1 and 2.
#pragma once

#include "core/schema/schema.h"

#include <array>

namespace gloam {

enum class Difficulty { Easy, Normal, Lunatic };

inline constexpr std::array<Difficulty, 3> difficulties{Difficulty::Easy, Difficulty::Normal, Difficulty::Lunatic};

constexpr std::array<Choice, 3> difficultyChoices{{{"easy", TRANSLATABLE("Field", "Easy")},
                                                   {"normal", TRANSLATABLE("Field", "Normal")},
                                                   {"lunatic", TRANSLATABLE("Field", "Lunatic")}}};

constexpr const Choice& choiceOf(Difficulty difficulty)
{
    return difficultyChoices[std::size_t(difficulty)];
}

} // namespace gloam
