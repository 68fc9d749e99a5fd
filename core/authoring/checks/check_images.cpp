#include "core/authoring/checks/checks.h"
#include "core/level/objects.h"

#include <QCoreApplication>

namespace gloam {
namespace {

/// Loading reads only an image's header, so damage further in shows when it is decoded.
bool isDamagedPicture(const Picture& picture)
{
    return !picture.isNull() && picture.pixels().isNull();
}

bool holdsDamagedPicture(const QList<Step>& steps)
{
    return std::ranges::any_of(
        steps, [](const Step& step) { return isDamagedPicture(step.image) || holdsDamagedPicture(step.steps); });
}

} // namespace

QList<Problem> checkImages(const Level& level)
{
    QList<Problem> problems;
    const auto report = [&](const QString& owner, std::optional<Vec2> at = {}, Id object = noId) {
        problems.append(
            {"image-damaged", Severity::Warning,
             QCoreApplication::translate("ImageCheck", "An image is damaged, and shows nothing: %1").arg(owner), at,
             object});
    };
    if (isDamagedPicture(level.backdrop))
        report(fieldText(Level::schema().find("backdrop")->label));
    forEachObjectWith<Indexed::No>(level, [&]<class T>(const T& object) {
        if constexpr (requires { object.image; }) {
            if (isDamagedPicture(object.image))
                report(fieldText(T::schema().label), object.at, object.id);
        }
    });
    for (const auto& [name, pattern] : level.patterns.asKeyValueRange()) {
        if (holdsDamagedPicture(pattern.steps))
            report(fieldText(Pattern::schema().label) + " › " + name);
    }
    return problems;
}

} // namespace gloam
