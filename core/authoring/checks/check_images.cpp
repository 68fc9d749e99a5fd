#include "core/authoring/checks/checks.h"
#include "core/base/translate.h"
#include "core/level/objects.h"

namespace gloam {
namespace {

/// Loading reads only an image's header, so damage further in shows when it is decoded.
bool isDamagedPicture(const Picture& picture)
{
    return !picture.isNull() && picture.pixels().isNull();
}

bool holdsDamagedPicture(const List<Step>& steps)
{
    bool isFound = false;
    forEachStep(steps, [&](const Step& step) { isFound = isFound || isDamagedPicture(step.image); });
    return isFound;
}

} // namespace

List<Problem> checkImages(const Level& level)
{
    List<Problem> problems;
    const auto report = [&](const std::string& owner, std::optional<Vec2> at = {}, Id object = noId) {
        problems.append({"image-damaged", Severity::Warning,
                         translate("ImageCheck", "An image is damaged, and shows nothing: %1").arg(owner), at, object});
    };
    if (isDamagedPicture(level.backdrop))
        report(fieldText(Level::schema().at("backdrop").label));
    forEachObjectWith<Indexed::No>(level, [&]<class T>(const T& object) {
        if constexpr (requires { object.image; }) {
            if (isDamagedPicture(object.image))
                report(fieldText(T::schema().label), object.at, object.id);
        }
    });
    for (const auto& [name, pattern] : level.patterns) {
        if (holdsDamagedPicture(pattern.steps))
            report(fieldText(Pattern::schema().label) + " › " + name);
    }
    for (const auto& [name, type] : level.enemies) {
        if (std::ranges::any_of(type.phases, holdsDamagedPicture, &Phase::steps))
            report(fieldText(EnemyType::schema().label) + " › " + name);
    }
    for (const auto& [name, sprite] : level.sprites) {
        if (isDamagedPicture(sprite.image))
            report(fieldText(Sprite::schema().label) + " › " + name);
    }
    return problems;
}

} // namespace gloam
