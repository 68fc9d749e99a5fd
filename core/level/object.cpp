#include "core/level/object.h"

#include "core/level/describe_object.h"

namespace gloam {

const Schema& Layer::schema()
{
    static const Schema schema =
        describe<Layer>("layer", QT_TRANSLATE_NOOP("Field", "Layer"),
                        {
                            idField<Layer>(),
                            field(&Layer::name, "name", QT_TRANSLATE_NOOP("Field", "Name")),
                            field(&Layer::hidden, "hidden", QT_TRANSLATE_NOOP("Field", "Hidden")),
                            field(&Layer::locked, "locked", QT_TRANSLATE_NOOP("Field", "Locked")),
                        });
    return schema;
}

} // namespace gloam
