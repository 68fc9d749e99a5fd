#include "editor/preview/clock.h"

#include <QLocale>

namespace gloam {

QString durationText(int ticks)
{
    const int seconds = ticks / ticksPerSecond;
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

QString clockText(int ticks)
{
    const int rest = ticks % ticksPerSecond;
    if (rest == 0)
        return durationText(ticks);
    return durationText(ticks) + QLocale().decimalPoint() + QString::number(rest * 10 / ticksPerSecond);
}

} // namespace gloam
