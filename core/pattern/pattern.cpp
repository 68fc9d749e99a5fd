#include "core/pattern/pattern.h"

#include "core/pattern/program.h"
#include "core/schema/describe.h"

namespace gloam {
namespace {

template <StepKind... Kinds> bool isKind(const Step& step)
{
    return ((step.kind == Kinds) || ...);
}

template <ShotShape... Shapes> bool fires(const Step& step)
{
    return step.kind == StepKind::Fire && ((step.shape == Shapes) || ...);
}

template <ShotShape... Shapes> bool firesAnyBut(const Step& step)
{
    return step.kind == StepKind::Fire && ((step.shape != Shapes) && ...);
}

constexpr auto isFire = isKind<StepKind::Fire>;
constexpr auto isChange = isKind<StepKind::Turn, StepKind::Speed, StepKind::Accelerate>;

bool hasMuzzle(const Step& step)
{
    return firesAnyBut<ShotShape::Outside>(step);
}

bool hasAim(const Step& step)
{
    return hasMuzzle(step) || (step.kind == StepKind::Turn && !step.perTick);
}

bool hasSpeedBase(const Step& step)
{
    return isFire(step) || (isKind<StepKind::Speed, StepKind::Accelerate>(step) && !step.perTick);
}

bool hasXAndY(const Step& step)
{
    return hasMuzzle(step) || step.kind == StepKind::Accelerate;
}

template <Expression Step::* Amount> Fallback emptyAmount(const Step& step)
{
    return isChange(step) ? Fallback{.words = QT_TRANSLATE_NOOP("Field", "No change")}
                          : Fallback::toDefault(Step().*Amount);
}

Fallback emptyDuration(const Step& step)
{
    if (step.kind == StepKind::Wait)
        return {Expression::of(1)};
    return {.words = step.perTick ? QT_TRANSLATE_NOOP("Field", "For ever") : QT_TRANSLATE_NOOP("Field", "At once")};
}

Fallback emptyLifetime(const Step& step)
{
    if (step.walls == WallResponse::Bounce)
        return {Expression::of(limits::bouncingLifetime)};
    return {.words = QT_TRANSLATE_NOOP("Field", "No limit")};
}

std::vector<Field> kindFields()
{
    return {
        field(&Step::kind, "do", QT_TRANSLATE_NOOP("Field", "Do"))
            .required()
            .choices({{"fire", QT_TRANSLATE_NOOP("Field", "Fire")},
                      {"wait", QT_TRANSLATE_NOOP("Field", "Wait")},
                      {"repeat", QT_TRANSLATE_NOOP("Field", "Repeat")},
                      {"call", QT_TRANSLATE_NOOP("Field", "Call")},
                      {"parallel", QT_TRANSLATE_NOOP("Field", "In parallel")},
                      {"group", QT_TRANSLATE_NOOP("Field", "Group")},
                      {"set", QT_TRANSLATE_NOOP("Field", "Set variables")},
                      {"turn", QT_TRANSLATE_NOOP("Field", "Turn")},
                      {"speed", QT_TRANSLATE_NOOP("Field", "Change speed")},
                      {"accelerate", QT_TRANSLATE_NOOP("Field", "Accelerate")},
                      {"vanish", QT_TRANSLATE_NOOP("Field", "Vanish")}}),
        field(&Step::times, "times", QT_TRANSLATE_NOOP("Field", "Times"))
            .orElse({.words = QT_TRANSLATE_NOOP("Field", "For ever")})
            .usefulFrom(1)
            .when(isKind<StepKind::Repeat>)
            .help(QT_TRANSLATE_NOOP("Field", "Leave it empty to repeat for ever.")),
        field(&Step::counter, "counter", QT_TRANSLATE_NOOP("Field", "Counter"))
            .when(isKind<StepKind::Repeat>)
            .help(QT_TRANSLATE_NOOP("Field", "A second name for i, which repeats inside this one can still see.")),
        field(&Step::pattern, "pattern", QT_TRANSLATE_NOOP("Field", "Pattern"))
            .when(isKind<StepKind::Call>)
            .refersTo(Reference::Pattern),
        field(&Step::params, "params", QT_TRANSLATE_NOOP("Field", "Parameters")).when(isKind<StepKind::Call>),
        field(&Step::values, "values", QT_TRANSLATE_NOOP("Field", "Variables"))
            .when(isKind<StepKind::Set>)
            .help(QT_TRANSLATE_NOOP("Field", "The steps after this one can use these names.")),
    };
}

std::vector<Field> shapeFields()
{
    using enum ShotShape;
    return {
        field(&Step::shape, "shape", QT_TRANSLATE_NOOP("Field", "Shape"))
            .when(isFire)
            .choices({{"single", QT_TRANSLATE_NOOP("Field", "Single")},
                      {"ring", QT_TRANSLATE_NOOP("Field", "Ring")},
                      {"fan", QT_TRANSLATE_NOOP("Field", "Fan")},
                      {"line", QT_TRANSLATE_NOOP("Field", "Line")},
                      {"spray", QT_TRANSLATE_NOOP("Field", "Spray")},
                      {"spiral", QT_TRANSLATE_NOOP("Field", "Spiral")},
                      {"polygon", QT_TRANSLATE_NOOP("Field", "Polygon")},
                      {"star", QT_TRANSLATE_NOOP("Field", "Star")},
                      {"image", QT_TRANSLATE_NOOP("Field", "Image")},
                      {"outside", QT_TRANSLATE_NOOP("Field", "From outside")}}),
        field(&Step::count, "count", QT_TRANSLATE_NOOP("Field", "Count"))
            .usefulFrom(1)
            .when(firesAnyBut<Single>)
            .help(QT_TRANSLATE_NOOP("Field", "For a spiral, in each turn; for a polygon or a star, on each edge; "
                                             "for an image, along its longer side.")),
        field(&Step::spread, "spread", QT_TRANSLATE_NOOP("Field", "Spread"))
            .when(fires<Fan, Spray>)
            .unit(Unit::Degrees),
        field(&Step::turns, "turns", QT_TRANSLATE_NOOP("Field", "Turns"))
            .when(fires<Spiral>)
            .help(QT_TRANSLATE_NOOP("Field", "Below 0 it winds anticlockwise.")),
        field(&Step::sides, "sides", QT_TRANSLATE_NOOP("Field", "Corners")).usefulFrom(3).when(fires<Polygon, Star>),
        field(&Step::skip, "skip", QT_TRANSLATE_NOOP("Field", "Skip"))
            .usefulFrom(1)
            .when(fires<Star>)
            .help(QT_TRANSLATE_NOOP("Field", "How many corners each edge spans. A pentagram has 5 and skips 2.")),
        field(&Step::size, "size", QT_TRANSLATE_NOOP("Field", "Size"))
            .usefulFrom(1)
            .when(fires<Star>)
            .unit(Unit::Pixels)
            .help(QT_TRANSLATE_NOOP("Field", "From the centre to a corner.")),
        field(&Step::mode, "mode", QT_TRANSLATE_NOOP("Field", "Then moves"))
            .when(fires<Star>)
            .choices({{"outward", QT_TRANSLATE_NOOP("Field", "Outward")},
                      {"inward", QT_TRANSLATE_NOOP("Field", "Inward")},
                      {"aimed", QT_TRANSLATE_NOOP("Field", "At the player")},
                      {"fall", QT_TRANSLATE_NOOP("Field", "Down")}}),
        field(&Step::image, "image", QT_TRANSLATE_NOOP("Field", "Image"))
            .when(fires<Image>)
            .help(QT_TRANSLATE_NOOP("Field", "Each sample that is not black or clear becomes a bullet of its colour.")),
    };
}

std::vector<Field> motionFields()
{
    return {
        field(&Step::angle, "angle", QT_TRANSLATE_NOOP("Field", "Angle"))
            .orElse(emptyAmount<&Step::angle>)
            .when(isKind<StepKind::Fire, StepKind::Turn>)
            .unit(Unit::Degrees),
        field(&Step::aim, "aim", QT_TRANSLATE_NOOP("Field", "Angle from"))
            .when(hasAim)
            .choices({{"world", QT_TRANSLATE_NOOP("Field", "The right")},
                      {"player", QT_TRANSLATE_NOOP("Field", "The player")},
                      {"self", QT_TRANSLATE_NOOP("Field", "Its own direction")},
                      {"last", QT_TRANSLATE_NOOP("Field", "The last shot")}}),
        field(&Step::speed, "speed", QT_TRANSLATE_NOOP("Field", "Speed"))
            .orElse(emptyAmount<&Step::speed>)
            .when(isKind<StepKind::Fire, StepKind::Speed>)
            .unit(Unit::PixelsPerTick),
        field(&Step::endSpeed, "end_speed", QT_TRANSLATE_NOOP("Field", "Last speed"))
            .when(fires<ShotShape::Line>)
            .unit(Unit::PixelsPerTick),
        field(&Step::base, "base", QT_TRANSLATE_NOOP("Field", "Speed from"))
            .when(hasSpeedBase)
            .choices({{"zero", QT_TRANSLATE_NOOP("Field", "Zero")},
                      {"self", QT_TRANSLATE_NOOP("Field", "Its own speed")},
                      {"last", QT_TRANSLATE_NOOP("Field", "The last shot")}}),
        field(&Step::origin, "origin", QT_TRANSLATE_NOOP("Field", "Starts at"))
            .when(hasMuzzle)
            .choices({{"self", QT_TRANSLATE_NOOP("Field", "Its own place")},
                      {"player", QT_TRANSLATE_NOOP("Field", "The player")}}),
        field(&Step::x, "x", QT_TRANSLATE_NOOP("Field", "X"))
            .orElse(emptyAmount<&Step::x>)
            .when(hasXAndY)
            .help(QT_TRANSLATE_NOOP("Field", "To the right: where shots start, or the drift to reach.")),
        field(&Step::y, "y", QT_TRANSLATE_NOOP("Field", "Y"))
            .orElse(emptyAmount<&Step::y>)
            .when(hasXAndY)
            .help(QT_TRANSLATE_NOOP("Field", "Downward: where shots start, or the drift to reach.")),
        field(&Step::offset, "offset", QT_TRANSLATE_NOOP("Field", "Offset"))
            .when(firesAnyBut<ShotShape::Star, ShotShape::Outside>)
            .unit(Unit::Pixels)
            .help(QT_TRANSLATE_NOOP("Field", "How far along its way each bullet starts.")),
    };
}

std::vector<Field> timingFields()
{
    return {
        field(&Step::ticks, "ticks", QT_TRANSLATE_NOOP("Field", "Duration"))
            .orElse(emptyDuration)
            .usefulFrom(1)
            .when<Step>([](const Step& step) { return step.kind == StepKind::Wait || isChange(step); })
            .unit(Unit::Ticks)
            .help(QT_TRANSLATE_NOOP("Field", "Left empty, a wait takes one tick, a change comes at once, "
                                             "and a change for each tick goes on for ever.")),
        field(&Step::perTick, "per_tick", QT_TRANSLATE_NOOP("Field", "Each tick"))
            .when(isChange)
            .help(QT_TRANSLATE_NOOP("Field", "The amount is added each tick, and is not a target.")),
        field(&Step::easing, "easing", QT_TRANSLATE_NOOP("Field", "Easing"))
            .when<Step>([](const Step& step) { return isChange(step) && step.ticks.isSet(); })
            .choices(easingChoices()),
        field(&Step::interval, "interval", QT_TRANSLATE_NOOP("Field", "Interval"))
            .when(firesAnyBut<ShotShape::Single>)
            .unit(Unit::Ticks)
            .help(QT_TRANSLATE_NOOP("Field", "A wait between one bullet and the next. Fractions add up.")),
        field(&Step::hold, "hold", QT_TRANSLATE_NOOP("Field", "Hold"))
            .when(isFire)
            .unit(Unit::Ticks)
            .help(QT_TRANSLATE_NOOP("Field", "The bullets hold still until this long after the step began.")),
        field(&Step::warning, "warning", QT_TRANSLATE_NOOP("Field", "Warn for"))
            .when(isFire)
            .unit(Unit::Ticks)
            .help(QT_TRANSLATE_NOOP("Field", "Each bullet is first shown still and harmless for this long.")),
    };
}

std::vector<Field> bulletFields()
{
    return {
        field(&Step::style, "style", QT_TRANSLATE_NOOP("Field", "Style"))
            .cosmetic()
            .when(isFire)
            .choices({{"orb", QT_TRANSLATE_NOOP("Field", "Orb")},
                      {"ring", QT_TRANSLATE_NOOP("Field", "Ring")},
                      {"bubble", QT_TRANSLATE_NOOP("Field", "Bubble")},
                      {"star", QT_TRANSLATE_NOOP("Field", "Star")},
                      {"rice", QT_TRANSLATE_NOOP("Field", "Rice")},
                      {"needle", QT_TRANSLATE_NOOP("Field", "Needle")},
                      {"arrow", QT_TRANSLATE_NOOP("Field", "Arrow")},
                      {"diamond", QT_TRANSLATE_NOOP("Field", "Diamond")},
                      {"flame", QT_TRANSLATE_NOOP("Field", "Flame")}}),
        field(&Step::color, "color", QT_TRANSLATE_NOOP("Field", "Colour"))
            .cosmetic()
            .when(firesAnyBut<ShotShape::Image>),
        field(&Step::hue, "hue", QT_TRANSLATE_NOOP("Field", "Hue shift"))
            .when(isFire)
            .unit(Unit::Degrees)
            .help(QT_TRANSLATE_NOOP("Field", "Turns the colour round the colour wheel.")),
        field(&Step::radius, "radius", QT_TRANSLATE_NOOP("Field", "Radius"))
            .usefulFrom(1)
            .when(isFire)
            .unit(Unit::Pixels),
        field(&Step::walls, "walls", QT_TRANSLATE_NOOP("Field", "At walls"))
            .when(isFire)
            .choices({{"stop", QT_TRANSLATE_NOOP("Field", "Stop")},
                      {"bounce", QT_TRANSLATE_NOOP("Field", "Bounce")},
                      {"pass", QT_TRANSLATE_NOOP("Field", "Pass")}}),
        field(&Step::bounces, "bounces", QT_TRANSLATE_NOOP("Field", "Bounces"))
            .orElse({.words = QT_TRANSLATE_NOOP("Field", "No limit")})
            .usefulFrom(0)
            .when<Step>([](const Step& step) { return isFire(step) && step.walls == WallResponse::Bounce; })
            .help(QT_TRANSLATE_NOOP("Field", "Leave it empty for no limit.")),
        field(&Step::lifetime, "lifetime", QT_TRANSLATE_NOOP("Field", "Lifetime"))
            .orElse(emptyLifetime)
            .usefulFrom(1)
            .when(isFire)
            .unit(Unit::Ticks)
            .help(QT_TRANSLATE_NOOP("Field", "Left empty, it is 1,200 ticks when bouncing, and else has no limit.")),
    };
}

std::vector<Field> closingFields()
{
    return {
        field(&Step::quirks, "quirks", QT_TRANSLATE_NOOP("Field", "As in BulletML"))
            .when<Step>([](const Step& step) { return step.quirks != Quirks::None; })
            .flags({{"first_shot_aims", QT_TRANSLATE_NOOP("Field", "With no last shot, aim at speed 1")},
                    {"sets_last", QT_TRANSLATE_NOOP("Field", "Counts as the last shot")},
                    {"unwinds", QT_TRANSLATE_NOOP("Field", "Unwinds earlier turns")},
                    {"catches_up", QT_TRANSLATE_NOOP("Field", "The next wait makes up for it")}}),
        field(&Step::muted, "muted", QT_TRANSLATE_NOOP("Field", "Muted"))
            .help(QT_TRANSLATE_NOOP("Field", "Skips the step and all that is inside it.")),
        field(&Step::steps, "steps", QT_TRANSLATE_NOOP("Field", "Steps")).hidden(),
    };
}

std::vector<Field> stepFields()
{
    std::vector<Field> all;
    for (const auto part : {kindFields, shapeFields, motionFields, timingFields, bulletFields, closingFields})
        std::ranges::move(part(), std::back_inserter(all));
    return all;
}

} // namespace

bool Step::holdsSteps() const
{
    return isKind<StepKind::Fire, StepKind::Repeat, StepKind::Parallel, StepKind::Group>(*this);
}

const Schema& Step::schema()
{
    static const Schema schema = describe<Step>("step", QT_TRANSLATE_NOOP("Field", "Step"), stepFields());
    return schema;
}

void Pattern::check() const
{
    script::checkPattern(*this);
}

const Schema& Pattern::schema()
{
    static const Schema schema = describe<Pattern>(
        "pattern", QT_TRANSLATE_NOOP("Field", "Pattern"),
        {
            field(&Pattern::params, "params", QT_TRANSLATE_NOOP("Field", "Parameters")),
            field(&Pattern::steps, "steps", QT_TRANSLATE_NOOP("Field", "Steps")).alwaysSaved().hidden(),
        });
    return schema;
}

} // namespace gloam
