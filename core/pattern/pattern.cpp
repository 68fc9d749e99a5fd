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
constexpr auto hasLook = isKind<StepKind::Fire, StepKind::Look>;
constexpr auto runsPattern = isKind<StepKind::Call, StepKind::Start>;

bool firesLaser(const Step& step)
{
    return isFire(step) && step.laser != LaserKind::None;
}

bool firesBullets(const Step& step)
{
    return isFire(step) && step.laser == LaserKind::None;
}

bool firesWhatFlies(const Step& step)
{
    return isFire(step) && step.laser != LaserKind::Straight;
}

bool isTween(const Step& step)
{
    return isChange(step) || step.kind == StepKind::Move;
}

bool hasDuration(const Step& step)
{
    return (step.kind == StepKind::Wait && !step.until.isSet()) || isTween(step) || isMove(step.kind) ||
           step.kind == StepKind::Say;
}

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
    return firesWhatFlies(step) || (isKind<StepKind::Speed, StepKind::Accelerate>(step) && !step.perTick);
}

bool isEased(const Step& step)
{
    return (isTween(step) && step.ticks.isSet()) || (isMove(step.kind) && step.kind != StepKind::Chase);
}

bool canGoOnMeanwhile(const Step& step)
{
    return isMove(step.kind) && !(step.kind == StepKind::Chase && step.onSight);
}

bool hasXAndY(const Step& step)
{
    return hasMuzzle(step) || isKind<StepKind::Accelerate, StepKind::Move>(step);
}

template <Expression Step::* Amount> Fallback emptyAmount(const Step& step)
{
    return isTween(step) ? Fallback{.words = TRANSLATABLE("Field", "No change")} : Fallback::toDefault(Step().*Amount);
}

Fallback emptyDuration(const Step& step)
{
    if (step.kind == StepKind::Wait)
        return {Expression::of(1)};
    if (isMove(step.kind))
        return {Expression::of(usualMoveTicks)};
    if (step.kind == StepKind::Say)
        return {Expression::of(usualLineTicks)};
    return {.words =
                step.perTick && isChange(step) ? TRANSLATABLE("Field", "For ever") : TRANSLATABLE("Field", "At once")};
}

Fallback emptyLifetime(const Step& step)
{
    if (step.walls == WallResponse::Bounce)
        return {Expression::of(limits::bouncingLifetime)};
    return {.words = TRANSLATABLE("Field", "No limit")};
}

/// For a part of a bullet's look.
Fallback usualOrUnchanged(const Step& step, Value usual)
{
    return isFire(step) ? Fallback{std::move(usual)} : Fallback{.words = TRANSLATABLE("Field", "No change")};
}

Fallback emptyLength(const Step& step)
{
    return {Expression::of(step.laser == LaserKind::Straight ? 2000 : 120)};
}

