#include "editor/panels/scripts/step_clipboard.h"

#include "core/authoring/qt/conversions.h"
#include "core/files/script_text.h"
#include "core/level/references.h"
#include "core/pattern/step_summary.h"
#include "core/schema/validate.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gloam {
namespace {

/// Those of the steps that were last copied, whose text only refers to them.
std::set<Picture>& copiedPictures()
{
    static std::set<Picture> pictures;
    return pictures;
}

Fragment& copiedAssets()
{
    static Fragment assets;
    return assets;
}

void takeAssetsUsedBy(const Pattern& script, const Fragment& from, Fragment& to)
{
    const auto take = [&](Reference kind, const auto& source, auto& target) {
        for (const std::string& name : namesUsed(ConstRecord::of(script), kind)) {
            if (source.contains(name) && !target.contains(name))
                target[name] = source.value(name);
        }
    };
    take(Reference::Sprite, from.sprites, to.sprites);
    take(Reference::Sound, from.sounds, to.sounds);
}

} // namespace

void addCopiedAssets(Fragment& level, const Pattern& script)
{
    takeAssetsUsedBy(script, copiedAssets(), level);
}

void putOnClipboard(const List<Step>& steps, const Fragment& source)
{
    const Pattern script{.steps = steps};
    copiedAssets() = {};
    takeAssetsUsedBy(script, source, copiedAssets());
    copiedPictures() = picturesIn(ConstRecord::of(script));
    QGuiApplication::clipboard()->setText(toQt(scriptToText(script)));
}

List<Step> stepsOnClipboard(Reference owner)
{
    List<Step> steps;
    try {
        const std::string text = fromQt(QGuiApplication::clipboard()->text());
        steps = scriptFromText(text, {.pictures = copiedPictures()}).pattern.steps;
    } catch (const ScriptError& error) {
        throw Error(translate("StepClipboard", "The clipboard’s text is no script: %1").arg(error.message()));
    }
    if (steps.isEmpty())
        throw Error(translate("StepClipboard", "The clipboard holds no steps."));
    forEachStep(std::as_const(steps), [owner](const Step& step) {
        if (owner != Reference::Enemy && isOnlyForEnemies(step.kind))
            throw Error(translate("StepClipboard", "Nothing was pasted: only an enemy can take the step “%1”.")
                            .arg(summaryOf(step)));
    });
    return steps;
}

} // namespace gloam
