// The library draws nothing, so it needs only the sizes of most pictures. It decodes those that are part of the rules,
// and must then get the very pixels that the editor does. A sound PNG of up to 8 bits a channel has only one reading.
#include "core/base/error.h"
#include "core/base/host.h"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_GIF
#define STBI_ONLY_BMP
#define STBI_ONLY_PNM
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#define STBI_ASSERT(condition) ((condition) ? void() : ::gloam::failAssertion(#condition, "stb_image.h", __LINE__))
#include <stb_image.h>

#include <array>
#include <climits>

namespace gloam::host {
namespace {

constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";

const stbi_uc* bytesOf(std::string_view file)
{
    return reinterpret_cast<const stbi_uc*>(file.data());
}

std::uint32_t bigEndian(std::string_view bytes)
{
    std::uint32_t number = 0;
    for (const char byte : bytes)
        number = number << 8 | std::uint8_t(byte);
    return number;
}

std::uint32_t littleEndian(std::string_view bytes)
{
    return bigEndian(std::string(bytes.rbegin(), bytes.rend()));
}

/// stb_image has no WebP. The first chunk gives the size, in one of three ways.
Size sizeOfWebp(std::string_view file)
{
    if (file.size() < 30 || file.substr(8, 7) != "WEBPVP8")
        return {};
    const auto bits = [&](int at, int skipped, int count) {
        return int(littleEndian(file.substr(at, 4)) >> skipped & ((1U << count) - 1));
    };
    if (file[15] == 'X')
        return {bits(24, 0, 24) + 1, bits(26, 8, 24) + 1};
    if (file[15] == 'L')
        return {bits(21, 0, 14) + 1, bits(21, 14, 14) + 1};
    return {bits(26, 0, 14), bits(26, 16, 14)};
}

std::uint32_t crcOf(std::string_view bytes)
{
    std::uint32_t crc = ~0U;
    for (const char byte : bytes) {
        crc ^= std::uint8_t(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = crc >> 1 ^ (crc & 1) * 0xedb88320;
    }
    return ~crc;
}

/// stb_image ignores checksums, and so would find pixels in a file that the editor takes for damaged.
bool hasSoundChunks(std::string_view png)
{
    constexpr std::size_t framing = 12; // a chunk's length, type and checksum
    png.remove_prefix(pngSignature.size());
    for (bool isFirst = true; png.size() >= framing; isFirst = false) {
        const std::size_t length = bigEndian(png.substr(0, 4));
        const std::string_view type = png.substr(4, 4);
        if (length > png.size() - framing || isFirst != (type == "IHDR") ||
            crcOf(png.substr(4, 4 + length)) != bigEndian(png.substr(8 + length, 4)))
            return false;
        if (type == "IEND")
            return true;
        png.remove_prefix(framing + length);
    }
    return false;
}

/// It rounds as Qt does.
int premultiplied(int channel, int alpha)
{
    const int product = channel * alpha;
    return (product + (product >> 8) + 128) >> 8;
}

} // namespace

PictureHeader readPictureHeader(std::string_view file)
{
    if (file.starts_with("RIFF"))
        return {"webp", sizeOfWebp(file)};
    constexpr std::array<std::pair<std::string_view, const char*>, 6> formats{
        {{pngSignature, "png"}, {"\xff\xd8", "jpeg"}, {"GIF", "gif"}, {"BM", "bmp"}, {"P5", "pgm"}, {"P6", "ppm"}}};
    for (const auto& [signature, format] : formats) {
        Size size;
        if (file.starts_with(signature) &&
            stbi_info_from_memory(bytesOf(file), int(file.size()), &size.width, &size.height, nullptr))
            return {format, {size.width, std::abs(std::max(size.height, -INT_MAX))}}; // a BMP may run downwards
    }
    return {};
}

Image decodePicture(std::string_view file, Size size)
{
    if (!file.starts_with(pngSignature) || stbi_is_16_bit_from_memory(bytesOf(file), int(file.size())))
        throw Error("a picture that is part of the rules must be a PNG of up to 8 bits a channel; save it as one");
    Size found;
    const std::unique_ptr<stbi_uc, void (*)(void*)> rgba(
        hasSoundChunks(file)
            ? stbi_load_from_memory(bytesOf(file), int(file.size()), &found.width, &found.height, nullptr, 4)
            : nullptr,
        stbi_image_free);
    if (!rgba || found != size)
        throw Error("a picture that is part of the rules is damaged, or too large for the memory that is free");
    Image image(size);
    const stbi_uc* from = rgba.get();
    for (Pixel* to = image.row(0); to != image.row(size.height); ++to, from += 4) {
        const int alpha = from[3];
        *to =
            pixelOf(premultiplied(from[0], alpha), premultiplied(from[1], alpha), premultiplied(from[2], alpha), alpha);
    }
    return image;
}

} // namespace gloam::host
