#include "core/level/emitter.h"

#include "core/level/describe_object.h"
#include "core/pattern/expression.h"

namespace gloam {

std::vector<Choice> sentryChoices()
{
    return {{"off", TRANSLATABLE("Field", "Always")},
            {"sight", TRANSLATABLE("Field", "At a player in sight")},
            {"lit", TRANSLATABLE("Field", "At a lit player in sight")}};
}

void Emitter::check(int version) const
{
    checkExpressions(ConstRecord::of(*this), version);
}

const Schema& Emitter::schema()
{
    static const Schema schema = describeObject<Emitter>(
        "emitter", TRANSLATABLE("Field", "Emitter"),
        {
            placeField<Emitter>(),
            field(&Emitter::pattern, "pattern", TRANSLATABLE("Field", "Pattern"))
                .alwaysSaved()
                .refersTo(Reference::Pattern),
            field(&Emitter::params, "params", TRANSLATABLE("Field", "Parameters"))
                .help(TRANSLATABLE("Field", "Its own values for the pattern's parameters.")),
            field(&Emitter::direction, "direction", TRANSLATABLE("Field", "Direction")).role(Role::Heading).degrees(),
            field(&Emitter::start, "start", TRANSLATABLE("Field", "Start")).ticks(),
            endField<Emitter>(),
            triggerField<Emitter>(),
            field(&Emitter::sentry, "sentry", TRANSLATABLE("Field", "Fires")).choices(sentryChoices()),
        });
    return schema;
}

} // namespace gloam
