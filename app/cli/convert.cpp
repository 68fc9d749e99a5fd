#include "app/cli/commands.h"
#include "core/formats/level_file.h"

namespace gloam {
namespace {

ExitStatus runConvert(const Invocation& invocation)
{
    saveLevel(invocation.level(invocation.operands()[0]), invocation.operands()[1]);
    return ExitStatus::Fine;
}

} // namespace

Command convertCommand()
{
    return {
        "convert",
        {"IN", "OUT"},
        QCoreApplication::translate("Command", "Reads any supported file, and writes the format of OUT's extension."),
        {},
        runConvert};
}

} // namespace gloam
