// How the commands tell of live bullets and lasers.
#pragma once

#include "core/barrage/barrage.h"
#include "core/files/json_writer.h"

namespace gloam {

/// Adds `bullet_count` to the open object, and if asked `bullets` and `lasers`. What is harmless is left out.
inline void writeFire(const Barrage& barrage, bool listsPlaces, JsonWriter& json)
{
    json.member("bullet_count", barrage.bullets().hostileCount());
    if (!listsPlaces)
        return;
    json.member("bullets", barrage.bullets().places()).key("lasers").beginArray();
    for (const Laser& laser : barrage.lasers()) {
        if (!laser.look.isHarmless)
            json.value(laser.line);
    }
    json.end();
}

} // namespace gloam
