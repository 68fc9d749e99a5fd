#include "core/level/emitter.h"

#include "core/level/describe_object.h"
#include "core/pattern/expression.h"

namespace gloam {

std::vector<Choice> sentryChoices()
{
    return {{"off", QT_TRANSLATE_NOOP("Field", "Always")},
            {"sight", QT_TRANSLATE_NOOP("Field", "At a player in sight")},
            {"lit", QT_TRANSLATE_NOOP("Field", "At a lit player in sight")}};
}

void Emitter::check() const
{
    checkExpressions(ConstRecord::of(*this));
}

const Schema& Emitter::schema()
{
    static const Schema schema = describeObject<Emitter>(
        "emitter", QT_TRANSLATE_NOOP("Field", "Emitter"),
        {
            placeField<Emitter>(),
            field(&Emitter::pattern, "pattern", QT_TRANSLATE_NOOP("Field", "Pattern"))
                .alwaysSaved()
                .refersTo(Reference::Pattern),
            field(&Emitter::params, "params", QT_TRANSLATE_NOOP("Field", "Parameters"))
                .help(QT_TRANSLATE_NOOP("Field", "Its own values for the pattern's parameters.")),
            field(&Emitter::direction, "direction", QT_TRANSLATE_NOOP("Field", "Direction"))
                .role(Role::Heading)
                .degrees(),
            field(&Emitter::start, "start", QT_TRANSLATE_NOOP("Field", "Start")).ticks(),
            endField<Emitter>(),
            triggerField<Emitter>(),
            field(&Emitter::sentry, "sentry", QT_TRANSLATE_NOOP("Field", "Fires")).choices(sentryChoices()),
        });
    return schema;
}

} // namespace gloam
