// The least host that plays and draws a level as WebAssembly under Node: files, English, and no fonts.
#include "core/base/host.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/number_text.h"
#include "core/files/decoded_picture.h"

#include <cstdio>
#include <memory>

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

Strings filesIn(const std::string& folder)
{
    throw Error("this host cannot list a folder", {}, folder);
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
    return DecodedPicture::fromBytes(readFile(DecodedPicture::fileNameFor(file))).header;
}

Image host::decodePicture(std::string_view file, Size)
{
    return DecodedPicture::fromBytes(readFile(DecodedPicture::fileNameFor(file))).pixels.value_or(Image());
}

Image host::imageOfText(std::string_view, int, int)
{
    return {};
}

} // namespace gloam
