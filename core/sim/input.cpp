#include "core/sim/input.h"

#include "core/base/angles.h"
#include "core/base/error.h"

#include <array>

namespace gloam {
namespace {

struct ControlWord {
    Control control;
    const char* word;
};

constexpr std::array<ControlWord, 8> controlWords{{{Control::Up, "up"},
                                                   {Control::Down, "down"},
                                                   {Control::Left, "left"},
                                                   {Control::Right, "right"},
                                                   {Control::Focus, "focus"},
                                                   {Control::Fire, "fire"},
                                                   {Control::Bomb, "bomb"},
                                                   {Control::Invulnerable, "invulnerable"}}};

} // namespace

int aimAlong(Vec2 vector)
{
    return int(std::lround(wrapDegrees(angleOf(vector)))) % 360;
}

Vec2 movementOf(Controls held)
{
    const auto axis = [&](Control less, Control more) { return double(held.has(more)) - held.has(less); };
    return normalized({axis(Control::Left, Control::Right), axis(Control::Up, Control::Down)});
}

std::string controlsText(Controls held)
{
    Strings words;
    for (const auto& [control, word] : controlWords) {
        if (held.has(control))
            words.append(word);
    }
    return joined(words, " ");
}

Controls parseControls(const std::string& text)
{
    Controls held;
    for (const std::string& word : wordsOf(text)) {
        const auto known = std::ranges::find(controlWords, lowercased(word), &ControlWord::word);
        if (known == controlWords.end())
            throw Error(translate("Replay", "\"%1\" is not an action; the actions are: %2")
                            .arg(word, joined(wordsOf(controlsText(Control(~0))), ", ")));
        held |= known->control;
    }
    return held;
}

} // namespace gloam