std::vector<Field> kindFields()
{
    return {
        field(&Step::kind, "do", TRANSLATABLE("Field", "Do"))
            .required()
            .choices({{"fire", TRANSLATABLE("Field", "Fire")},
                      {"wait", TRANSLATABLE("Field", "Wait")},
                      {"repeat", TRANSLATABLE("Field", "Repeat")},
                      {"call", TRANSLATABLE("Field", "Call")},
                      {"parallel", TRANSLATABLE("Field", "In parallel")},
                      {"group", TRANSLATABLE("Field", "Group")},
                      {"set", TRANSLATABLE("Field", "Set variables")},
                      {"turn", TRANSLATABLE("Field", "Turn")},
                      {"speed", TRANSLATABLE("Field", "Change speed")},
                      {"accelerate", TRANSLATABLE("Field", "Accelerate")},
                      {"vanish", TRANSLATABLE("Field", "Vanish")},
                      {"start", TRANSLATABLE("Field", "Start a pattern")},
                      {"path", TRANSLATABLE("Field", "Follow the wave's path")},
                      {"roam", TRANSLATABLE("Field", "Roam the wave's region")},
                      {"dive", TRANSLATABLE("Field", "Dive to the wave's region")},
                      {"return", TRANSLATABLE("Field", "Go back")},
                      {"enter", TRANSLATABLE("Field", "Wait until inside the arena")},
                      {"fade", TRANSLATABLE("Field", "Fade")},
                      {"leave", TRANSLATABLE("Field", "Leave")},
                      {"chase", TRANSLATABLE("Field", "Chase the player")},
                      {"say", TRANSLATABLE("Field", "Say a line")},
                      {"if", TRANSLATABLE("Field", "If")},
                      {"signal", TRANSLATABLE("Field", "Set signals")},
                      {"move", TRANSLATABLE("Field", "Move to a place")},
                      {"look", TRANSLATABLE("Field", "Change look")},
                      {"cancel", TRANSLATABLE("Field", "Cancel bullets")},
                      {"meet_wall", TRANSLATABLE("Field", "Wait for a wall")}}),
        field(&Step::test, "test", TRANSLATABLE("Field", "Test")).since(2).when(isKind<StepKind::If>),
        field(&Step::until, "until", TRANSLATABLE("Field", "Until"))
            .since(2)
            .orElse({.words = TRANSLATABLE("Field", "Its duration is over")})
            .when(isKind<StepKind::Wait>)
            .help(TRANSLATABLE("Field", "It waits for as long as this is 0, such as a signal that is yet to be set.")),
        field(&Step::into, "into", TRANSLATABLE("Field", "They become"))
            .since(2)
            .when(isKind<StepKind::Cancel>)
            .choices({{"sparks", TRANSLATABLE("Field", "Sparks")}, {"items", TRANSLATABLE("Field", "Items")}}),
        field(&Step::text, "text", TRANSLATABLE("Field", "Text")).since(2).cosmetic().when(isKind<StepKind::Say>),
        field(&Step::speaker, "speaker", TRANSLATABLE("Field", "Speaker"))
            .since(2)
            .cosmetic()
            .when(isKind<StepKind::Say>)
            .help(TRANSLATABLE("Field", "Left empty, it is the enemy.")),
        field(&Step::times, "times", TRANSLATABLE("Field", "Times"))
            .orElse({.words = TRANSLATABLE("Field", "For ever")})
            .usefulFrom(1)
            .when(isKind<StepKind::Repeat>)
            .help(TRANSLATABLE("Field", "Leave it empty to repeat for ever.")),
        field(&Step::counter, "counter", TRANSLATABLE("Field", "Counter"))
            .when(isKind<StepKind::Repeat>)
            .help(TRANSLATABLE("Field", "A second name for i, which repeats inside this one can still see.")),
        field(&Step::onceATick, "once_a_tick", TRANSLATABLE("Field", "Once a tick"))
            .since(2)
            .when(isKind<StepKind::Repeat>)
            .help(TRANSLATABLE("Field", "A step that comes round again within a tick waits for the next.")),
        field(&Step::pattern, "pattern", TRANSLATABLE("Field", "Pattern"))
            .when(runsPattern)
            .refersTo(Reference::Pattern),
        field(&Step::params, "params", TRANSLATABLE("Field", "Parameters")).when(runsPattern),
        field(&Step::direction, "direction", TRANSLATABLE("Field", "Direction"))
            .since(2)
            .when(isKind<StepKind::Start>)
            .unit(Unit::Degrees),
        field(&Step::opacity, "opacity", TRANSLATABLE("Field", "Opacity"))
            .since(2)
            .cosmetic()
            .range(0, 1)
            .when(isKind<StepKind::Fade>),
        field(&Step::onSight, "on_sight", TRANSLATABLE("Field", "Whenever it sees them"))
            .since(2)
            .when(isKind<StepKind::Chase>)
            .help(TRANSLATABLE("Field", "From here on, the guard chases while it sees the player and for the duration "
                                        "after, and then goes back to what it was doing.")),
        field(&Step::values, "values", TRANSLATABLE("Field", "Values"))
            .when(isKind<StepKind::Set, StepKind::Signal>)
            .help(TRANSLATABLE("Field",
                               "The steps after this one can use a variable. Any expression can read a signal.")),
    };
}

