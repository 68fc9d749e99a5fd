#include "editor/forms/fallbacks.h"

#include "core/base/limits.h"
#include "core/level/level.h"
#include "editor/forms/record_as.h"

#include <QCoreApplication>

namespace gloam {
namespace {

class Fallbacks {
    Q_DECLARE_TR_FUNCTIONS(Fallbacks)

public:
    static Fallback of(const Field& field, ConstRecord record)
    {
        if (const auto* token = recordAs<Token>(record))
            return ofToken(field, *token);
        if (const auto* step = recordAs<Step>(record); step && field.type == FieldType::Expression)
            return ofStep(field, *step);
        if (recordAs<Launcher>(record) && field.name == "color")
            return {.words = tr("Random")};
        if (field.name == "end")
            return {.words = tr("Never")};
        if (field.type == FieldType::Expression)
            return number(field.name == "health" || field.name == "every" ? 1 : 0);
        return {};
    }

    static Fallback ofRules(const Field& field, Level level)
    {
        field.set(Record::of(level.rules), {});
        return {field.name == "goal" ? Value(int(goalOf(level))) : Value(viewOf(level))};
    }

private:
    static Fallback number(double value) { return {Expression::of(value)}; }

    static Fallback ofToken(const Field& field, Token token)
    {
        if (!field.isOptional)
            return {};
        field.set(Record::of(token), {});
        if (field.name == "color")
            return {colorOf(token)};
        return {field.name == "sides" ? sidesOf(token) : amountOf(token)};
    }

    static Fallback ofStep(const Field& field, const Step& step)
    {
        if (step.kind == StepKind::Fire)
            return ofShot(field, step);
        if (step.kind == StepKind::Wait)
            return number(1);
        if (step.kind == StepKind::Repeat)
            return {.words = tr("For ever")};
        if (field.name != "ticks")
            return {.words = tr("No change")};
        return {.words = step.perTick ? tr("For ever") : tr("At once")};
    }

    static Fallback ofShot(const Field& field, const Step& step)
    {
        if (field.name == "lifetime" && step.walls == WallResponse::Bounce)
            return number(limits::bouncingLifetime);
        if (field.name == "lifetime" || field.name == "bounces")
            return {.words = tr("No limit")};
        const Value usual = field.get(Step::schema().defaults());
        return usual == Value(Expression()) ? number(0) : Fallback{usual};
    }
};

} // namespace

Fallback fallbackOf(const Field& field, ConstRecord record)
{
    return Fallbacks::of(field, record);
}

Fallback fallbackOf(const Field& field, ConstRecord record, const Level& level)
{
    const bool isRule = recordAs<Rules>(record) && field.isOptional;
    return isRule ? Fallbacks::ofRules(field, level) : fallbackOf(field, record);
}

} // namespace gloam
