// Finding the way through menus and dialogs with directions alone.
#pragma once

#include "app/game/settings/control_map.h"

namespace gloam {

enum class MenuCommand { Up, Down, Left, Right, Confirm, Back };

/// What the user's own bindings mean in a menu, or else the keys that always work: arrows, Enter and Esc.
std::optional<MenuCommand> menuCommandOf(const ControlMap& controls, const PhysicalKey& key);
/// Likewise. The D-pad, A and B always work.
std::optional<MenuCommand> menuCommandOf(const ControlMap& controls, PadButton button);

constexpr bool isDirection(MenuCommand command)
{
    return command <= MenuCommand::Right;
}

/// The index of the box that is the natural next one from `from` in `direction`, if any lies that way.
std::optional<int> nearestTowards(MenuCommand direction, const Box& from, const List<Box>& boxes);

} // namespace gloam