std::vector<Field> shapeFields()
{
    using enum ShotShape;
    return {
        field(&Step::shape, "shape", TRANSLATABLE("Field", "Shape"))
            .when(isFire)
            .choices({{"single", TRANSLATABLE("Field", "Single")},
                      {"ring", TRANSLATABLE("Field", "Ring")},
                      {"fan", TRANSLATABLE("Field", "Fan")},
                      {"line", TRANSLATABLE("Field", "Line")},
                      {"spray", TRANSLATABLE("Field", "Spray")},
                      {"spiral", TRANSLATABLE("Field", "Spiral")},
                      {"polygon", TRANSLATABLE("Field", "Polygon")},
                      {"star", TRANSLATABLE("Field", "Star")},
                      {"image", TRANSLATABLE("Field", "Image")},
                      {"outside", TRANSLATABLE("Field", "From outside")}}),
        field(&Step::laser, "laser", TRANSLATABLE("Field", "Laser"))
            .since(2)
            .when(isFire)
            .choices({{"none", TRANSLATABLE("Field", "None")},
                      {"straight", TRANSLATABLE("Field", "Straight")},
                      {"loose", TRANSLATABLE("Field", "Loose")},
                      {"curvy", TRANSLATABLE("Field", "Curvy")}})
            .help(
                TRANSLATABLE("Field", "A straight laser is a beam from its firer. The others fly, and trail a tail.")),
        field(&Step::length, "length", TRANSLATABLE("Field", "Length"))
            .since(2)
            .orElse(emptyLength)
            .usefulFrom(1)
            .when(firesLaser)
            .unit(Unit::Pixels),
        field(&Step::count, "count", TRANSLATABLE("Field", "Count"))
            .usefulFrom(1)
            .when(firesAnyBut<Single>)
            .help(TRANSLATABLE("Field", "For a spiral, in each turn; for a polygon or a star, on each edge; "
                                        "for an image, along its longer side.")),
        field(&Step::spread, "spread", TRANSLATABLE("Field", "Spread")).when(fires<Fan, Spray>).unit(Unit::Degrees),
        field(&Step::turns, "turns", TRANSLATABLE("Field", "Turns"))
            .when(fires<Spiral>)
            .help(TRANSLATABLE("Field", "Below 0 it winds anticlockwise.")),
        field(&Step::sides, "sides", TRANSLATABLE("Field", "Corners")).usefulFrom(3).when(fires<Polygon, Star>),
        field(&Step::skip, "skip", TRANSLATABLE("Field", "Skip"))
            .usefulFrom(1)
            .when(fires<Star>)
            .help(TRANSLATABLE("Field", "How many corners each edge spans. A pentagram has 5 and skips 2.")),
        field(&Step::size, "size", TRANSLATABLE("Field", "Size"))
            .usefulFrom(1)
            .when(fires<Star>)
            .unit(Unit::Pixels)
            .help(TRANSLATABLE("Field", "From the centre to a corner.")),
        field(&Step::mode, "mode", TRANSLATABLE("Field", "Then moves"))
            .when(fires<Star>)
            .choices({{"outward", TRANSLATABLE("Field", "Outward")},
                      {"inward", TRANSLATABLE("Field", "Inward")},
                      {"aimed", TRANSLATABLE("Field", "At the player")},
                      {"fall", TRANSLATABLE("Field", "Down")}}),
        field(&Step::image, "image", TRANSLATABLE("Field", "Image"))
            .when(fires<Image>)
            .help(TRANSLATABLE("Field", "Each sample that is not black or clear becomes a bullet of its colour.")),
    };
}

std::vector<Field> motionFields()
{
    return {
        field(&Step::angle, "angle", TRANSLATABLE("Field", "Angle"))
            .orElse(emptyAmount<&Step::angle>)
            .when(isKind<StepKind::Fire, StepKind::Turn>)
            .unit(Unit::Degrees),
        field(&Step::aim, "aim", TRANSLATABLE("Field", "Angle from"))
            .when(hasAim)
            .choices({{"world", TRANSLATABLE("Field", "The right")},
                      {"player", TRANSLATABLE("Field", "The player")},
                      {"self", TRANSLATABLE("Field", "Its own direction")},
                      {"last", TRANSLATABLE("Field", "The last shot")}}),
        field(&Step::speed, "speed", TRANSLATABLE("Field", "Speed"))
            .orElse(emptyAmount<&Step::speed>)
            .when<Step>(
                [](const Step& step) { return firesWhatFlies(step) || isKind<StepKind::Speed, StepKind::Chase>(step); })
            .unit(Unit::PixelsPerTick),
        field(&Step::endSpeed, "end_speed", TRANSLATABLE("Field", "Last speed"))
            .when(fires<ShotShape::Line>)
            .unit(Unit::PixelsPerTick),
        field(&Step::base, "base", TRANSLATABLE("Field", "Speed from"))
            .when(hasSpeedBase)
            .choices({{"zero", TRANSLATABLE("Field", "Zero")},
                      {"self", TRANSLATABLE("Field", "Its own speed")},
                      {"last", TRANSLATABLE("Field", "The last shot")}}),
        field(&Step::origin, "origin", TRANSLATABLE("Field", "Starts at"))
            .when(hasMuzzle)
            .choices(
                {{"self", TRANSLATABLE("Field", "Its own place")}, {"player", TRANSLATABLE("Field", "The player")}}),
        field(&Step::x, "x", TRANSLATABLE("Field", "X"))
            .orElse(emptyAmount<&Step::x>)
            .when(hasXAndY)
            .help(TRANSLATABLE("Field", "To the right: where shots start, or the drift or the place to reach.")),
        field(&Step::y, "y", TRANSLATABLE("Field", "Y"))
            .orElse(emptyAmount<&Step::y>)
            .when(hasXAndY)
            .help(TRANSLATABLE("Field", "Downward: where shots start, or the drift or the place to reach.")),
        field(&Step::offset, "offset", TRANSLATABLE("Field", "Offset"))
            .when(firesAnyBut<ShotShape::Star, ShotShape::Outside>)
            .unit(Unit::Pixels)
            .help(TRANSLATABLE("Field", "How far along its way each bullet starts.")),
    };
}

