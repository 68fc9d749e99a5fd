#include "app/game/settings/control_map.h"

#include "app/game/settings/navigation.h"
#include "core/schema/describe.h"

#include <utility>

namespace gloam {
namespace {

const std::vector<Choice>& playActionChoices()
{
    static const std::vector<Choice> choices{
        {"up", TRANSLATABLE("Field", "Move up")},
        {"down", TRANSLATABLE("Field", "Move down")},
        {"left", TRANSLATABLE("Field", "Move left")},
        {"right", TRANSLATABLE("Field", "Move right")},
        {"focus", TRANSLATABLE("Field", "Focus")},
        {"fire", TRANSLATABLE("Field", "Shoot")},
        {"bomb", TRANSLATABLE("Field", "Bomb")},
        {"pause", TRANSLATABLE("Field", "Pause")},
        {"confirm", TRANSLATABLE("Field", "Start or choose")},
        {"restart", TRANSLATABLE("Field", "Restart")},
        {"invulnerable", TRANSLATABLE("Field", "Invulnerable (playtest)")},
    };
    return choices;
}

struct KeyPlace {
    PlayAction action;
    KeySlot slot;
};

/// A key that is bound by its place wins over one that only has the same name.
std::optional<KeyPlace> findKey(const ControlMap& controls, const PhysicalKey& key)
{
    std::optional<KeyPlace> found;
    for (const ActionControls& entry : controls) {
        for (const KeySlot slot : {KeySlot::First, KeySlot::Second}) {
            const std::optional<PhysicalKey>& bound = entry.keyIn(slot);
            if (bound && bound->isSameAs(key) && (!found || bound->scanCode == key.scanCode))
                found = {entry.action, slot};
        }
    }
    return found;
}

/// Restart is pressed in menus, so it cannot have what always works them.
template <class Control> std::string menuClashOf(PlayAction action, const Control& control, const std::string& label)
{
    if (action != PlayAction::Restart || !menuCommandOf({}, control))
        return {};
    return translate("Controls", "%1 is kept for the menus, where “%2” is used.").arg(label, labelOf(action));
}

} // namespace

std::string labelOf(PlayAction action)
{
    return fieldText(playActionChoices()[std::size_t(action)].label);
}

Strings ActionControls::keyLabels() const
{
    Strings labels;
    for (const auto& bound : {key, otherKey}) {
        if (bound)
            labels.append(bound->label());
    }
    return labels;
}

const Schema& ActionControls::schema()
{
    static const Schema schema = describe<ActionControls>(
        "controls", "",
        {
            field(&ActionControls::action, "action", "").choices(playActionChoices()).required(),
            field(&ActionControls::key, "key", ""),
            field(&ActionControls::otherKey, "other_key", ""),
            field(&ActionControls::button, "button", "").choices(padButtonChoices()),
        });
    return schema;
}

ControlMap defaultControls()
{
    const auto named = [](const char* name) { return PhysicalKey{name}; };
    const auto placedLike = PhysicalKey::placedLike;
    return {
        {PlayAction::Up, named("Up"), placedLike('W'), PadButton::Up},
        {PlayAction::Down, named("Down"), placedLike('S'), PadButton::Down},
        {PlayAction::Left, named("Left"), placedLike('A'), PadButton::Left},
        {PlayAction::Right, named("Right"), placedLike('D'), PadButton::Right},
        {PlayAction::Focus, named("Shift"), {}, PadButton::RightShoulder},
        {PlayAction::Fire, placedLike('Z'), {}, PadButton::X},
        {PlayAction::Bomb, placedLike('X'), {}, PadButton::LeftShoulder},
        {PlayAction::Pause, named("P"), {}, PadButton::Start},
        {PlayAction::Confirm, named("Return"), named("Space"), PadButton::A},
        {PlayAction::Restart, named("R"), {}, PadButton::Back},
        {PlayAction::Invulnerable, named("G"), {}, PadButton::Y},
    };
}

ControlMap completeControls(const List<ActionControls>& given)
{
    ControlMap controls = defaultControls();
    for (const ActionControls& entry : given)
        controls[int(entry.action)] = {entry.action};
    for (const ActionControls& entry : given) {
        bindKey(controls, entry.action, KeySlot::First, entry.key);
        bindKey(controls, entry.action, KeySlot::Second, entry.otherKey);
        bindButton(controls, entry.action, entry.button);
    }
    return controls;
}

std::optional<PlayAction> actionOf(const ControlMap& controls, const PhysicalKey& key)
{
    const std::optional<KeyPlace> place = findKey(controls, key);
    return place ? std::optional(place->action) : std::nullopt;
}

std::optional<PlayAction> actionOf(const ControlMap& controls, PadButton button)
{
    if (button >= PadButton::StickUp)
        return PlayAction(int(button) - int(PadButton::StickUp));
    for (const ActionControls& entry : controls) {
        if (entry.button == button)
            return entry.action;
    }
    return {};
}

std::string refusalOf(PlayAction action, const PhysicalKey& key)
{
    if (key.isSameAs({fullScreenKey}))
        return translate("Controls", "%1 is kept for switching to full screen.").arg(key.label());
    return menuClashOf(action, key, key.label());
}

std::string refusalOf(PlayAction action, PadButton button)
{
    return menuClashOf(action, button, labelOf(button));
}

std::optional<PlayAction> bindKey(ControlMap& controls, PlayAction action, KeySlot slot,
                                  const std::optional<PhysicalKey>& key)
{
    const std::optional<KeyPlace> taken = key ? findKey(controls, *key) : std::nullopt;
    std::optional<PhysicalKey>& bound = controls[int(action)].keyIn(slot);
    const KeyPlace former = taken.value_or(KeyPlace{action, slot});
    if (bound && !refusalOf(former.action, *bound).empty())
        bound.reset();
    std::swap(bound, controls[int(former.action)].keyIn(former.slot));
    bound = key;
    return former.action != action ? std::optional(former.action) : std::nullopt;
}

std::optional<PlayAction> bindButton(ControlMap& controls, PlayAction action, std::optional<PadButton> button)
{
    const std::optional<PlayAction> taken = button ? actionOf(controls, *button) : std::nullopt;
    std::optional<PadButton>& bound = controls[int(action)].button;
    if (taken && bound && !refusalOf(*taken, *bound).empty())
        bound.reset();
    if (taken)
        std::swap(bound, controls[int(*taken)].button);
    bound = button;
    return taken != action ? taken : std::nullopt;
}

} // namespace gloam
