#include "core/level/enemy.h"

#include "core/level/describe_object.h"
#include "core/pattern/expression.h"
#include "core/pattern/program.h"

namespace gloam {
namespace {

Schema withFormulasChecked(Schema schema)
{
    schema.check = checkExpressions;
    return schema;
}

bool hasPath(const Wave& wave)
{
    return !wave.path.isEmpty();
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
    static const std::vector<Choice> kinds{{"path", ""},  {"roam", ""}, {"dive", ""}, {"return", ""}, {"wait", ""},
                                           {"enter", ""}, {"fire", ""}, {"fade", ""}, {"leave", ""}};
    static const std::vector<Field> fields{
        field(&Order::kind, "do", "").required().choices(kinds),
        field(&Order::ticks, "ticks", ""),
        field(&Order::easing, "easing", "").choices(easingChoices()),
        field(&Order::meanwhile, "meanwhile", ""),
        field(&Order::pattern, "pattern", ""),
        field(&Order::params, "params", ""),
        field(&Order::direction, "direction", "").degrees(),
        field(&Order::opacity, "opacity", "").range(0, 1),
    };
    static const Schema schema = withFormulasChecked(describe<Order>("order", "", fields));
    return schema;
}

int Phase::healthAtStart(int fullHealth) const
{
    // The product may round either way, and phaseAt() is given the quotient.
    int most = std::min(int(health * fullHealth), fullHealth - 1) + 1;
    while (double(most) / fullHealth > health)
        --most;
    return most;
}

void Phase::check(int version) const
{
    checkExpressions(ConstRecord::of(*this), version);
    script::checkPhase(steps, Tuning::ofVersion(version));
}

const Schema& Phase::schema()
{
    static const Schema schema = describe<Phase>(
        "phase", TRANSLATABLE("Field", "Phase"),
        {
            field(&Phase::name, "name", TRANSLATABLE("Field", "Spell card"))
                .since(2)
                .cosmetic()
                .help(TRANSLATABLE("Field", "A name makes the phase a spell card, with a banner.")),
            field(&Phase::hits, "hits", TRANSLATABLE("Field", "Hits"))
                .since(2)
                .usefulFrom(1)
                .orElse({.words = TRANSLATABLE("Field", "Not counted")})
                .help(TRANSLATABLE("Field", "Its own health. With hits or a time limit, those alone end the phase.")),
            field(&Phase::time, "time", TRANSLATABLE("Field", "Time limit"))
                .since(2)
                .usefulFrom(1)
                .orElse({.words = TRANSLATABLE("Field", "No limit")})
                .unit(Unit::Ticks),
            field(&Phase::survive, "survive", TRANSLATABLE("Field", "Survival"))
                .since(2)
                .help(TRANSLATABLE("Field", "The enemy cannot be hurt.")),
            field(&Phase::bonus, "bonus", TRANSLATABLE("Field", "Bonus"))
                .since(2)
                .help(TRANSLATABLE("Field",
                                   "Score for ending it with no hit and no bomb. Running out of time forfeits it, "
                                   "unless it is a survival.")),
            field(&Phase::health, "health", TRANSLATABLE("Field", "Fraction of health"))
                .range(0, 1)
                .when<Phase>([](const Phase& phase) { return !phase.endsByItself() || phase.health < 1; })
                .help(TRANSLATABLE("Field", "The phase begins once no more than this fraction is left.")),
            field(&Phase::damaged, "damaged", TRANSLATABLE("Field", "Looks damaged")).cosmetic(),
            musicField(&Phase::music)
                .help(TRANSLATABLE("Field",
                                   "It plays from here on, until the enemy is gone or a later phase has its own.")),
            field(&Phase::steps, "steps", TRANSLATABLE("Field", "Steps")).since(2).hidden(),
            field(&Phase::once, "once", "").hidden(),
            field(&Phase::loop, "loop", "").hidden(),
        });
    return schema;
}

const Schema& Sight::schema()
{
    static const Schema schema = describe<Sight>(
        "sight", TRANSLATABLE("Field", "Sight"),
        {field(&Sight::radius, "radius", TRANSLATABLE("Field", "Radius")).alwaysSaved().role(Role::Reach).pixels(0),
         field(&Sight::spread, "spread", TRANSLATABLE("Field", "Spread"))
             .alwaysSaved()
             .role(Role::Spread)
             .degrees(0, 360)});
    return schema;
}

const Schema& EnemyType::schema()
{
    static const Schema schema = describe<EnemyType>(
        "enemy", TRANSLATABLE("Field", "Enemy"),
        {
            field(&EnemyType::look, "look", TRANSLATABLE("Field", "Look"))
                .cosmetic()
                .choices({{"flyer", TRANSLATABLE("Field", "Flyer")},
                          {"diver", TRANSLATABLE("Field", "Diver")},
                          {"turret", TRANSLATABLE("Field", "Turret")},
                          {"boss", TRANSLATABLE("Field", "Boss")},
                          {"guard", TRANSLATABLE("Field", "Guard")}}),
            field(&EnemyType::color, "color", TRANSLATABLE("Field", "Colour")).cosmetic(),
            spriteField(&EnemyType::sprite),
            field(&EnemyType::width, "width", TRANSLATABLE("Field", "Width")).pixels(1, 2000),
            field(&EnemyType::health, "health", TRANSLATABLE("Field", "Health"))
                .usefulFrom(1)
                .help(TRANSLATABLE("Field", "How many of the player's shots, or hits of their beam, it takes.")),
            field(&EnemyType::score, "score", TRANSLATABLE("Field", "Score")).orElse(0),
            field(&EnemyType::isBoss, "boss", TRANSLATABLE("Field", "Boss"))
                .help(TRANSLATABLE("Field", "A boss has a health bar, and beating it can be the goal.")),
            field(&EnemyType::sentry, "sentry", TRANSLATABLE("Field", "Fires")).choices(sentryChoices()),
            field(&EnemyType::drop, "drop", TRANSLATABLE("Field", "Drops"))
                .choices({{"none", TRANSLATABLE("Field", "Nothing")},
                          {"health", TRANSLATABLE("Field", "Health")},
                          {"bonus", TRANSLATABLE("Field", "Bonus")},
                          {"points", TRANSLATABLE("Field", "Point items")},
                          {"power", TRANSLATABLE("Field", "Power items")},
                          {"life", TRANSLATABLE("Field", "A life")},
                          {"bomb", TRANSLATABLE("Field", "A bomb")}}),
            field(&EnemyType::dropCount, "drop_count", TRANSLATABLE("Field", "Count"))
                .since(2)
                .range(1, 1000)
                .when<EnemyType>(
                    [](const EnemyType& type) { return type.drop == Drop::Points || type.drop == Drop::Power; }),
            field(&EnemyType::dropChance, "drop_chance", TRANSLATABLE("Field", "Chance"))
                .range(0, 1)
                .when<EnemyType>([](const EnemyType& type) { return type.drop != Drop::Nothing; }),
            hurtsField<EnemyType>().since(2),
            field(&EnemyType::sight, "sight", TRANSLATABLE("Field", "Sight")).since(2),
            setsField<EnemyType>()
                .since(2)
                .when<EnemyType>([](const EnemyType& type) { return type.sight.has_value(); })
                .help(TRANSLATABLE("Field", "The signal is 1 while it sees the player.")),
            field(&EnemyType::phases, "phases", TRANSLATABLE("Field", "Phases")),
        });
    return schema;
}

void EnemyType::check(int version) const
{
    checkExpressions(ConstRecord::of(*this), version);
}

int EnemyType::phaseAfter(int phase) const
{
    const bool takesAny = phase >= 0 && phases[phase].endsByItself();
    for (int next = phase + 1; next < phases.size(); ++next) {
        if (takesAny || phases[next].endsByItself())
            return next;
    }
    return -1;
}

int EnemyType::phaseAt(double healthFraction, int first) const
{
    int due = -1;
    for (int k = first; k < phases.size(); ++k) {
        if (healthFraction <= phases[k].health && (due < 0 || phases[k].health < phases[due].health))
            due = k;
        if (phases[k].endsByItself())
            break;
    }
    return due;
}

int EnemyType::healthOfNextPhase(int current, int first, int fullHealth) const
{
    int health = 0;
    for (int k = first; k < phases.size(); ++k) {
        if (current < 0 || phases[k].health < phases[current].health)
            health = std::max(health, phases[k].healthAtStart(fullHealth));
        if (phases[k].endsByItself())
            break;
    }
    return health;
}

EnemyType starterEnemy(const std::string& pattern)
{
    const List<Step> steps{{.kind = StepKind::Path, .ticks = Expression::of(240), .meanwhile = true},
                           {.kind = StepKind::Enter},
                           {.kind = StepKind::Start, .pattern = pattern},
                           {.kind = StepKind::Leave}};
    return {.phases = {Phase{.steps = steps}}};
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
            field(&Wave::smooth, "smooth", TRANSLATABLE("Field", "Curved")).since(2).when(hasPath),
            field(&Wave::loop, "loop", TRANSLATABLE("Field", "Loop"))
                .since(2)
                .when(hasPath)
                .help(TRANSLATABLE("Field", "The path leads back to its start, as a patrol does.")),
            field(&Wave::direction, "direction", TRANSLATABLE("Field", "Direction"))
                .since(2)
                .role(Role::Heading)
                .degrees()
                .help(TRANSLATABLE("Field", "Where a guard looks until it moves.")),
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
