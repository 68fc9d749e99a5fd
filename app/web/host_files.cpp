// The files that the page holds, and those that the game keeps in the browser's storage.
#include "app/web/script.h"
#include "core/base/error.h"
#include "core/base/files.h"

namespace gloam {

std::string readFile(const std::string& path)
{
    if (!js::hasFile(path))
        throw Error(translate("Page", "the browser no longer has it"), {}, path);
    js::readFile(path);
    return js::take();
}

std::string readTextFile(const std::string& path)
{
    return readFile(path);
}

void saveFile(const std::string& path, std::string_view bytes)
{
    if (!js::writeFile(path, bytes))
        throw Error(translate("Page", "the browser has no room left for it"), {}, path);
}

bool host::fileExists(const std::string& path)
{
    return js::hasFile(path);
}

void host::makeFolderFor(const std::string&) {}

bool host::renameFile(const std::string& path, const std::string& newPath)
{
    return js::renameFile(path, newPath);
}

/// Browsers have no lock that can be waited for here. A file is read and written back within one call of the script.
std::shared_ptr<void> host::lockFile(const std::string&)
{
    return {};
}

} // namespace gloam
