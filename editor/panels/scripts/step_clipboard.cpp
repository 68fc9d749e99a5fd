#include "editor/panels/scripts/step_clipboard.h"

#include "core/authoring/qt/conversions.h"
#include "core/files/script_text.h"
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

} // namespace

void putOnClipboard(const List<Step>& steps)
{
    const Pattern script{.steps = steps};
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
