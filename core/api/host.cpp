// The core's host in the library: English, no files, no fonts, and assertions that leave the host's program running.
#include "core/base/host.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/number_text.h"

#include <stdexcept>

namespace gloam {
namespace {

/// The readers of files share their objects with functions that open them, which the library never calls.
[[noreturn]] void refuseFile(const std::string& path)
{
    throw Error("the library opens no files", {}, path);
}

} // namespace

/// In place of core/base/assertion.cpp.
void failAssertion(const char* condition, const char* file, int line)
{
    throw std::logic_error(Message{"a fault in Gloam: %1:%2: assertion failed: %3"}.arg(file, line, condition));
}

std::string readFile(const std::string& path)
{
    refuseFile(path);
}

std::string readTextFile(const std::string& path)
{
    refuseFile(path);
}

void saveFile(const std::string& path, std::string_view)
{
    refuseFile(path);
}

Strings filesIn(const std::string& folder)
{
    refuseFile(folder);
}

std::string host::translation(const char*, const char* text)
{
    return text;
}

std::string host::localNumber(double number)
{
    return roundedText(number, 15);
}

Image host::imageOfText(std::string_view, int, int)
{
    throw Error("the library has no fonts");
}

} // namespace gloam
