// Some objects, with patterns, enemy types and assets for them to use. The selection, the clipboard and a prefab are
// each one, and so is the main part of a Level.
#pragma once

#include "core/level/emitter.h"
#include "core/level/enemy.h"
#include "core/level/launcher.h"
#include "core/level/light.h"
#include "core/level/prop.h"
#include "core/level/sound.h"
#include "core/level/token.h"
#include "core/level/wall.h"
#include "core/level/zone.h"
#include "core/pattern/pattern.h"

#include <tuple>

namespace gloam {

struct Fragment {
    List<Wall> walls;
    List<Polygon> polygons;
    List<Zone> zones;
    List<Light> lights;
    List<Token> tokens;
    List<Emitter> emitters;
    List<Wave> waves;
    List<Launcher> launchers;
    List<Prop> props;
    Dictionary<EnemyType> enemies;
    Patterns patterns;
    Sprites sprites;
    Sounds sounds;

    friend bool operator==(const Fragment&, const Fragment&) = default;
};

/// One for each kind of Object.
inline constexpr std::tuple objectLists{&Fragment::walls,  &Fragment::polygons,  &Fragment::zones,
                                        &Fragment::lights, &Fragment::tokens,    &Fragment::emitters,
                                        &Fragment::waves,  &Fragment::launchers, &Fragment::props};

static_assert(sizeof(Fragment) == sizeof(List<Wall>) * (std::tuple_size_v<decltype(objectLists)> + 4),
              "a list is missing from objectLists");

/// Calls `visit` with each list of Objects in a const or changeable fragment.
template <class AnyFragment, class Visit> void forEachObjectList(AnyFragment& fragment, Visit visit)
{
    std::apply([&](auto... list) { (visit(fragment.*list), ...); }, objectLists);
}

} // namespace gloam
