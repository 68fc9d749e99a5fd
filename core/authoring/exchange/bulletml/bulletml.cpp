#include "core/authoring/exchange/bulletml/bulletml.h"

#include "core/authoring/exchange/bulletml/bulletml_dialects.h"
#include "core/authoring/exchange/bulletml/bulletml_values.h"
#include "core/base/translate.h"
#include "core/level/references.h"
#include "core/schema/validate.h"

#include <map>
#include <queue>
#include <utility>

namespace gloam::bulletml {
namespace {

using Steps = List<Step>;

/// A <direction> or a <speed>, with what its parameters stand for.
struct ShotValue {
    const XmlElement* element = nullptr;
    Arguments arguments;
};

class Importer {
    GLOAM_TRANSLATION_CONTEXT(BulletMl)

public:
    Importer(const XmlElement& root, const std::string& name)
        : m_root(root), m_isHorizontal(lowercased(root.attribute("type")) == "horizontal"), m_file{name}
    {
    }

    PatternFile run(Warnings& warnings)
    {
        if (m_root.name != "bulletml")
            throw m_root.error(tr("this is not BulletML: it starts with <%1>").arg(m_root.name));
        collectLabels(m_root);
        if (m_tops.isEmpty())
            throw m_root.error(tr("there is no <action> whose label starts with “top”, so nothing would run"));
        m_file.patterns[m_file.main] = {};
        const Pattern main = mainPattern();
        m_file.patterns[m_file.main] = main;
        while (!m_pending.empty()) {
            const XmlElement& element = *m_pending.front();
            m_pending.pop();
            const Pattern pattern{parametersIn(element),
                                  element.name == "bullet" ? actionsOf(element) : stepsOf(element)};
            m_file.patterns[m_names[&element]] = pattern;
        }
        validate(ConstRecord::of(m_file));
        warnings += warningsOfDialect(m_root);
        return m_file;
    }

private:
    /// Where a label repeats, the last one holds.
    void collectLabels(const XmlElement& element)
    {
        const std::string& label = element.attribute("label");
        if (element.name == "action" || element.name == "bullet" || element.name == "fire")
            m_labelled[{element.name + "Ref", label}] = &element;
        if (element.name == "action" && label.starts_with("top"))
            m_tops.append(&element);
        for (const XmlElement& child : element.children)
            collectLabels(child);
    }

    /// What an <actionRef>, a <bulletRef> or a <fireRef> refers to.
    const XmlElement& resolved(const XmlElement& element) const
    {
        const std::string& label = element.attribute("label");
        const auto found = m_labelled.find({element.name, label});
        if (label.empty() || found == m_labelled.end())
            throw element.error(
                tr("there is no <%1> with the label “%2”").arg(element.name.substr(0, element.name.size() - 3), label));
        return *found->second;
    }

    Pattern mainPattern()
    {
        Pattern main{.steps = {{.kind = StepKind::Turn, .angle = {"-90"}}}};
        Step threads{.kind = StepKind::Parallel};
        for (const XmlElement* top : std::as_const(m_tops)) {
            addParameters(*top, main.params);
            threads.steps.append({.kind = StepKind::Group, .steps = stepsOf(*top)});
        }
        main.steps += m_tops.size() == 1 ? threads.steps.first().steps : Steps{threads};
        return main;
    }

    Steps stepsOf(const XmlElement& command)
    {
        const std::string& name = command.name;
        Steps steps;
        if (name == "action") {
            for (const XmlElement& child : command.children)
                steps += stepsOf(child);
        } else if (name == "actionRef" || name == "fireRef") {
            steps = {callTo(resolved(command), argumentsOf(command))};
        } else if (name == "fire") {
            steps = shotOf(command);
        } else if (name == "repeat") {
            steps = {{.kind = StepKind::Repeat,
                      .times = wholePart(numberIn(command, "times"), 1),
                      .steps = stepsOf(eitherChild(command, "action"))}};
        } else if (name == "wait") {
            steps = {{.kind = StepKind::Wait, .ticks = wholePart(numberIn(command))}};
        } else if (name == "changeDirection") {
            steps = {turnOf(command)};
        } else if (name == "changeSpeed") {
            steps = {speedChangeOf(command)};
        } else if (name == "accel") {
            steps = accelerationOf(command);
        } else if (name == "vanish") {
            steps = {{.kind = StepKind::Vanish}};
        }
        return steps;
    }

