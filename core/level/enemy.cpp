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
    return field(&Group::count, "count", QT_TRANSLATE_NOOP("Field", "Count"))
        .usefulFrom(1)
        .orElse(0)
        .help(QT_TRANSLATE_NOOP("Field", "How many enemies come from each side."));
}

template <class Group> Field groupSidesField()
{
    return field(&Group::sides, "sides", QT_TRANSLATE_NOOP("Field", "Comes from"))
        .choices({{"drawn", QT_TRANSLATE_NOOP("Field", "The side drawn")},
                  {"either", QT_TRANSLATE_NOOP("Field", "Either side")},
                  {"both", QT_TRANSLATE_NOOP("Field", "Both sides")}})
        .help(QT_TRANSLATE_NOOP("Field", "The other side is the mirror image across the arena."));
}

} // namespace

const Schema& Order::schema()
{
    static const Schema schema = withFormulasChecked(describe<Order>(
        "order", QT_TRANSLATE_NOOP("Field", "Order"),
        {
            field(&Order::kind, "do", QT_TRANSLATE_NOOP("Field", "Do"))
                .required()
                .choices({{"path", QT_TRANSLATE_NOOP("Field", "Follow the wave's path")},
                          {"roam", QT_TRANSLATE_NOOP("Field", "Roam the wave's region")},
                          {"dive", QT_TRANSLATE_NOOP("Field", "Dive to the wave's region")},
                          {"return", QT_TRANSLATE_NOOP("Field", "Go back")},
                          {"wait", QT_TRANSLATE_NOOP("Field", "Wait")},
                          {"enter", QT_TRANSLATE_NOOP("Field", "Wait until inside the arena")},
                          {"fire", QT_TRANSLATE_NOOP("Field", "Fire")},
                          {"fade", QT_TRANSLATE_NOOP("Field", "Fade")},
                          {"leave", QT_TRANSLATE_NOOP("Field", "Leave")}}),
            field(&Order::ticks, "ticks", QT_TRANSLATE_NOOP("Field", "Duration"))
                .usefulFrom(1)
                .orElse(0)
                .unit(Unit::Ticks)
                .when<Order>([](const Order& order) { return order.isMove() || order.kind == OrderKind::Wait; }),
            field(&Order::easing, "easing", QT_TRANSLATE_NOOP("Field", "Easing"))
                .choices(easingChoices())
                .when(ordersMove),
            field(&Order::meanwhile, "meanwhile", QT_TRANSLATE_NOOP("Field", "Go on meanwhile"))
                .when(ordersMove)
                .help(QT_TRANSLATE_NOOP("Field", "The next order starts while this move is under way.")),
            field(&Order::pattern, "pattern", QT_TRANSLATE_NOOP("Field", "Pattern"))
                .refersTo(Reference::Pattern)
                .when(ordersFire),
            field(&Order::params, "params", QT_TRANSLATE_NOOP("Field", "Parameters"))
                .when(ordersFire)
                .help(QT_TRANSLATE_NOOP("Field", "Its own values for the pattern's parameters.")),
            field(&Order::direction, "direction", QT_TRANSLATE_NOOP("Field", "Direction")).degrees().when(ordersFire),
            field(&Order::opacity, "opacity", QT_TRANSLATE_NOOP("Field", "Opacity"))
                .cosmetic()
                .range(0, 1)
                .when<Order>([](const Order& order) { return order.kind == OrderKind::Fade; }),
        }));
    return schema;
}

const Schema& Phase::schema()
{
    static const Schema schema = describe<Phase>(
        "phase", QT_TRANSLATE_NOOP("Field", "Phase"),
        {
            field(&Phase::health, "health", QT_TRANSLATE_NOOP("Field", "Fraction of health"))
                .range(0, 1)
                .help(QT_TRANSLATE_NOOP("Field", "The phase begins once no more than this fraction is left.")),
            field(&Phase::damaged, "damaged", QT_TRANSLATE_NOOP("Field", "Looks damaged")).cosmetic(),
            field(&Phase::once, "once", QT_TRANSLATE_NOOP("Field", "First")),
            field(&Phase::loop, "loop", QT_TRANSLATE_NOOP("Field", "Then over and over")),
        });
    return schema;
}

