// Which keys and gamepad buttons do what in the game and in a playtest.
#pragma once

#include "app/game/settings/pad.h"
#include "app/game/settings/physical_key.h"

#include <optional>

namespace gloam {

enum class PlayAction { Up, Down, Left, Right, Focus, Fire, Bomb, Pause, Confirm, Restart, Invulnerable };

std::string labelOf(PlayAction action);

enum class KeySlot { First, Second };

struct ActionControls {
    PlayAction action = PlayAction::Up;
    std::optional<PhysicalKey> key;
    std::optional<PhysicalKey> otherKey;
    std::optional<PadButton> button;
    Properties properties;

    std::optional<PhysicalKey>& keyIn(KeySlot slot) { return slot == KeySlot::First ? key : otherKey; }
    const std::optional<PhysicalKey>& keyIn(KeySlot slot) const { return slot == KeySlot::First ? key : otherKey; }
    /// The labels of the keys that are set.
    Strings keyLabels() const;

    static const Schema& schema();
    friend bool operator==(const ActionControls&, const ActionControls&) = default;
};

/// One entry for each action, in their order. No key or button has two actions.
using ControlMap = List<ActionControls>;

ControlMap defaultControls();
/// The defaults, changed by whatever entries a file gave.
ControlMap completeControls(const List<ActionControls>& given);

std::optional<PlayAction> actionOf(const ControlMap& controls, const PhysicalKey& key);
std::optional<PlayAction> actionOf(const ControlMap& controls, PadButton button);

constexpr const char* fullScreenKey = "F11";

/// Why `key` would not work for `action`; empty if it would.
std::string refusalOf(PlayAction action, const PhysicalKey& key);
std::string refusalOf(PlayAction action, PadButton button);

/// Binds `key`, or clears the slot. If another action had that key, the two swap, and that action is returned.
/// It is left without one if it would refuse the key that it gets.
std::optional<PlayAction> bindKey(ControlMap& controls, PlayAction action, KeySlot slot,
                                  const std::optional<PhysicalKey>& key);
/// The same for a gamepad button.
std::optional<PlayAction> bindButton(ControlMap& controls, PlayAction action, std::optional<PadButton> button);

} // namespace gloam
