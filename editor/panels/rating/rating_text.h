// How the figures of a rating are written.
#pragma once

#include "core/authoring/rating/estimate.h"
#include "core/schema/difficulty.h"

#include <QCoreApplication>

class QWidget;

namespace gloam {

struct RatingText {
    Q_DECLARE_TR_FUNCTIONS(gloam::RatingText)

public:
    enum class Unit { Number, Percent };

    /// "4.2" or "63%".
    static QString value(const Estimate& estimate, Unit unit = Unit::Number);
    /// "±0.3" or "±9".
    static QString margin(const Estimate& estimate, Unit unit = Unit::Number);
    static QString withMargin(const Estimate& estimate, Unit unit = Unit::Number);
    /// "4.2 (3.9 to 4.5)".
    static QString withRange(const Estimate& estimate, Unit unit = Unit::Number);
    static QString stuckWarning(Difficulty difficulty, int stuckRuns, int runs);
};

/// Says that the rating is a model, wherever one is shown.
QWidget* modelCaveat();

} // namespace gloam
