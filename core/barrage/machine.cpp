#include "core/barrage/machine.h"

#include "core/base/error.h"

namespace gloam::script {

HWY_NOINLINE void Machine::fail(int pattern, const std::string& cause) const
{
    throw Error(translate("Interpreter", "pattern “%1” stopped on tick %2: %3")
                    .arg(program->routines[pattern].name, tick, cause));
}

HWY_NOINLINE void Machine::requireRoom(int script)
{
    if (const std::string excess = scripts.excessAfter(script); !excess.empty())
        fail(scripts.cursor(script).pattern, excess);
}

} // namespace gloam::script
