// The interpreter's fire step.
#include "core/barrage/interpreter.h"
#include "core/base/angles.h"
#include "core/base/limits.h"

namespace gloam::script {
namespace {

constexpr double starKeepsClear = 32; // pixels round the player
constexpr double outsideMargin = 16;  // pixels beyond the view
constexpr double longestLaser = 100'000;

Figure figureOf(const Volley& volley, const double* kept)
{
    if (volley.step.shape == ShotShape::Single)
        return {};
    return {volley.step.shape, kept[VolleySlots::Count], kept[VolleySlots::Extent], kept[VolleySlots::Skip],
            &volley.step.image};
}

BulletLook lookOf(const Volley& volley, Color color, double hueShift)
{
    const Step& step = volley.step;
    const bool isLaserHead = step.laser != LaserKind::None;
    BulletLook look = recolored(BulletLook(), color, hueShift);
    look.style = step.style.value_or(Step::usualStyle);
    look.wear(volley.sprite);
    look.isHarmless = step.harmless || isLaserHead;
    look.isUnseen = (step.harmless && step.unseen) || isLaserHead;
    return look;
}

/// A beam comes from its firer, unless it is placed by the player.
bool isCarried(const Step& step)
{
    return step.attached ||
           (step.laser == LaserKind::Straight && step.origin == ShotOrigin::Self && step.shape != ShotShape::Outside);
}

bool isBeyondWall(const Surroundings& surroundings, Vec2 origin, Vec2 muzzle)
{
    const Vec2 stored{float(muzzle.x), float(muzzle.y)};
    return muzzle != origin && surroundings.walls &&
           Obstacles(*surroundings.walls, surroundings.doors, surroundings.movers)
               .sweepPoint(origin, stored, Blocks::Bullets, 0);
}

} // namespace

/// Fixes what the whole shape is measured from, so that it keeps its form even if it takes a while to fire.
HWY_NOINLINE void Interpreter::aim(const Instruction& instruction)
{
    const Volley& volley = m_program.volleys[instruction.target];
    const Step& step = volley.step;
    m_cursor->hasJustWaited = false;
    double* const kept = m_frame + instruction.slot;
    if (step.shape != ShotShape::Single) {
        kept[VolleySlots::Count] = value(volley.count);
        kept[VolleySlots::Extent] = bounded(volley.extent);
        kept[VolleySlots::Skip] = value(volley.skip);
        kept[VolleySlots::Size] = std::min(figureOf(volley, kept).size(), double(limits::ticks));
    }
    const Vec2 origin = step.origin == ShotOrigin::Player ? player() : place();
    kept[VolleySlots::X] = origin.x;
    kept[VolleySlots::Y] = origin.y;
    kept[VolleySlots::Tick] = m_tick;
    kept[VolleySlots::Angle] = step.aim == Aim::Player ? angleOf(player() - origin) : angleFrom(step.aim);
    kept[VolleySlots::Speed] = speedFrom(step.base);
}

HWY_NOINLINE HWY_FLATTEN void Interpreter::shoot(const Instruction& instruction)
{
    if (m_machine.bullets.size() >= limits::liveBullets) {
        m_machine.hasDroppedShots = true;
        return;
    }
    const Volley& volley = m_program.volleys[instruction.target];
    const Step& step = volley.step;
    if (m_actor && !m_actor->mayFire(step)) [[unlikely]]
        return;
    const double* const kept = m_frame + instruction.slot;
    const int index = step.shape == ShotShape::Single ? 0 : int(kept[VolleySlots::Index]);
    const std::optional<Placement> placement = figureOf(volley, kept).place(index);
    if (!placement)
        return;

    const Vec2 origin = originOf(step, kept);
    Muzzle muzzle = centreOf(volley, kept, origin, placement->lineFraction);
    if (step.shape == ShotShape::Star) {
        muzzle.at += rotated(placement->corner, muzzle.direction) * bounded(volley.size);
        if (distance(muzzle.at, player()) < starKeepsClear)
            return;
        muzzle.direction = leavingStar(step.mode, muzzle.at, muzzle.direction + placement->angle);
    } else {
        muzzle.direction += placement->angle;
        if (step.shape == ShotShape::Spray)
            muzzle.direction += kept[VolleySlots::Extent] * (sense(Sense::Random) - 0.5);
        muzzle.speed *= placement->reach;
        if (step.offset.isSet())
            muzzle.at += heading(muzzle.direction) * (bounded(volley.offset) * placement->reach);
    }
    if (step.walls != WallResponse::Pass && isBeyondWall(m_surroundings, origin, muzzle.at))
        return;
    const Color color = placement->color.value_or(step.color.value_or(Step::usualColor));
    if (step.laser == LaserKind::Straight)
        muzzle.speed = 0;
    addBullet(volley, muzzle, lookOf(volley, color, value(volley.hue)), int(kept[VolleySlots::Tick]));
}

Vec2 Interpreter::originOf(const Step& step, const double* kept)
{
    if (step.shape == ShotShape::Outside)
        return beyondTheView();
    const bool staysPut = step.origin == ShotOrigin::Player || step.shape == ShotShape::Star;
    return staysPut ? Vec2{kept[VolleySlots::X], kept[VolleySlots::Y]} : place();
}

Vec2 Interpreter::beyondTheView()
{
    const Box view = m_surroundings.view.isEmpty() ? Box::around(player(), 300) : m_surroundings.view;
    const Box border = view.grown(outsideMargin);
    const Vec2 size = border.size();
    const double along = sense(Sense::Random) * 2 * (size.x + size.y);
    const bool isFarSide = along >= size.x + size.y;
    const double rest = isFarSide ? along - size.x - size.y : along;
    const Vec2 walked{std::min(rest, size.x), std::max(0.0, rest - size.x)};
    return isFarSide ? border.max - walked : border.min + walked;
}

/// The shot that the shape is built round, which also becomes the last shot.
Interpreter::Muzzle Interpreter::centreOf(const Volley& volley, const double* kept, Vec2 origin, double lineFraction)
{
    const Step& step = volley.step;
    Muzzle muzzle{origin + Vec2{bounded(volley.x), bounded(volley.y)}, bounded(volley.angle), bounded(volley.speed)};
    const bool aimsAnew = step.shape == ShotShape::Outside ||
                          (step.aim == Aim::Player && (muzzle.at != origin || step.shape == ShotShape::Spray));
    muzzle.direction += aimsAnew ? angleOf(player() - muzzle.at) : kept[VolleySlots::Angle];
    if (step.shape == ShotShape::Line)
        muzzle.speed += (bounded(volley.endSpeed) - muzzle.speed) * lineFraction;
    muzzle.speed += kept[VolleySlots::Speed];

    if (has(step.quirks, Quirks::FirstShotAims)) {
        if (step.aim == Aim::Last && std::isnan(m_cursor->lastShot.angle))
            muzzle.direction = angleOf(player() - muzzle.at);
        if (step.base == SpeedBase::Last && std::isnan(m_cursor->lastShot.speed))
            muzzle.speed = 1;
    }
    m_cursor->lastShot.angle = muzzle.direction = withinOneTurn(muzzle.direction);
    m_cursor->lastShot.speed = muzzle.speed;
    return muzzle;
}

double Interpreter::leavingStar(StarMode mode, Vec2 from, double outward) const
{
    switch (mode) {
    case StarMode::Outward:
        return outward;
    case StarMode::Inward:
        return outward + 180;
    case StarMode::Aimed:
        return angleOf(player() - from);
    case StarMode::Fall:
        break;
    }
    return 90;
}

void Interpreter::addBullet(const Volley& volley, const Muzzle& muzzle, BulletLook look, int holdsFrom)
{
    const Step& step = volley.step;
    const double warning = wholeCount(bounded(volley.warning));
    const double delay = std::max(warning, holdsFrom + wholeCount(bounded(volley.hold)) - m_tick);
    const double usualLifetime = step.walls == WallResponse::Bounce ? limits::bouncingLifetime : Box::far;
    const double lifetime = step.lifetime.isSet() ? wholeCount(value(volley.lifetime)) : usualLifetime;
    int bounces = step.walls == WallResponse::Pass ? BulletPool::passesWalls : 0;
    if (step.walls == WallResponse::Bounce)
        bounces = step.bounces.isSet() ? int(wholeCount(bounded(volley.bounces))) : INT_MAX;
    look.isWarning = warning > 0;
    const bool isBeam = step.laser == LaserKind::Straight;
    const SourceId family = m_source ? m_source->family : SourceId(m_machine.bullets.tag[m_owner].family);
    const BulletTag tag{.family = std::uint32_t(family) & BulletTag::familyMask,
                        .isAttached = isCarried(step),
                        .isLaserHead = step.laser != LaserKind::None};

    const int bullet = m_machine.bullets.size();
    const double speed = delay > 0 ? 0 : std::clamp(muzzle.speed, -limits::speed, limits::speed);
    m_machine.bullets.add({.at = muzzle.at,
                           .velocity = heading(muzzle.direction) * speed,
                           .facing = float(wrapDegrees(muzzle.direction + (muzzle.speed < 0 ? 180 : 0))),
                           .radius = float(std::clamp(value(volley.radius), 0.0, largestRadius)),
                           .look = look,
                           .expiry = int(std::min(m_tick + delay + lifetime, double(whenGone))),
                           // Its carrier would undo a bounce.
                           .bounces = isBeam          ? BulletPool::passesWalls
                                      : step.attached ? std::min(bounces, 0)
                                                      : bounces,
                           .script = volley.routine < 0 ? BulletPool::noScript : m_scripts.size(),
                           .tag = tag});
    ++m_machine.thisTick.shots;
    if (volley.sound >= 0) {
        ++m_machine.thisTick.shotsWithSound;
        playSound(volley.sound);
    }
    if (tag.isLaserHead)
        addLaser(volley, muzzle, bounces, warning, lifetime);
    if (tag.isAttached) {
        m_machine.attach({.carrier = m_owner,
                          .first = bullet,
                          .carrierAt = place(),
                          .carrierAngle = (*m_root)[Channel::Direction],
                          .turns = step.attached,
                          .hasScripts = volley.routine >= 0});
    }
    if (volley.routine < 0)
        return;

    const Coroutine coroutine{.motion = {withinOneTurn(muzzle.direction), muzzle.speed},
                              .resume = m_tick + std::max(1, int(warning))};
    const Cursor cursor{.clock = m_tick + (volley.isHeld ? warning : 1),
                        .random = Random(m_cursor->random.bits()),
                        .pattern = m_program.code[m_cursor->next - 1].pattern,
                        .born = m_tick,
                        .riders = int(isBeam)}; // its Laser reads its direction for as long as it lasts
    const int script = m_scripts.add(m_program.routines[volley.routine], coroutine, cursor, bullet, m_script);
    if (volley.isHeld)
        m_scripts.frame(script)[0] = delay - warning;
    m_machine.requireRoom(script);
    enter(m_script);
}

/// Its head is the newest bullet.
HWY_NOINLINE void Interpreter::addLaser(const Volley& volley, const Muzzle& muzzle, int bounces, double warning,
                                        double lifetime)
{
    constexpr double longestRamp = 8;
    const BulletPool& pool = m_machine.bullets;
    const int head = pool.size() - 1;
    const Laser::Muzzle start{pool.at(head), withinOneTurn(muzzle.direction)};
    Laser laser{.kind = volley.step.laser,
                .line = {start.at},
                .look = pool.look[head],
                .glow = std::clamp(value(volley.glow), 0.0, largestRadius),
                .head = head,
                .family = pool.tag[head].family,
                .length = std::clamp(value(volley.length), 0.0, longestLaser),
                .bounces = bounces,
                .armedAt = int(std::min(m_tick + warning, double(whenGone))),
                .expiry = pool.expiry[head],
                .ramp = int(std::clamp(lifetime / 4, 1.0, longestRamp)),
                .muzzle = start,
                .muzzleBefore = start};
    laser.look.isHarmless = volley.step.harmless;
    m_machine.lasers.push_back(std::move(laser));
    if (std::ssize(m_machine.lasers) > limits::lasers)
        m_machine.fail(m_cursor->pattern, tr("it fired more than the limit of %L1 live lasers").arg(limits::lasers));
}

} // namespace gloam::script