std::vector<Field> timingFields()
{
    return {
        field(&Step::ticks, "ticks", TRANSLATABLE("Field", "Duration"))
            .orElse(emptyDuration)
            .usefulFrom(1)
            .when(hasDuration)
            .unit(Unit::Ticks)
            .help(TRANSLATABLE("Field", "Left empty, a wait takes one tick, a change comes at once, "
                                        "and a change for each tick goes on for ever.")),
        field(&Step::perTick, "per_tick", TRANSLATABLE("Field", "Each tick"))
            .when(isChange)
            .help(TRANSLATABLE("Field", "The amount is added each tick, and is not a target.")),
        field(&Step::easing, "easing", TRANSLATABLE("Field", "Easing")).when(isEased).choices(easingChoices()),
        field(&Step::meanwhile, "meanwhile", TRANSLATABLE("Field", "Go on meanwhile"))
            .since(2)
            .when(canGoOnMeanwhile)
            .help(TRANSLATABLE("Field", "The next step runs while this move is under way.")),
        field(&Step::interval, "interval", TRANSLATABLE("Field", "Interval"))
            .when(firesAnyBut<ShotShape::Single>)
            .unit(Unit::Ticks)
            .help(TRANSLATABLE("Field", "A wait between one bullet and the next. Fractions add up.")),
        field(&Step::hold, "hold", TRANSLATABLE("Field", "Hold"))
            .when(isFire)
            .unit(Unit::Ticks)
            .help(TRANSLATABLE("Field", "The bullets hold still until this long after the step began.")),
        field(&Step::warning, "warning", TRANSLATABLE("Field", "Warn for"))
            .when(isFire)
            .unit(Unit::Ticks)
            .help(TRANSLATABLE("Field", "Each bullet is first shown still and harmless for this long.")),
    };
}

std::vector<Field> bulletFields()
{
    return {
        field(&Step::style, "style", TRANSLATABLE("Field", "Style"))
            .orElse<Step>([](const Step& step) { return usualOrUnchanged(step, int(Step::usualStyle)); })
            .cosmetic()
            .when<Step>([](const Step& step) { return firesBullets(step) || step.kind == StepKind::Look; })
            .choices({{"orb", TRANSLATABLE("Field", "Orb")},
                      {"ring", TRANSLATABLE("Field", "Ring")},
                      {"bubble", TRANSLATABLE("Field", "Bubble")},
                      {"star", TRANSLATABLE("Field", "Star")},
                      {"rice", TRANSLATABLE("Field", "Rice")},
                      {"needle", TRANSLATABLE("Field", "Needle")},
                      {"arrow", TRANSLATABLE("Field", "Arrow")},
                      {"diamond", TRANSLATABLE("Field", "Diamond")},
                      {"flame", TRANSLATABLE("Field", "Flame")}}),
        spriteField(&Step::sprite).when(hasLook),
        field(&Step::color, "color", TRANSLATABLE("Field", "Colour"))
            .orElse<Step>([](const Step& step) { return usualOrUnchanged(step, Step::usualColor); })
            .cosmetic()
            .when<Step>(
                [](const Step& step) { return firesAnyBut<ShotShape::Image>(step) || step.kind == StepKind::Look; }),
        field(&Step::hue, "hue", TRANSLATABLE("Field", "Hue shift"))
            .when(hasLook)
            .unit(Unit::Degrees)
            .help(TRANSLATABLE("Field", "Turns the colour round the colour wheel.")),
        field(&Step::radius, "radius", TRANSLATABLE("Field", "Radius"))
            .orElse<Step>([](const Step& step) { return usualOrUnchanged(step, Expression::of(Step::usualRadius)); })
            .usefulFrom(1)
            .when(hasLook)
            .unit(Unit::Pixels),
        field(&Step::glow, "glow", TRANSLATABLE("Field", "Lights up"))
            .since(2)
            .when(firesLaser)
            .unit(Unit::Pixels)
            .help(TRANSLATABLE("Field", "How far round it the laser casts light, which gives a hiding player away.")),
        field(&Step::walls, "walls", TRANSLATABLE("Field", "At walls"))
            .when(isFire)
            .choices({{"stop", TRANSLATABLE("Field", "Stop")},
                      {"bounce", TRANSLATABLE("Field", "Bounce")},
                      {"pass", TRANSLATABLE("Field", "Pass")}}),
        field(&Step::bounces, "bounces", TRANSLATABLE("Field", "Bounces"))
            .orElse({.words = TRANSLATABLE("Field", "No limit")})
            .usefulFrom(0)
            .when<Step>([](const Step& step) { return isFire(step) && step.walls == WallResponse::Bounce; })
            .help(TRANSLATABLE("Field", "Leave it empty for no limit.")),
        field(&Step::lifetime, "lifetime", TRANSLATABLE("Field", "Lifetime"))
            .orElse(emptyLifetime)
            .usefulFrom(1)
            .when(isFire)
            .unit(Unit::Ticks)
            .help(TRANSLATABLE("Field", "Left empty, it is 1,200 ticks when bouncing, and else has no limit.")),
        field(&Step::attached, "attached", TRANSLATABLE("Field", "Attached"))
            .since(2)
            .when(isFire)
            .help(TRANSLATABLE("Field", "It is carried and turned by its firer, and goes when that does.")),
        field(&Step::harmless, "harmless", TRANSLATABLE("Field", "Harmless"))
            .since(2)
            .when(isFire)
            .help(TRANSLATABLE("Field", "It neither hits nor grazes: a carrier or a familiar.")),
        field(&Step::unseen, "unseen", TRANSLATABLE("Field", "Unseen"))
            .since(2)
            .cosmetic()
            .when<Step>([](const Step& step) { return firesBullets(step) && step.harmless; }),
    };
}

