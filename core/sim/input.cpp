#include "core/sim/input.h"

#include "core/base/angles.h"
#include "core/base/error.h"

#include <QCoreApplication>

#include <array>

namespace gloam {
namespace {

struct ControlWord {
    Control control;
    const char* word;
};

constexpr std::array<ControlWord, 6> controlWords{{{Control::Up, "up"},
                                                   {Control::Down, "down"},
                                                   {Control::Left, "left"},
                                                   {Control::Right, "right"},
                                                   {Control::Focus, "focus"},
                                                   {Control::Invulnerable, "invulnerable"}}};

} // namespace

int aimAlong(Vec2 vector)
{
    return int(std::lround(wrapDegrees(angleOf(vector)))) % 360;
}

Vec2 movementOf(Controls held)
{
    const auto axis = [&](Control less, Control more) { return double(held.testFlag(more)) - held.testFlag(less); };
    return normalized({axis(Control::Left, Control::Right), axis(Control::Up, Control::Down)});
}

QString controlsText(Controls held)
{
    QStringList words;
    for (const auto& [control, word] : controlWords) {
        if (held.testFlag(control))
            words += word;
    }
    return words.join(' ');
}

Controls parseControls(const QString& text)
{
    Controls held;
    for (const QString& word : text.simplified().split(' ', Qt::SkipEmptyParts)) {
        const auto known = std::ranges::find(controlWords, word.toLower(), &ControlWord::word);
        if (known == controlWords.end())
            throw Error(QCoreApplication::translate("Replay", "\"%1\" is not an action; the actions are: %2")
                            .arg(word, controlsText(~Controls()).replace(' ', ", ")));
        held |= known->control;
    }
    return held;
}

} // namespace gloam