    /// The child called `name`, or else a reference to one.
    static const XmlElement& eitherChild(const XmlElement& parent, const std::string& name)
    {
        const XmlElement* found = parent.child(name) ? parent.child(name) : parent.child(name + "Ref");
        if (!found)
            throw parent.error(tr("<%1> needs an element <%2> or <%2Ref>").arg(parent.name, name));
        return *found;
    }

    static List<Expression> argumentsOf(const XmlElement& reference)
    {
        List<Expression> arguments;
        for (const XmlElement& child : reference.children) {
            if (child.name == "param")
                arguments.append(numberIn(child));
        }
        return arguments;
    }

    Step callTo(const XmlElement& callee, const List<Expression>& arguments)
    {
        if (!m_names.contains(&callee)) {
            const std::string wanted = m_file.main + '/' + callee.attribute("label");
            m_names[&callee] = m_file.patterns.contains(wanted) ? freeName(wanted, m_file.patterns.keys()) : wanted;
            m_file.patterns[m_names[&callee]].params = parametersIn(callee);
            m_pending.push(&callee);
        }
        Step call{.kind = StepKind::Call, .pattern = m_names[&callee]};
        for (std::ptrdiff_t index = 0; index < arguments.size(); ++index) {
            if (m_file.patterns[call.pattern].params.contains(parameterName(index + 1)))
                call.params[parameterName(index + 1)] = arguments[index];
        }
        return call;
    }

    Steps shotOf(const XmlElement& fire)
    {
        const XmlElement& given = eitherChild(fire, "bullet");
        const XmlElement& bullet = given.name == "bullet" ? given : resolved(given);
        Steps steps;
        Arguments arguments;
        Step shot{.radius = Expression{"2"}};
        if (&given == &bullet) {
            shot.steps = actionsOf(bullet);
        } else {
            arguments = drawnOnce(argumentsOf(given), steps);
            if (bullet.child("action") || bullet.child("actionRef"))
                shot.steps = {callTo(bullet, *arguments)};
        }
        if (!shot.steps.isEmpty())
            shot.color = Color::of(0x4cc9ff);

        const List<ShotValue> directions = valuesOf("direction", fire, bullet, arguments);
        const List<ShotValue> speeds = valuesOf("speed", fire, bullet, arguments);
        const std::ptrdiff_t stages = std::max(directions.size(), speeds.size());
        // A shot that lives for no time sets the last values that the real one goes on from.
        if (stages > 1)
            steps.append(withValues({.lifetime = {"0"}}, directions, speeds, 0));
        steps.append(withValues(shot, directions, speeds, stages - 1));
        return steps;
    }

    /// A bullet's arguments may be used in several places, so random ones go through variables that `steps` sets.
    static List<Expression> drawnOnce(List<Expression> arguments, Steps& steps)
    {
        Step draw{.kind = StepKind::Set};
        for (std::ptrdiff_t index = 0; index < arguments.size(); ++index) {
            const std::string variable = "drawn" + std::to_string(index + 1);
            if (arguments[index].text.find("rand") != std::string::npos)
                draw.values[variable] = std::exchange(arguments[index], {variable});
        }
        if (!draw.values.isEmpty())
            steps.append(draw);
        return arguments;
    }

    /// The bullet's value wins over the fire's, unless it is a sequence, which adds to it. One may be null.
    static List<ShotValue> valuesOf(std::string_view name, const XmlElement& fire, const XmlElement& bullet,
                                    const Arguments& arguments)
    {
        const ShotValue first{fire.child(name)};
        const ShotValue second{bullet.child(name), arguments};
        if (!second.element)
            return {first};
        const bool adds = first.element && typeOf(*second.element, ValueType::Absolute) == ValueType::Sequence;
        return adds ? List<ShotValue>{first, second} : List<ShotValue>{second};
    }

