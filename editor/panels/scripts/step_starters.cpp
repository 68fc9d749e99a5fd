#include "editor/panels/scripts/step_starters.h"

#include "editor/ui/field_label.h"

#include <QCoreApplication>

namespace gloam {
namespace {

class StepStarters {
    Q_DECLARE_TR_FUNCTIONS(StepStarters)
    using enum StepKind;

public:
    static StarterGroup commonest(Aim aim)
    {
        return {{},
                {named({.aim = aim}),
                 {tr("Fire a laser"), beam()},
                 named(pause()),
                 named({.kind = Repeat, .steps = {pause()}})}};
    }

    static StarterGroup shots(Aim aim)
    {
        const Step sway{.kind = Turn, .angle = {"120"}, .aim = Aim::Self, .ticks = {"90"}};
        return {tr("More shots"),
                {{tr("A ring"), {.shape = ShotShape::Ring, .count = {"[12, 18, 28]"}, .aim = aim}},
                 {tr("An aimed fan"), {.shape = ShotShape::Fan, .count = {"[3, 5, 7]"}, .aim = Aim::Player}},
                 {tr("Loose lasers"), flyingLasers(LaserKind::Loose, {})},
                 {tr("Curvy lasers"), flyingLasers(LaserKind::Curvy, {sway})},
                 {tr("Familiars"), familiars()},
                 {tr("An unseen carrier"), {.aim = Aim::Player, .harmless = true, .unseen = true, .steps = {gun()}}}}};
    }

    static StarterGroup changes()
    {
        return {tr("Motion and looks"),
                {named({.kind = Turn, .angle = {"90"}, .ticks = {"20"}}), named({.kind = Speed, .ticks = {"20"}}),
                 named({.kind = Accelerate, .y = {"2"}, .ticks = {"20"}}),
                 named({.kind = Move, .x = {"player_x"}, .ticks = {"60"}}),
                 named({.kind = Look, .color = Color{0x5c, 0xc8, 0xff}}), named({Vanish}), named({Cancel})}};
    }

    static StarterGroup logic()
    {
        return {tr("Logic and signals"),
                {named({.kind = If, .test = {"difficulty > 0"}}),
                 {tr("Wait until"), {.kind = Wait, .until = {"player_distance < 120"}}},
                 named({MeetWall}),
                 named({.kind = Signal, .values = {{"cue", {"1"}}}}),
                 named({Set}),
                 named({Call}),
                 named({Parallel}),
                 named({Group})}};
    }

    static StarterGroup enemy()
    {
        return {tr("Enemy"),
                {named({Start}), named({.kind = Say, .text = fromQt(tr("You shall not pass."))}), named({Path}),
                 named({Roam}), named({Dive}), named({Return}), named({Chase}), named({Enter}), named({Fade}),
                 named({Leave})}};
    }

private:
    static StepStarter named(const Step& step)
    {
        return {fieldLabel(Step::schema().at("do").choices[std::size_t(step.kind)]), step};
    }

    static Step pause() { return {.kind = Wait, .ticks = {"20"}}; }
    static Step gun() { return {.kind = Repeat, .steps = {pause(), {.aim = Aim::Player}}}; }

    static Step beam()
    {
        return {.aim = Aim::Player, .warning = {"45"}, .lifetime = {"60"}, .laser = LaserKind::Straight};
    }

    static Step flyingLasers(LaserKind kind, const List<Step>& steps)
    {
        return {.shape = ShotShape::Ring,
                .count = {"6"},
                .speed = {"3"},
                .radius = Expression::of(3),
                .laser = kind,
                .steps = steps};
    }

    static Step familiars()
    {
        return {.shape = ShotShape::Ring,
                .count = {"3"},
                .speed = {"0"},
                .offset = {"60"},
                .style = BulletStyle::Bubble,
                .radius = Expression::of(10),
                .walls = WallResponse::Pass,
                .lifetime = {"600"},
                .harmless = true,
                .attached = true,
                .steps = {gun()}};
    }
};

} // namespace

List<StarterGroup> stepStarters(Reference owner)
{
    const bool isEnemy = owner == Reference::Enemy;
    const Aim aim = isEnemy ? Aim::Self : Aim::World;
    List<StarterGroup> groups{StepStarters::commonest(aim), StepStarters::shots(aim), StepStarters::changes(),
                              StepStarters::logic()};
    if (isEnemy)
        groups.append(StepStarters::enemy());
    return groups;
}

} // namespace gloam
