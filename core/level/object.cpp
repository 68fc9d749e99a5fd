#include "core/level/object.h"

#include "core/level/describe_object.h"

namespace gloam {

const Schema& Layer::schema()
{
    static const Schema schema = describe<Layer>("layer", TRANSLATABLE("Field", "Layer"),
                                                 {
                                                     idField<Layer>(),
                                                     field(&Layer::name, "name", TRANSLATABLE("Field", "Name")),
                                                     field(&Layer::hidden, "hidden", TRANSLATABLE("Field", "Hidden")),
                                                     field(&Layer::locked, "locked", TRANSLATABLE("Field", "Locked")),
                                                 });
    return schema;
}

} // namespace gloam