    Step withValues(Step shot, const List<ShotValue>& directions, const List<ShotValue>& speeds,
                    std::ptrdiff_t stage) const
    {
        const ShotValue direction = directions.value(stage);
        const ShotValue speed = speeds.value(stage);
        shot.aim = stage < directions.size() ? Aim::Player : Aim::Last;
        if (direction.element)
            setDirection(shot, *direction.element, m_isHorizontal, direction.arguments);
        shot.base = stage < speeds.size() ? SpeedBase::Zero : SpeedBase::Last;
        shot.speed = {stage < speeds.size() ? "1" : "0"};
        if (speed.element) {
            shot.base = baseOf(*speed.element);
            shot.speed = numberIn(*speed.element, speed.arguments);
        }
        if (shot.aim == Aim::Last || shot.base == SpeedBase::Last)
            shot.quirks = Quirks::FirstShotAims;
        return shot;
    }

    Steps actionsOf(const XmlElement& bullet)
    {
        Steps steps;
        bool isFirst = true;
        for (const char* kind : {"action", "actionRef"}) {
            for (const XmlElement& action : bullet.children) {
                if (action.name != kind)
                    continue;
                if (!isFirst)
                    steps.append({.kind = StepKind::Wait, .ticks = {"1"}, .quirks = Quirks::CatchesUp});
                isFirst = false;
                steps += stepsOf(action);
            }
        }
        return steps;
    }

    /// A sequence is a change for each tick. Any other change lands a tick later at the soonest.
    static Step rampOf(StepKind kind, const XmlElement& command, const XmlElement& value)
    {
        const bool perTick = typeOf(value, ValueType::Absolute) == ValueType::Sequence;
        return {.kind = kind,
                .ticks = wholePart(numberIn(command, "term"), perTick ? std::nullopt : std::optional(1)),
                .perTick = perTick};
    }

    Step turnOf(const XmlElement& command) const
    {
        const Expression amount = numberIn(command, "direction");
        Step turn = rampOf(StepKind::Turn, command, *command.child("direction"));
        turn.angle = amount;
        if (!turn.perTick) {
            setDirection(turn, *command.child("direction"), m_isHorizontal);
            turn.quirks = Quirks(int(Quirks::SetsLast) | int(Quirks::Unwinds));
        }
        return turn;
    }

    static Step speedChangeOf(const XmlElement& command)
    {
        const Expression amount = numberIn(command, "speed");
        Step change = rampOf(StepKind::Speed, command, *command.child("speed"));
        change.speed = amount;
        if (!change.perTick) {
            change.base = baseOf(*command.child("speed"));
            change.quirks = Quirks::SetsLast;
        }
        return change;
    }

    /// One step for each axis, since each has a type of its own.
    Steps accelerationOf(const XmlElement& command) const
    {
        Steps steps;
        for (const bool isAcross : {true, false}) {
            const XmlElement* value = command.child(isAcross ? "horizontal" : "vertical");
            if (!value)
                continue;
            Step step = rampOf(StepKind::Accelerate, command, *value);
            step.base = step.perTick ? SpeedBase::Zero : baseOf(*value);
            (isAcross == m_isHorizontal ? step.y : step.x) =
                isAcross && m_isHorizontal ? negated(numberIn(*value)) : numberIn(*value);
            steps.append(step);
        }
        return steps;
    }

    const XmlElement& m_root;
    bool m_isHorizontal;
    PatternFile m_file;
    std::map<std::pair<std::string, std::string>, const XmlElement*>
        m_labelled; // by the kind of reference, and the label
    List<const XmlElement*> m_tops;
    std::map<const XmlElement*, std::string> m_names; // of the patterns that they become
    std::queue<const XmlElement*> m_pending;          // named, but not translated yet
};

} // namespace
} // namespace gloam::bulletml

namespace gloam {

PatternFile patternFromBulletml(const XmlElement& root, const std::string& name, Warnings& warnings)
{
    return bulletml::Importer(root, name).run(warnings);
}

} // namespace gloam
