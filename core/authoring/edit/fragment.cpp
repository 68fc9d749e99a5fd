#include "core/authoring/edit/fragment.h"

#include "core/level/objects.h"
#include "core/level/references.h"

namespace gloam {

Level fragmentOf(const Level& part)
{
    Level fragment{.size = part.size, .enemies = part.enemies, .patterns = part.patterns};
    forEachObject(part, [&](auto object) {
        object.layer = noId;
        addObject(fragment, std::move(object));
    });
    dropUnusedDefinitions(fragment);
    return fragment;
}

Level withEmitterIfBare(Level fragment)
{
    if (objectCount(fragment) == 0 && !fragment.patterns.isEmpty()) {
        const bool isNamed = fragment.patterns.contains(fragment.name);
        fragment.emitters.append({.pattern = isNamed ? fragment.name : fragment.patterns.keys().first()});
    }
    return fragment;
}

void addFragment(Level& level, Level fragment, Id layer)
{
    adoptDefinitions(level, fragment);
    forEachObject(fragment, [&](auto& object) {
        object.id = noId;
        object.layer = layer;
        addObject(level, std::move(object));
    });
}

} // namespace gloam
