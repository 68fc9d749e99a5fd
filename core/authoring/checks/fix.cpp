#include "core/authoring/checks/fix.h"

#include <QMultiHash>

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
        object.points.erase(std::unique(object.points.begin(), object.points.end()), object.points.end());
    }
}

} // namespace

void applyFixes(Level& level, const QList<Fix>& fixes)
{
    // Points are moved before any are dropped, which would renumber them.
    for (const Fix::Action action :
         {Fix::Action::Move, Fix::Action::MovePoint, Fix::Action::DropRepeatedPoints, Fix::Action::Remove}) {
        QMultiHash<Id, const Fix*> byObject;
        for (const Fix& fix : fixes) {
            if (fix.action == action)
                byObject.insert(fix.object, &fix);
        }
        if (byObject.isEmpty())
            continue;
        forEachObjectList(level, [&](auto& objects) {
            if (action == Fix::Action::Remove)
                objects.removeIf([&](const Object& object) { return byObject.contains(object.id); });
            for (auto& object : objects) {
                for (const Fix* fix : byObject.values(object.id))
                    applyFix(object, *fix);
            }
        });
    }
    for (const Fix& fix : fixes) {
        if (fix.action == Fix::Action::AddToken)
            level.tokens.append(fix.token);
    }
}

} // namespace gloam
