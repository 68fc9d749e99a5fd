#include "core/pattern/step_summary.h"

#include "core/base/translate.h"

namespace gloam {
namespace {

using Summary = std::string; // lupdate would take the `std::` of a return type for the class

class StepSummary {
    GLOAM_TRANSLATION_CONTEXT(StepSummary)

public:
    static Summary of(const Step& step)
    {
        Summary summary = ofAction(step);
        if (!step.sprite.empty() && Step::schema().at("sprite").applies(ConstRecord::of(step)))
            summary = tr("%1, as “%2”").arg(summary, step.sprite);
        return !step.sound.empty() && step.canPlaySound() ? tr("%1, with the sound “%2”").arg(summary, step.sound)
                                                          : summary;
    }

private:
    static Summary ofAction(const Step& step)
    {
        switch (step.kind) {
        case StepKind::Fire:
            return step.aim == Aim::Player && step.shape != ShotShape::Outside
                       ? tr("%1 at the player").arg(ofShape(step))
                       : ofShape(step);
        case StepKind::Wait:
            if (step.until.isSet())
                return tr("Wait until %1").arg(step.until.text);
            return tr("Wait %1").arg(step.ticks.isSet() ? step.ticks.text : "1");
        case StepKind::Repeat:
            return step.times.isSet() ? tr("Repeat × %1").arg(step.times.text) : tr("Repeat for ever");
        case StepKind::Call:
            return tr("Call “%1”").arg(step.pattern);
        case StepKind::Set:
            return tr("Set %1").arg(joined(step.values.keys(), ", "));
        case StepKind::Turn:
            return withDuration(ofTurn(step), step);
        case StepKind::Speed:
            return withDuration(ofSpeed(step), step);
        case StepKind::Accelerate:
            return withDuration(tr("Accelerate"), step);
        case StepKind::Start:
            return tr("Start “%1”").arg(step.pattern);
        case StepKind::Chase:
            return step.onSight ? tr("Chase the player on sight") : withDuration(tr("Chase the player"), step);
        case StepKind::Say:
            return tr("Say “%1”").arg(step.text);
        case StepKind::If:
            return tr("If %1").arg(step.test.text);
        case StepKind::Signal:
            return tr("Signal %1").arg(joined(step.values.keys(), ", "));
        case StepKind::Move:
            return withDuration(
                tr("Move to %1, %2")
                    .arg(step.x.isSet() ? step.x.text : "self_x", step.y.isSet() ? step.y.text : "self_y"),
                step);
        default:
            break;
        }
        std::string label = fieldText(Step::schema().at("do").choices[std::size_t(step.kind)].label);
        if (!isMove(step.kind))
            return label;
        return step.meanwhile ? tr("%1, and go on").arg(withDuration(label, step)) : withDuration(label, step);
    }

    static Summary ofShape(const Step& step)
    {
        if (step.laser == LaserKind::None)
            return ofBullets(step);
        return step.shape == ShotShape::Single ? tr("Fire a laser") : tr("%1 lasers").arg(ofBullets(step));
    }

    static Summary ofBullets(const Step& step)
    {
        switch (step.shape) {
        case ShotShape::Single:
            return tr("Fire");
        case ShotShape::Ring:
            return tr("Fire a ring of %1").arg(step.count.text);
        case ShotShape::Fan:
            return tr("Fire a fan of %1").arg(step.count.text);
        case ShotShape::Line:
            return tr("Fire a line of %1").arg(step.count.text);
        case ShotShape::Spray:
            return tr("Fire a spray of %1").arg(step.count.text);
        case ShotShape::Spiral:
            return tr("Fire a spiral of %1").arg(step.count.text);
        case ShotShape::Polygon:
            return tr("Fire a polygon");
        case ShotShape::Star:
            return tr("Draw a star");
        case ShotShape::Image:
            return tr("Fire an image");
        case ShotShape::Outside:
            break;
        }
        return tr("Fire %1 from outside").arg(step.count.text);
    }

    static Summary ofTurn(const Step& step)
    {
        if (step.perTick)
            return tr("Turn %1 a tick").arg(step.angle.text);
        switch (step.aim) {
        case Aim::Player:
            return step.angle.text == "0" ? tr("Turn to the player")
                                          : tr("Turn to %1 from the player").arg(step.angle.text);
        case Aim::Last:
            return tr("Turn to %1 from the last shot").arg(step.angle.text);
        case Aim::Self:
            return tr("Turn by %1").arg(step.angle.text);
        case Aim::World:
            break;
        }
        return tr("Turn to %1").arg(step.angle.text);
    }

    static Summary ofSpeed(const Step& step)
    {
        if (step.perTick)
            return tr("Change speed by %1 a tick").arg(step.speed.text);
        if (step.base == SpeedBase::Last)
            return tr("Change speed to the last shot’s plus %1").arg(step.speed.text);
        return (step.base == SpeedBase::Zero ? tr("Change speed to %1") : tr("Change speed by %1"))
            .arg(step.speed.text);
    }

    static Summary withDuration(const std::string& change, const Step& step)
    {
        return step.ticks.isSet() ? tr("%1, over %2").arg(change, step.ticks.text) : change;
    }
};

} // namespace

std::string summaryOf(const Step& step)
{
    return StepSummary::of(step);
}

} // namespace gloam