const Schema& EnemyType::schema()
{
    static const Schema schema = withFormulasChecked(describe<EnemyType>(
        "enemy", QT_TRANSLATE_NOOP("Field", "Enemy"),
        {
            field(&EnemyType::look, "look", QT_TRANSLATE_NOOP("Field", "Look"))
                .cosmetic()
                .choices({{"flyer", QT_TRANSLATE_NOOP("Field", "Flyer")},
                          {"diver", QT_TRANSLATE_NOOP("Field", "Diver")},
                          {"turret", QT_TRANSLATE_NOOP("Field", "Turret")},
                          {"boss", QT_TRANSLATE_NOOP("Field", "Boss")}}),
            field(&EnemyType::color, "color", QT_TRANSLATE_NOOP("Field", "Colour")).cosmetic(),
            field(&EnemyType::width, "width", QT_TRANSLATE_NOOP("Field", "Width")).pixels(1, 2000),
            field(&EnemyType::health, "health", QT_TRANSLATE_NOOP("Field", "Health"))
                .usefulFrom(1)
                .help(QT_TRANSLATE_NOOP("Field", "How many hits of the laser it takes.")),
            field(&EnemyType::score, "score", QT_TRANSLATE_NOOP("Field", "Score")).orElse(0),
            field(&EnemyType::isBoss, "boss", QT_TRANSLATE_NOOP("Field", "Boss"))
                .help(QT_TRANSLATE_NOOP("Field", "A boss has a health bar, and beating it can be the goal.")),
            field(&EnemyType::sentry, "sentry", QT_TRANSLATE_NOOP("Field", "Fires")).choices(sentryChoices()),
            field(&EnemyType::drop, "drop", QT_TRANSLATE_NOOP("Field", "Drops"))
                .choices({{"none", QT_TRANSLATE_NOOP("Field", "Nothing")},
                          {"health", QT_TRANSLATE_NOOP("Field", "Health")},
                          {"bonus", QT_TRANSLATE_NOOP("Field", "Bonus")}}),
            field(&EnemyType::dropChance, "drop_chance", QT_TRANSLATE_NOOP("Field", "Chance"))
                .range(0, 1)
                .when<EnemyType>([](const EnemyType& type) { return type.drop != Drop::Nothing; }),
            field(&EnemyType::phases, "phases", QT_TRANSLATE_NOOP("Field", "Phases")),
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

EnemyType starterEnemy(const QString& pattern)
{
    const QList<Order> orders{{.kind = OrderKind::Path, .ticks = Expression::of(240), .meanwhile = true},
                              {.kind = OrderKind::Enter},
                              {.kind = OrderKind::Fire, .pattern = pattern},
                              {.kind = OrderKind::Leave}};
    return {.phases = {Phase{.once = orders}}};
}

const Schema& Variant::schema()
{
    static const Schema schema = withFormulasChecked(describe<Variant>(
        "variant", QT_TRANSLATE_NOOP("Field", "Variant"),
        {
            field(&Variant::chance, "chance", QT_TRANSLATE_NOOP("Field", "Chance")).range(0, 1).alwaysSaved(),
            groupSizeField<Variant>(),
            groupSidesField<Variant>(),
        }));
    return schema;
}

const Schema& Wave::schema()
{
    static const Schema schema = withFormulasChecked(describeObject<Wave>(
        "wave", QT_TRANSLATE_NOOP("Field", "Wave"),
        {
            placeField<Wave>(),
            field(&Wave::enemy, "enemy", QT_TRANSLATE_NOOP("Field", "Enemy")).alwaysSaved().refersTo(Reference::Enemy),
            field(&Wave::entry, "entry", QT_TRANSLATE_NOOP("Field", "Entry"))
                .help(QT_TRANSLATE_NOOP("Field", "Each enemy appears at a random place in this region.")),
            field(&Wave::path, "path", QT_TRANSLATE_NOOP("Field", "Path"))
                .help(QT_TRANSLATE_NOOP("Field", "The places that an enemy passes when it follows the path.")),
            field(&Wave::region, "region", QT_TRANSLATE_NOOP("Field", "Region"))
                .help(QT_TRANSLATE_NOOP("Field", "Where enemies roam. With none, the upper third of the arena.")),
            groupSizeField<Wave>(),
            field(&Wave::spacing, "spacing", QT_TRANSLATE_NOOP("Field", "Spacing"))
                .orElse(0)
                .unit(Unit::Ticks)
                .help(QT_TRANSLATE_NOOP("Field", "The time from one enemy of a group to the next.")),
            groupSidesField<Wave>(),
            field(&Wave::start, "start", QT_TRANSLATE_NOOP("Field", "Start")).ticks(),
            endField<Wave>(),
            triggerField<Wave>(),
            field(&Wave::recurrence, "repeat", QT_TRANSLATE_NOOP("Field", "Repeats"))
                .choices({{"never", QT_TRANSLATE_NOOP("Field", "Never")},
                          {"timer", QT_TRANSLATE_NOOP("Field", "On a timer")},
                          {"if_gone", QT_TRANSLATE_NOOP("Field", "On a timer, if none is left")},
                          {"after_gone", QT_TRANSLATE_NOOP("Field", "A while after the last has gone")}}),
            field(&Wave::every, "every", QT_TRANSLATE_NOOP("Field", "Every"))
                .usefulFrom(1)
                .orElse(1)
                .unit(Unit::Ticks)
                .when<Wave>([](const Wave& wave) { return wave.recurrence != Recurrence::Once; }),
            field(&Wave::pausesOthers, "pauses_others", QT_TRANSLATE_NOOP("Field", "Pauses other waves")),
            field(&Wave::variants, "variants", QT_TRANSLATE_NOOP("Field", "Variants"))
                .help(QT_TRANSLATE_NOOP("Field", "Groups that come now and then, in place of the usual one.")),
        }));
    return schema;
}

} // namespace gloam
