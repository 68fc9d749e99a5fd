#include "core/authoring/checks/fix.h"

#include <map>
#include <ranges>

namespace gloam {
namespace {

template <class T> void applyFix(T& object, const Fix& fix)
{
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
    for (const Fix::Action action :
         {Fix::Action::Move, Fix::Action::MovePoint, Fix::Action::DropRepeatedPoints, Fix::Action::Remove}) {
        std::multimap<Id, const Fix*> byObject; // the first fix of an object goes last, so that it prevails
        for (const Fix& fix : std::views::reverse(fixes)) {
            if (fix.action == action)
                byObject.emplace(fix.object, &fix);
        }
        if (byObject.empty())
            continue;
        forEachObjectList(level, [&](auto& objects) {
            if (action == Fix::Action::Remove)
                objects.removeIf([&](const Object& object) { return byObject.contains(object.id); });
            for (auto& object : objects) {
                for (auto [fix, last] = byObject.equal_range(object.id); fix != last; ++fix)
                    applyFix(object, *fix->second);
            }
        });
    }
    for (const Fix& fix : fixes) {
        if (fix.action == Fix::Action::AddToken)
            level.tokens.append(fix.token);
    }
}

} // namespace gloam
