#include "core/files/migration.h"

#include "core/base/parallel.h"
#include "core/files/replay_file.h"
#include "core/pattern/parser.h"
#include "core/sim/replays/record_hasher.h"

namespace gloam {
namespace {

bool isIgnoredByVersion1(const Schema& owner, const Field& field)
{
    static const std::multimap<std::string_view, std::string_view> forShow{
        {"level", "name"},     {"level", "description"}, {"level", "floor"},     {"level", "floor_style"},
        {"level", "backdrop"}, {"level", "layers"},      {"level", "launchers"}, {"wall", "color"},
        {"wall", "width"},     {"polygon", "color"},     {"light", "softness"},  {"token", "sides"},
        {"token", "color"},    {"token", "look"},        {"enemy", "look"},      {"enemy", "color"}};
    const auto [first, last] = forShow.equal_range(owner.name);
    const bool isObject = owner.find("id") != nullptr;
    if (field.firstVersion > 1)
        return field.isCosmetic;
    return field.type == FieldType::Properties || (isObject && (field.name == "name" || field.name == "layer")) ||
           std::any_of(first, last, [&](const auto& entry) { return entry.second == field.name; });
}

/// Version 1 hashed colours, names and ids too, so its hash has to be noted before any edit can change it.
Ancestry ancestryOf(const Level& level, const Level& migrated)
{
    std::array<std::uint64_t, 2> hashes{};
    parallelFor(2, [&](int which) {
        hashes.at(which) = which == 0 ? RecordHasher(isIgnoredByVersion1).of(ConstRecord::of(level)) : hashOf(migrated);
    });
    return {.hash = hashText(hashes[0]), .playHash = hashText(hashes[1])};
}

/// Version 1's hash cannot be had from steps, so a level with enemies keeps it in case its play is changed back.
bool canBeWorkedOutAgain(const Level& level)
{
    return level.enemies.isEmpty();
}

/// Whether the value of `expression` is certain, and passes `test` on every difficulty.
bool isAlways(const Expression& expression, bool (*test)(double))
{
    return std::ranges::all_of(difficulties, [&](Difficulty difficulty) {
        const script::Formula formula = script::parseAlone(expression, Tuning::of(difficulty));
        return formula.isConstant() && test(formula.constant);
    });
}

StepKind kindOf(const Order& order)
{
    using enum Order::Kind;
    static const std::map<Order::Kind, StepKind> kinds{
        {Path, StepKind::Path},     {Roam, StepKind::Roam}, {Dive, StepKind::Dive},
        {Return, StepKind::Return}, {Wait, StepKind::Wait}, {Enter, StepKind::Enter},
        {Fire, StepKind::Start},    {Fade, StepKind::Fade}, {Leave, StepKind::Leave}};
    return kinds.at(order.kind);
}

Step stepOf(const Order& order)
{
    Step step{.kind = kindOf(order),
              .easing = order.easing,
              .meanwhile = order.meanwhile,
              .pattern = order.pattern,
              .params = order.params,
              .direction = Expression::of(order.direction),
              .opacity = order.opacity,
              .properties = order.properties};
    if (step.kind == StepKind::Wait || order.ticks != Order().ticks)
        step.ticks = order.ticks.isSet() ? order.ticks : Expression::of(0);
    // An order waited whole ticks, rounded as by wholeNumber(), where a step's fractions add up.
    if (step.kind == StepKind::Wait && !isAlways(step.ticks, [](double ticks) { return ticks == std::floor(ticks); })) {
        const std::optional<double> constant = constantOf(step.ticks);
        step.ticks = constant ? Expression::of(wholeNumber(*constant, 0))
                              : Expression{"floor((" + step.ticks.text + ") + 1e-9)"};
    }
    return step;
}

bool alwaysWaits(const Order& order)
{
    const StepKind kind = kindOf(order);
    return (kind == StepKind::Wait || (isMove(kind) && !order.meanwhile)) &&
           isAlways(order.ticks, [](double ticks) { return ticks >= 1; });
}

void turnOrdersIntoSteps(Phase& phase)
{
    std::ranges::transform(std::exchange(phase.once, {}), std::back_inserter(phase.steps), stepOf);
    if (phase.loop.isEmpty())
        return;
    // No order was followed twice in a tick, which a loop that always waits sees to by itself.
    Step repeat{.kind = StepKind::Repeat, .onceATick = std::ranges::none_of(phase.loop, alwaysWaits)};
    std::ranges::transform(std::exchange(phase.loop, {}), std::back_inserter(repeat.steps), stepOf);
    phase.steps.append(repeat);
}

} // namespace

bool migrateOrders(Level& level)
{
    const Level withOrders = level;
    for (auto& [name, type] : level.enemies)
        std::ranges::for_each(type.phases, turnOrdersIntoSteps);
    if (level.enemies == withOrders.enemies)
        return false;
    level.ancestry = ancestryOf(withOrders, level);
    return true;
}

void migrate(Level& level, int fileVersion)
{
    if (fileVersion < 2) {
        // There these were defaults, which its hash leaves out.
        for (auto& [name, pattern] : level.patterns)
            forEachStep(pattern.steps, [](Step& step) { step = withoutUsualLook(step); });
    }
    if (migrateOrders(level))
        return;
    if (fileVersion < 2 || level.ancestry == Ancestry{})
        level.ancestry = ancestryOf(level, level);
    else if (level.ancestry && canBeWorkedOutAgain(level) && !hashesOf(level).inVersion1)
        level.ancestry.reset();
}

Level withAncestry(Level level)
{
    if (!level.ancestry)
        level.ancestry = ancestryOf(level, level);
    return level;
}

Level withAncestryAsSaved(Level level)
{
    if (!level.ancestry)
        return level;
    const Ancestry now = ancestryOf(level, level);
    if (now == level.ancestry)
        level.ancestry = Ancestry{};
    else if (canBeWorkedOutAgain(level) && now.playHash != lowercased(level.ancestry->playHash))
        level.ancestry.reset();
    return level;
}

void migrate(Replay& replay, int fileVersion)
{
    if (fileVersion < 2) {
        replay.options.rulesVersion = 1;
        replay.checkpoints.clear(); // they are of a state hash that took in ids and names
    }
}

} // namespace gloam
