#include "app/game/settings/pad.h"

#include "core/base/translate.h"

namespace gloam {

const std::vector<Choice>& padButtonChoices()
{
    static const std::vector<Choice> choices{
        {"a", "A"},
        {"b", "B"},
        {"x", "X"},
        {"y", "Y"},
        {"back", TRANSLATABLE("Field", "Back button")},
        {"guide", TRANSLATABLE("Field", "Guide button")},
        {"start", TRANSLATABLE("Field", "Start button")},
        {"left_stick", TRANSLATABLE("Field", "Left stick click")},
        {"right_stick", TRANSLATABLE("Field", "Right stick click")},
        {"left_shoulder", TRANSLATABLE("Field", "Left bumper")},
        {"right_shoulder", TRANSLATABLE("Field", "Right bumper")},
        {"up", TRANSLATABLE("Field", "D-pad up")},
        {"down", TRANSLATABLE("Field", "D-pad down")},
        {"left", TRANSLATABLE("Field", "D-pad left")},
        {"right", TRANSLATABLE("Field", "D-pad right")},
        {"left_trigger", TRANSLATABLE("Field", "Left trigger")},
        {"right_trigger", TRANSLATABLE("Field", "Right trigger")},
    };
    return choices;
}

std::string labelOf(PadButton button)
{
    return fieldText(padButtonChoices().at(std::size_t(button)).label);
}

} // namespace gloam
