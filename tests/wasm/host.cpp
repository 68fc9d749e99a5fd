// The least host that plays and draws a level as WebAssembly: one thread, English, and no fonts.
#include "core/base/host.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/parallel.h"
#include "tests/wasm/playthrough.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>

#ifdef __wasi__
// NOLINTBEGIN
extern "C" void* __cxa_allocate_exception(std::size_t size) noexcept
{
    return std::malloc(size);
}

/// All that the core throws has std::exception as its first base.
extern "C" [[noreturn]] void __cxa_throw(void* thrown, std::type_info*, void* (*)(void*))
{
    std::fputs(static_cast<std::exception*>(thrown)->what(), stderr);
    std::exit(1);
}

/// The one thread lasts as long as the instance.
extern "C" int __cxa_thread_atexit(void (*)(void*), void*, void*)
{
    return 0;
}
// NOLINTEND
#endif

namespace gloam {

namespace {

std::unique_ptr<std::FILE, int (*)(std::FILE*)> openStream(const std::string& path, const char* mode)
{
    std::FILE* const file = std::fopen(path.c_str(), mode);
    if (!file)
        throw Error("cannot open it", {}, path);
    return {file, std::fclose};
}

} // namespace

std::string readFile(const std::string& path)
{
    const auto file = openStream(path, "rb");
    std::string bytes;
    for (int byte = std::fgetc(file.get()); byte != EOF; byte = std::fgetc(file.get()))
        bytes += char(byte);
    return bytes;
}

std::string readTextFile(const std::string& path)
{
    return readFile(path);
}

void saveFile(const std::string& path, std::string_view bytes)
{
    std::fwrite(bytes.data(), 1, bytes.size(), openStream(path, "wb").get());
}

int threadCount()
{
    return 1;
}

void parallelFor(int count, const std::function<void(int)>& work)
{
    for (int index = 0; index < count; ++index)
        work(index);
}

std::string host::translation(const char*, const char* text)
{
    return text;
}

std::string host::localNumber(double number)
{
    return roundedText(number, 15);
}

host::PictureHeader host::readPictureHeader(std::string_view file)
{
    const std::string decoded = readFile(test::decodedFileOf(file));
    const Strings header = wordsOf(decoded.substr(0, decoded.find('\n')));
    return {header[2], {std::stoi(header[0]), std::stoi(header[1])}};
}

Image host::decodePicture(std::string_view file, Size size)
{
    const std::string decoded = readFile(test::decodedFileOf(file));
    Image image(size);
    std::memcpy(image.row(0), decoded.data() + decoded.find('\n') + 1, size.area() * sizeof(Pixel));
    return image;
}

Image host::imageOfText(std::string_view, int, int)
{
    return {};
}

} // namespace gloam
