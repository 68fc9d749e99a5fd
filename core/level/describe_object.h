// Describes a kind of Object: its own fields among the ones that all objects share.
#pragma once

#include "core/level/object.h"
#include "core/pattern/parser.h"
#include "core/schema/describe.h"

namespace gloam {

template <class T> Field idField()
{
    return field<T>(&T::id, "id", TRANSLATABLE("Field", "Id"))
        .role(Role::Bookkeeping)
        .cosmetic()
        .range(0, std::numeric_limits<Id>::max())
        .hidden();
}

template <class T> Field placeField()
{
    return field(&T::at, "at", TRANSLATABLE("Field", "Position")).role(Role::Place).required();
}

template <class T> Field outlineField(int fewestPoints)
{
    return field(&T::points, "points", TRANSLATABLE("Field", "Points"))
        .role(Role::Outline)
        .required()
        .atLeast(fewestPoints);
}

template <class T> Field endField()
{
    return field(&T::end, "end", TRANSLATABLE("Field", "End"))
        .ticks()
        .orElse({.words = TRANSLATABLE("Field", "Never")});
}

template <class T> Field triggerField()
{
    return field(&T::trigger, "trigger", TRANSLATABLE("Field", "Trigger"))
        .help(TRANSLATABLE("Field", "Start and end count from when the player enters this region."));
}

template <class T> FieldBuilder setsField()
{
    return field(&T::sets, "sets", TRANSLATABLE("Field", "Sets signal"))
        .refersTo(Reference::Signal)
        .checkedBy([](const Value& name) {
            if (!std::get<std::string>(name).empty())
                script::checkSignalName(std::get<std::string>(name));
        });
}

inline FieldBuilder asCondition(FieldBuilder expression)
{
    return expression.role(Role::Condition)
        .orElse({.words = TRANSLATABLE("Field", "Always")})
        .checkedBy([](const Value& value) { script::parseCondition(std::get<Expression>(value), {}); });
}

template <class T> FieldBuilder hurtsField()
{
    return field(&T::hurts, "hurts", TRANSLATABLE("Field", "Hurts"))
        .help(TRANSLATABLE("Field", "Touching it is a hit."));
}

template <class T, class Member>
FieldBuilder motionField(Member Motion::* member, std::string_view name, const char* label)
{
    return field<T>(&T::motion, member, name, label);
}

template <class T> FieldBuilder loopField()
{
    return motionField<T>(&Motion::path, "path", TRANSLATABLE("Field", "Path"))
        .role(Role::Loop)
        .help(TRANSLATABLE("Field", "It travels through these places and back to its own."));
}

template <class T> FieldBuilder periodField()
{
    return motionField<T>(&Motion::period, "period", TRANSLATABLE("Field", "Period")).ticks(1);
}

template <class T> std::vector<FieldBuilder> motionFields()
{
    bool (*const travels)(const T&) = [](const T& object) { return !object.motion->path.isEmpty(); };
    bool (*const moves)(const T&) = [](const T& object) { return object.motion->isMoving(); };
    return {
        loopField<T>(),
        periodField<T>().when(travels).help(TRANSLATABLE("Field", "How long one trip round the path takes.")),
        motionField<T>(&Motion::phase, "phase", TRANSLATABLE("Field", "Head start"))
            .range(0, 1)
            .when(travels)
            .help(TRANSLATABLE("Field", "The fraction of a trip that is behind it at the start.")),
        motionField<T>(&Motion::smooth, "smooth", TRANSLATABLE("Field", "Curved")).when(travels),
        motionField<T>(&Motion::easing, "easing", TRANSLATABLE("Field", "Easing"))
            .choices(easingChoices())
            .when(travels),
        motionField<T>(&Motion::rest, "rest", TRANSLATABLE("Field", "Rest"))
            .ticks()
            .when(travels)
            .help(TRANSLATABLE("Field", "How long it stands at each place of its path.")),
        motionField<T>(&Motion::spin, "spin", TRANSLATABLE("Field", "Spin"))
            .role(Role::Spin)
            .degrees(-360, 360)
            .help(TRANSLATABLE("Field", "How far it turns on each tick, clockwise.")),
        motionField<T>(&Motion::pivot, "pivot", TRANSLATABLE("Field", "Pivot"))
            .role(Role::Pivot)
            .when(moves)
            .template orElse<T>([](const T& object) {
                T unstated = object;
                unstated.motion.write().pivot.reset();
                return Fallback{pivotOf(unstated)};
            }),
        asCondition(motionField<T>(&Motion::movesWhen, "moves_when", TRANSLATABLE("Field", "Moves when"))).when(moves)};
}

/// A field of the motion that `fields` has already stays as it is there.
template <class T> Schema describeObject(std::string_view name, const char* label, std::vector<Field> fields)
{
    fields.insert(fields.begin(), {idField<T>(), field<T>(&T::name, "name", TRANSLATABLE("Field", "Name")).cosmetic()});
    if constexpr (hasTrait<T, Movable::Yes>) {
        for (FieldBuilder& builder : motionFields<T>()) {
            const Field made = builder.since(2);
            if (std::ranges::find(fields, made.name, &Field::name) == fields.end())
                fields.push_back(made);
        }
    }
    fields.push_back(
        asCondition(field<T>(&T::when, "when", TRANSLATABLE("Field", "Present when")))
            .since(2)
            .help(TRANSLATABLE("Field", "While this is 0 it is absent: it blocks, shines, fires and gives nothing.")));
    fields.push_back(
        field<T>(&T::layer, "layer", TRANSLATABLE("Field", "Layer")).cosmetic().refersTo(Reference::Layer));
    return describe<T>(name, label, std::move(fields));
}

} // namespace gloam
