#include "editor/panels/rating/rating_text.h"

#include "editor/ui/controls.h"
#include "editor/ui/field_label.h"

#include <QLabel>
#include <QLocale>

namespace gloam {
namespace {

QString figureText(double figure, RatingText::Unit unit)
{
    if (unit == RatingText::Unit::Percent)
        return QLocale().toString(qRound(100 * figure));
    if (figure >= 0.005 && figure < 0.05) // one hit in all the runs is not none
        return QLocale().toString(figure, 'f', 2);
    return QLocale().toString(figure, 'f', figure < 99.95 ? 1 : 0);
}

} // namespace

QString RatingText::value(const Estimate& estimate, Unit unit)
{
    return figureText(estimate.value, unit) + (unit == Unit::Percent ? QLocale().percent() : QString());
}

QString RatingText::margin(const Estimate& estimate, Unit unit)
{
    const double least = unit == Unit::Percent ? 0.01 : 0.1; // rounding must not make a figure seem certain
    return "±" + figureText(estimate.margin() > 0 ? std::max(estimate.margin(), least) : 0, unit);
}

QString RatingText::withMargin(const Estimate& estimate, Unit unit)
{
    return value(estimate, unit) + ' ' + margin(estimate, unit);
}

QString RatingText::withRange(const Estimate& estimate, Unit unit)
{
    return tr("%1 (%2 to %3)").arg(value(estimate, unit), value({estimate.low}, unit), value({estimate.high}, unit));
}

QString RatingText::stuckWarning(Difficulty difficulty, int stuckRuns, int runs)
{
    return tr("On %1, %L2 of %L3 runs found no way on, so the rating may be too low.")
        .arg(fieldLabel(choiceOf(difficulty)))
        .arg(stuckRuns)
        .arg(runs);
}

QWidget* modelCaveat()
{
    QLabel* caveat = plainLabel(RatingText::tr("A model, not calibrated on people."), "dim");
    caveat->setToolTip(RatingText::tr("Simulated players of three skills play the level on many seeds.\n"
                                      "A rating of 0 is no danger, and each 1 more is about twice as much.\n"
                                      "Use it to compare, and playtest with people."));
    return caveat;
}

} // namespace gloam