std::vector<Field> closingFields()
{
    return {
        soundField(&Step::sound).when<Step>([](const Step& step) { return step.canPlaySound(); }),
        field(&Step::quirks, "quirks", TRANSLATABLE("Field", "As in BulletML"))
            .when<Step>([](const Step& step) { return step.quirks != Quirks::None; })
            .flags({{"first_shot_aims", TRANSLATABLE("Field", "With no last shot, aim at speed 1")},
                    {"sets_last", TRANSLATABLE("Field", "Counts as the last shot")},
                    {"unwinds", TRANSLATABLE("Field", "Unwinds earlier turns")},
                    {"catches_up", TRANSLATABLE("Field", "The next wait makes up for it")}}),
        field(&Step::muted, "muted", TRANSLATABLE("Field", "Muted"))
            .help(TRANSLATABLE("Field", "Skips the step and all that is inside it.")),
        field(&Step::comment, "comment", TRANSLATABLE("Field", "Comment")).since(2).cosmetic(),
        field(&Step::steps, "steps", TRANSLATABLE("Field", "Steps")).hidden(),
        field(&Step::otherwise, "else", TRANSLATABLE("Field", "Otherwise")).since(2).hidden(),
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
    return isKind<StepKind::Fire, StepKind::Repeat, StepKind::Parallel, StepKind::Group, StepKind::If>(*this);
}

bool Step::canPlaySound() const
{
    using enum StepKind;
    return isKind<Fire, Look, Cancel, Signal, Vanish, Say>(*this) || isTween(*this) || (kind == Wait && !until.isSet());
}

Step withoutUsualLook(Step step)
{
    if (step.kind == StepKind::Look)
        return step;
    if (step.style == Step::usualStyle)
        step.style.reset();
    if (step.color == Step::usualColor)
        step.color.reset();
    if (step.radius == Expression::of(Step::usualRadius))
        step.radius.reset();
    return step;
}

const Schema& Step::schema()
{
    static const Schema schema = describe<Step>("step", TRANSLATABLE("Field", "Step"), stepFields());
    return schema;
}

void Pattern::check(int version) const
{
    script::checkPattern(*this, Tuning::ofVersion(version));
}

const Schema& Pattern::schema()
{
    static const Schema schema =
        describe<Pattern>("pattern", TRANSLATABLE("Field", "Pattern"),
                          {
                              field(&Pattern::params, "params", TRANSLATABLE("Field", "Parameters")),
                              field(&Pattern::comment, "comment", TRANSLATABLE("Field", "Comment")).since(2).cosmetic(),
                              field(&Pattern::steps, "steps", TRANSLATABLE("Field", "Steps")).alwaysSaved().hidden(),
                          });
    return schema;
}

} // namespace gloam
