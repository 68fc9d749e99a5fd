#include "core/authoring/checks/fix.h"

#include "core/level/references.h"
#include "core/pattern/parser.h"

#include <map>
#include <ranges>

namespace gloam {
namespace {

template <class T> void applyFix(T& object, const Fix& fix)
{
    if (fix.action == Fix::Action::SetPeriod)
        object.motion.write().period = fix.ticks;
    if (fix.action == Fix::Action::Respell) {
        object.when = script::withNameReplaced(object.when, fix.misspelt, fix.meant);
        if (const Expression movesWhen = object.motion->movesWhen; movesWhen.isSet())
            object.motion.write().movesWhen = script::withNameReplaced(movesWhen, fix.misspelt, fix.meant);
    }
    if (fix.action == Fix::Action::Redirect)
        redirectUses(Record::of(object), fix.kind, fix.misspelt, fix.meant);
    if constexpr (std::is_same_v<T, Zone>) {
        if (fix.action == Fix::Action::MoveTeleport)
            object.teleport = fix.to;
        else if (fix.action == Fix::Action::MoveCheckpoint)
            object.checkpoint = fix.to;
    }
    if constexpr (hasTrait<T, Geometry::Point>) {
        if (fix.action == Fix::Action::Move)
            object.at = fix.to;
    } else if (fix.action == Fix::Action::MovePoint) {
        object.points[fix.point] = fix.to;
    } else if (fix.action == Fix::Action::DropRepeatedPoints) {
        object.points.resize(object.points.size() - std::ssize(std::ranges::unique(object.points)));
    }
}

} // namespace

void applyFixes(Level& level, const List<Fix>& fixes)
{
    // Points are moved before any are dropped, which would renumber them.
    using enum Fix::Action;
    for (const Fix::Action action :
         {Move, MovePoint, MoveTeleport, MoveCheckpoint, SetPeriod, Respell, Redirect, DropRepeatedPoints, Remove}) {
        std::multimap<Id, const Fix*> byObject; // the first fix of an object goes last, so that it prevails
        for (const Fix& fix : std::views::reverse(fixes)) {
            if (fix.action == action)
                byObject.emplace(fix.object, &fix);
        }
        if (byObject.empty())
            continue;
        forEachObjectList(level, [&](auto& objects) {
            if (action == Remove)
                objects.removeIf([&](const Object& object) { return byObject.contains(object.id); });
            for (auto& object : objects) {
                for (auto [fix, last] = byObject.equal_range(object.id); fix != last; ++fix)
                    applyFix(object, *fix->second);
            }
        });
    }
    for (const Fix& fix : fixes) {
        if (fix.action == AddToken)
            level.tokens.append(fix.token);
        else if (fix.action == LoopFromStart && level.sounds.contains(fix.sound))
            level.sounds[fix.sound].loopFrom = 0;
        else if (fix.action == Redirect && fix.object == noId)
            redirectUses(Record::of(level), fix.kind, fix.misspelt, fix.meant);
    }
}

} // namespace gloam
