#include "core/authoring/edit/copying.h"

#include "core/level/objects.h"
#include "core/level/references.h"

namespace gloam {

Fragment copyOf(Fragment original)
{
    forEachObject(original, [](Object& object) { object.layer = noId; });
    dropUnusedDefinitions(original);
    return original;
}

Level storedAsLevel(Fragment fragment, Vec2 size)
{
    Level level{std::move(fragment)};
    level.size = size;
    return level;
}

Fragment fragmentIn(Level stored)
{
    if (objectCount(stored) == 0 && !stored.patterns.isEmpty()) {
        const bool isNamed = stored.patterns.contains(stored.name);
        stored.emitters.append({.pattern = isNamed ? stored.name : stored.patterns.keys().first()});
    }
    return stored;
}

void addFragment(Level& level, Fragment fragment, Id layer)
{
    adoptDefinitions(level, fragment);
    forEachObject(fragment, [&](auto& object) {
        object.id = noId;
        object.layer = layer;
        addObject(level, std::move(object));
    });
}

} // namespace gloam
