// What the game, a playtest and the settings dialog share of SDL. It runs only while one of them holds this.
#pragma once

#include "app/desktop/gamepads.h"

namespace gloam {

struct Devices {
    explicit Devices(const SettingsStore& settings) : gamepads(settings) {}

    Gamepads gamepads;
};

} // namespace gloam
