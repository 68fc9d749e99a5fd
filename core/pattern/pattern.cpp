#include "core/pattern/pattern.h"

#include "core/base/describe.h"

namespace gloam {

const Schema& Step::schema()
{
    static const Schema schema =
        describe<Step>("step", QT_TRANSLATE_NOOP("Field", "Step"),
                       {
                           field(&Step::kind, "do", QT_TRANSLATE_NOOP("Field", "Do"))
                               .required()
                               .choices({{"fire", QT_TRANSLATE_NOOP("Field", "Fire")},
                                         {"wait", QT_TRANSLATE_NOOP("Field", "Wait")},
                                         {"repeat", QT_TRANSLATE_NOOP("Field", "Repeat")}}),
                           field(&Step::steps, "steps", QT_TRANSLATE_NOOP("Field", "Steps")).hidden(),
                       });
    return schema;
}

const Schema& Pattern::schema()
{
    static const Schema schema = describe<Pattern>(
        "pattern", QT_TRANSLATE_NOOP("Field", "Pattern"),
        {
            field(&Pattern::params, "params", QT_TRANSLATE_NOOP("Field", "Parameters")),
            field(&Pattern::steps, "steps", QT_TRANSLATE_NOOP("Field", "Steps")).alwaysSaved().hidden(),
        });
    return schema;
}

} // namespace gloam
