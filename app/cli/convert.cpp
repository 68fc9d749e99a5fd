#include "app/cli/commands.h"

#include "app/cli/export_to.h"
#include "core/base/translate.h"

namespace gloam {

Command convertCommand()
{
    return {"convert",
            {"IN", "OUT"},
            translate("Command", "Turns any supported file into the format of OUT's extension."),
            {},
            [](const Invocation& invocation) {
                exportTo(invocation.operands()[1], invocation.level(invocation.operands()[0]), invocation);
                return ExitStatus::Fine;
            }};
}

} // namespace gloam
