#include "app/game/loop/touch_controls.h"

#include "app/game/loop/drawing.h"
#include "app/game/loop/held_buttons.h"
#include "app/game/loop/hud.h"
#include "app/game/loop/stage.h"
#include "core/base/translate.h"
#include "core/sim/world.h"

#include <array>
#include <utility>

namespace gloam {
namespace {

constexpr double thumbRadius = 36;
constexpr double thumbReach = 46; // a thumb lands wide of what it covers
constexpr double stickDeadZone = 7;
constexpr double stickSlowZone = 22;
constexpr double stickTravel = 44; // beyond it the base follows, so that turning back is always as quick

void drawDisc(Painter& painter, Vec2 centre, double radius, Ink fill, Ink rim = noInk)
{
    painter.drawPlate(Area::around(centre, {2 * radius, 2 * radius}), fill, rim, radius);
}

void drawStick(Painter& painter, Vec2 base, Vec2 knob, int alpha)
{
    drawDisc(painter, base, stickTravel + 10, Ink(palette::text, alpha / 8), Ink(palette::text, alpha / 2));
    drawDisc(painter, knob, 24, Ink(palette::text, alpha / 2));
}

} // namespace

List<TouchControls::Button> TouchControls::buttonsFor(const World& world, const Stage& stage)
{
    const Player* player = world.player();
    if (!player)
        return {};
    constexpr std::array<Vec2, 3> places{{{-52, -52}, {-140, -48}, {-48, -140}}};
    List<Button> buttons;
    const auto add = [&](Control control, const std::string& label) {
        buttons.append({control, label, stage.bounds.box().max + places[std::size_t(buttons.size())]});
    };
    const bool isArmed = !player->token->shot.empty();
    if (isArmed)
        add(Control::Fire, labelOf(PlayAction::Fire));
    add(Control::Focus, labelOf(PlayAction::Focus));
    if (world.level().rules.bombs > 0 || player->bombs > 0)
        add(Control::Bomb, labelOf(PlayAction::Bomb));
    if (!isArmed && lineSpoken(world))
        add(Control::Fire, translate("TouchControls", "Go on"));
    return buttons;
}

void TouchControls::begin(int finger, Vec2 at, const List<Button>& buttons)
{
    end(finger);
    const Button* nearest =
        std::ranges::min_element(buttons, {}, [at](const Button& button) { return distance(button.centre, at); });
    if (nearest != buttons.end() && distance(nearest->centre, at) <= thumbReach) {
        m_holds.append({finger, nearest->control});
        m_tapped |= nearest->control;
    } else if (!m_steering) {
        m_steering = {finger, at, at};
    } else if (!m_aiming) {
        m_aiming = {finger, at, at};
    }
}

void TouchControls::move(int finger, Vec2 at)
{
    for (std::optional<Stick>* const each : {&m_steering, &m_aiming}) {
        std::optional<Stick>& stick = *each;
        if (!stick || stick->finger != finger)
            continue;
        stick->knob = at;
        if (const double travel = distance(stick->base, at); travel > stickTravel)
            stick->base = lerp(at, stick->base, stickTravel / travel);
    }
}

void TouchControls::end(int finger)
{
    m_holds.removeIf([finger](const Hold& hold) { return hold.finger == finger; });
    if (m_steering && m_steering->finger == finger)
        m_steering.reset();
    if (m_aiming && m_aiming->finger == finger)
        m_aiming.reset();
}

Controls TouchControls::held() const
{
    Controls controls;
    for (const Hold& hold : m_holds)
        controls |= hold.control;
    const Vec2 tilt = m_steering ? m_steering->knob - m_steering->base : Vec2();
    if (length(tilt) > stickDeadZone)
        controls |= controlsAlong(tilt).set(Control::Focus, length(tilt) < stickSlowZone);
    return controls;
}

Controls TouchControls::take()
{
    return held() | std::exchange(m_tapped, {});
}

std::optional<Vec2> TouchControls::aim() const
{
    if (!m_aiming || distance(m_aiming->base, m_aiming->knob) <= stickDeadZone)
        return {};
    return m_aiming->knob - m_aiming->base;
}

void TouchControls::draw(Painter& painter, const World& world, const Stage& stage) const
{
    if (!world.player() || world.outcome() != Outcome::Playing)
        return;
    for (const Button& button : buttonsFor(world, stage)) {
        const bool isHeld = held().has(button.control);
        drawDisc(painter, button.centre, thumbRadius, isHeld ? Ink(palette::accent, 190) : Ink(palette::raised, 150),
                 Ink(isHeld ? palette::accent : palette::dimText, 150));
        drawLine(painter, Area::around(button.centre, {2 * thumbRadius - 8, 24}), button.label,
                 {16, Weight::DemiBold, isHeld ? palette::backdrop : palette::text}, Align::Centre);
    }
    for (const std::optional<Stick>& stick : {m_steering, m_aiming}) {
        if (stick)
            drawStick(painter, stick->base, stick->knob, 200);
    }
    if (!m_steering) {
        const Vec2 rest{stage.bounds.left() + 80, stage.bounds.bottom() - 80};
        drawStick(painter, rest, rest, 70);
    }
}

} // namespace gloam
