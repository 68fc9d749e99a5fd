#include "editor/preview/clock.h"

#include "core/authoring/qt/conversions.h"

#include <QLocale>

namespace gloam {

QString clockText(int ticks)
{
    const int rest = ticks % ticksPerSecond;
    const QString whole = toQt(durationText(ticks));
    return rest == 0 ? whole : whole + QLocale().decimalPoint() + QString::number(rest * 10 / ticksPerSecond);
}

} // namespace gloam
