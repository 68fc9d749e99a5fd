#include "core/barrage/machine.h"

#include "core/base/error.h"

namespace gloam::script {

SourceId Machine::start(int routine, std::span<const double> arguments, Random random, Vec2 at, double direction,
                        SourceId family)
{
    const SourceId id = ++lastSource;
    if (routine < 0)
        return id;
    const int root = scripts.add(program->routines[routine], {.motion = {direction}, .resume = tick},
                                 {.clock = double(tick), .random = random, .pattern = routine, .born = tick}, -id);
    std::ranges::copy(arguments, scripts.frame(root));
    sources.push_back({.id = id, .family = family == 0 ? id : family, .root = root, .anchor = at});
    requireRoom(root);
    return id;
}

int Machine::rootOf(int owner)
{
    if (owner >= 0)
        return bullets.script[owner];
    const Source* source = owner == Formation::noCarrier ? nullptr : find(-owner);
    return source ? source->root : BulletPool::noScript;
}

HWY_NOINLINE void Machine::retire(int script)
{
    scripts.retire(script);
    const int root = scripts.coroutine(script).root;
    if (!scripts.isGone(root))
        return;
    if (const int owner = scripts.owner(root); owner >= 0)
        bullets.script[owner] = BulletPool::noScript;
    else if (Source* source = find(-owner))
        source->isOver = true;
}

HWY_NOINLINE void Machine::fail(int pattern, const std::string& cause) const
{
    const Routine& routine = program->routines[pattern];
    if (routine.phase) {
        throw Error(translate("Interpreter", "phase %1 of “%2” stopped on tick %3: %4")
                        .arg(*routine.phase + 1, routine.name, tick, cause));
    }
    throw Error(translate("Interpreter", "pattern “%1” stopped on tick %2: %3").arg(routine.name, tick, cause));
}

HWY_NOINLINE void Machine::requireRoom(int script)
{
    if (const std::string excess = scripts.excessAfter(script); !excess.empty())
        fail(scripts.cursor(script).pattern, excess);
}

} // namespace gloam::script
