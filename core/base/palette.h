// The colours of the editor and of the game's screens: dark and quiet, so that the lit level is the brightest thing.
#pragma once

#include "core/base/color.h"

namespace gloam::palette {

// Surfaces, from the deepest up.
constexpr Color backdrop{0x0e, 0x0f, 0x14}; // around the arena
constexpr Color field{0x14, 0x15, 0x1c};    // lists and text fields
constexpr Color panel{0x1b, 0x1d, 0x26};
constexpr Color raised{0x27, 0x2a, 0x36}; // buttons, menus and labels over the canvas
constexpr Color border{0x34, 0x38, 0x48};

constexpr Color text{0xd5, 0xd8, 0xe3};
constexpr Color dimText{0x94, 0x99, 0xad};

constexpr Color accent{0xf0, 0xa8, 0x48};    // what is current: the tool, the focus, the playhead
constexpr Color selection{0x5c, 0xc8, 0xff}; // selected objects and their handles
constexpr Color good{0x6f, 0xd6, 0x94};
constexpr Color warning{0xf2, 0xcc, 0x5a};
constexpr Color error{0xff, 0x7d, 0x7d};

} // namespace gloam::palette
