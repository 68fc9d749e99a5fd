#include "editor/preview/phase_label.h"

#include "core/authoring/qt/conversions.h"

#include <QCoreApplication>

namespace gloam {

QString phaseLabel(const Level& level, const PhaseStart& start)
{
    const std::string& name = phaseOf(level, start).name;
    return name.empty() ? QCoreApplication::translate("PhaseLabel", "Phase %1").arg(start.phase + 1) : toQt(name);
}

QString fullPhaseLabel(const Level& level, const PhaseStart& start)
{
    const Wave& wave = level.waves[start.wave];
    return QCoreApplication::translate("PhaseLabel", "%1: %2")
        .arg(toQt(wave.name.empty() ? wave.enemy : wave.name), phaseLabel(level, start));
}

} // namespace gloam
