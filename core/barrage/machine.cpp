#include "core/barrage/machine.h"

#include "core/base/error.h"

#include <QCoreApplication>

namespace gloam::script {

HWY_NOINLINE void Machine::fail(int pattern, const QString& cause) const
{
    throw Error(QCoreApplication::translate("Interpreter", "pattern “%1” stopped on tick %2: %3")
                    .arg(program->routines[pattern].name, QString::number(tick), cause));
}

HWY_NOINLINE void Machine::requireRoom(int script)
{
    if (const QString excess = scripts.excessAfter(script); !excess.isEmpty())
        fail(scripts.cursor(script).pattern, excess);
}

} // namespace gloam::script
