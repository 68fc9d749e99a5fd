#include "core/level/enemy.h"

#include "core/level/describe_object.h"
#include "core/pattern/expression.h"

namespace gloam {
namespace {

bool ordersFire(const Order& order)
{
    return order.kind == OrderKind::Fire;
}

bool ordersMove(const Order& order)
{
    return order.isMove();
}

Schema withFormulasChecked(Schema schema)
{
    schema.check = checkExpressions;
    return schema;
}

template <class Group> Field groupSizeField()
{
    return field(&Group::count, "count", TRANSLATABLE("Field", "Count"))
        .usefulFrom(1)
        .orElse(0)
        .help(TRANSLATABLE("Field", "How many enemies come from each side."));
}

template <class Group> Field groupSidesField()
{
    return field(&Group::sides, "sides", TRANSLATABLE("Field", "Comes from"))
        .choices({{"drawn", TRANSLATABLE("Field", "The side drawn")},
                  {"either", TRANSLATABLE("Field", "Either side")},
                  {"both", TRANSLATABLE("Field", "Both sides")}})
        .help(TRANSLATABLE("Field", "The other side is the mirror image across the arena."));
}

} // namespace

const Schema& Order::schema()
{
    static const Schema schema = withFormulasChecked(describe<Order>(
        "order", TRANSLATABLE("Field", "Order"),
        {
            field(&Order::kind, "do", TRANSLATABLE("Field", "Do"))
                .required()
                .choices({{"path", TRANSLATABLE("Field", "Follow the wave's path")},
                          {"roam", TRANSLATABLE("Field", "Roam the wave's region")},
                          {"dive", TRANSLATABLE("Field", "Dive to the wave's region")},
                          {"return", TRANSLATABLE("Field", "Go back")},
                          {"wait", TRANSLATABLE("Field", "Wait")},
                          {"enter", TRANSLATABLE("Field", "Wait until inside the arena")},
                          {"fire", TRANSLATABLE("Field", "Fire")},
                          {"fade", TRANSLATABLE("Field", "Fade")},
                          {"leave", TRANSLATABLE("Field", "Leave")}}),
            field(&Order::ticks, "ticks", TRANSLATABLE("Field", "Duration"))
                .usefulFrom(1)
                .orElse(0)
                .unit(Unit::Ticks)
                .when<Order>([](const Order& order) { return order.isMove() || order.kind == OrderKind::Wait; }),
            field(&Order::easing, "easing", TRANSLATABLE("Field", "Easing")).choices(easingChoices()).when(ordersMove),
            field(&Order::meanwhile, "meanwhile", TRANSLATABLE("Field", "Go on meanwhile"))
                .when(ordersMove)
                .help(TRANSLATABLE("Field", "The next order starts while this move is under way.")),
            field(&Order::pattern, "pattern", TRANSLATABLE("Field", "Pattern"))
                .refersTo(Reference::Pattern)
                .when(ordersFire),
            field(&Order::params, "params", TRANSLATABLE("Field", "Parameters"))
                .when(ordersFire)
                .help(TRANSLATABLE("Field", "Its own values for the pattern's parameters.")),
            field(&Order::direction, "direction", TRANSLATABLE("Field", "Direction")).degrees().when(ordersFire),
            field(&Order::opacity, "opacity", TRANSLATABLE("Field", "Opacity"))
                .cosmetic()
                .range(0, 1)
                .when<Order>([](const Order& order) { return order.kind == OrderKind::Fade; }),
        }));
    return schema;
}

const Schema& Phase::schema()
{
    static const Schema schema = describe<Phase>(
        "phase", TRANSLATABLE("Field", "Phase"),
        {
            field(&Phase::health, "health", TRANSLATABLE("Field", "Fraction of health"))
                .range(0, 1)
                .help(TRANSLATABLE("Field", "The phase begins once no more than this fraction is left.")),
            field(&Phase::damaged, "damaged", TRANSLATABLE("Field", "Looks damaged")).cosmetic(),
            field(&Phase::once, "once", TRANSLATABLE("Field", "First")),
            field(&Phase::loop, "loop", TRANSLATABLE("Field", "Then over and over")),
        });
    return schema;
}

const Schema& EnemyType::schema()
{
    static const Schema schema = withFormulasChecked(describe<EnemyType>(
        "enemy", TRANSLATABLE("Field", "Enemy"),
        {
            field(&EnemyType::look, "look", TRANSLATABLE("Field", "Look"))
                .cosmetic()
                .choices({{"flyer", TRANSLATABLE("Field", "Flyer")},
                          {"diver", TRANSLATABLE("Field", "Diver")},
                          {"turret", TRANSLATABLE("Field", "Turret")},
                          {"boss", TRANSLATABLE("Field", "Boss")}}),
            field(&EnemyType::color, "color", TRANSLATABLE("Field", "Colour")).cosmetic(),
            field(&EnemyType::width, "width", TRANSLATABLE("Field", "Width")).pixels(1, 2000),
            field(&EnemyType::health, "health", TRANSLATABLE("Field", "Health"))
                .usefulFrom(1)
                .help(TRANSLATABLE("Field", "How many hits of the laser it takes.")),
            field(&EnemyType::score, "score", TRANSLATABLE("Field", "Score")).orElse(0),
            field(&EnemyType::isBoss, "boss", TRANSLATABLE("Field", "Boss"))
                .help(TRANSLATABLE("Field", "A boss has a health bar, and beating it can be the goal.")),
            field(&EnemyType::sentry, "sentry", TRANSLATABLE("Field", "Fires")).choices(sentryChoices()),
            field(&EnemyType::drop, "drop", TRANSLATABLE("Field", "Drops"))
                .choices({{"none", TRANSLATABLE("Field", "Nothing")},
                          {"health", TRANSLATABLE("Field", "Health")},
                          {"bonus", TRANSLATABLE("Field", "Bonus")}}),
            field(&EnemyType::dropChance, "drop_chance", TRANSLATABLE("Field", "Chance"))
                .range(0, 1)
                .when<EnemyType>([](const EnemyType& type) { return type.drop != Drop::Nothing; }),
            field(&EnemyType::phases, "phases", TRANSLATABLE("Field", "Phases")),
        }));
    return schema;
}

int EnemyType::phaseAt(double healthFraction) const
{
    int due = -1;
    for (int k = 0; k < phases.size(); ++k) {
        if (healthFraction <= phases[k].health && (due < 0 || phases[k].health < phases[due].health))
            due = k;
    }
    return due;
}

EnemyType starterEnemy(const std::string& pattern)
{
    const List<Order> orders{{.kind = OrderKind::Path, .ticks = Expression::of(240), .meanwhile = true},
                             {.kind = OrderKind::Enter},
                             {.kind = OrderKind::Fire, .pattern = pattern},
                             {.kind = OrderKind::Leave}};
    return {.phases = {Phase{.once = orders}}};
}

const Schema& Variant::schema()
{
    static const Schema schema = withFormulasChecked(describe<Variant>(
        "variant", TRANSLATABLE("Field", "Variant"),
        {
            field(&Variant::chance, "chance", TRANSLATABLE("Field", "Chance")).range(0, 1).alwaysSaved(),
            groupSizeField<Variant>(),
            groupSidesField<Variant>(),
        }));
    return schema;
}

const Schema& Wave::schema()
{
    static const Schema schema = withFormulasChecked(describeObject<Wave>(
        "wave", TRANSLATABLE("Field", "Wave"),
        {
            placeField<Wave>(),
            field(&Wave::enemy, "enemy", TRANSLATABLE("Field", "Enemy")).alwaysSaved().refersTo(Reference::Enemy),
            field(&Wave::entry, "entry", TRANSLATABLE("Field", "Entry"))
                .help(TRANSLATABLE("Field", "Each enemy appears at a random place in this region.")),
            field(&Wave::path, "path", TRANSLATABLE("Field", "Path"))
                .help(TRANSLATABLE("Field", "The places that an enemy passes when it follows the path.")),
            field(&Wave::region, "region", TRANSLATABLE("Field", "Region"))
                .help(TRANSLATABLE("Field", "Where enemies roam. With none, the upper third of the arena.")),
            groupSizeField<Wave>(),
            field(&Wave::spacing, "spacing", TRANSLATABLE("Field", "Spacing"))
                .orElse(0)
                .unit(Unit::Ticks)
                .help(TRANSLATABLE("Field", "The time from one enemy of a group to the next.")),
            groupSidesField<Wave>(),
            field(&Wave::start, "start", TRANSLATABLE("Field", "Start")).ticks(),
            endField<Wave>(),
            triggerField<Wave>(),
            field(&Wave::recurrence, "repeat", TRANSLATABLE("Field", "Repeats"))
                .choices({{"never", TRANSLATABLE("Field", "Never")},
                          {"timer", TRANSLATABLE("Field", "On a timer")},
                          {"if_gone", TRANSLATABLE("Field", "On a timer, if none is left")},
                          {"after_gone", TRANSLATABLE("Field", "A while after the last has gone")}}),
            field(&Wave::every, "every", TRANSLATABLE("Field", "Every"))
                .usefulFrom(1)
                .orElse(1)
                .unit(Unit::Ticks)
                .when<Wave>([](const Wave& wave) { return wave.recurrence != Recurrence::Once; }),
            field(&Wave::pausesOthers, "pauses_others", TRANSLATABLE("Field", "Pauses other waves")),
            field(&Wave::variants, "variants", TRANSLATABLE("Field", "Variants"))
                .help(TRANSLATABLE("Field", "Groups that come now and then, in place of the usual one.")),
        }));
    return schema;
}

} // namespace gloam
