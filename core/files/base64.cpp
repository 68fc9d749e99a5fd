#include "core/files/base64.h"

#include <array>
#include <cstdint>

namespace gloam {

namespace {

constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

} // namespace

std::string toBase64(std::string_view bytes)
{
    std::string text((bytes.size() + 2) / 3 * 4, '=');
    char* out = text.data();
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const auto byte = [&](std::size_t k) { return at + k < bytes.size() ? std::uint8_t(bytes[at + k]) : 0; };
        const int group = byte(0) << 16 | byte(1) << 8 | byte(2);
        for (std::size_t k = 0; k < 4 && at + k <= bytes.size(); ++k)
            *out++ = base64Digits[group >> (18 - 6 * k) & 63];
    }
    return text;
}

std::string fromBase64(std::string_view text)
{
    static constexpr auto values = [] {
        std::array<int, 256> all{};
        for (std::size_t letter = 0; letter < all.size(); ++letter)
            all[letter] = int(base64Digits.find(char(letter))); // -1 if it is none
        return all;
    }();
    std::string bytes(text.size() / 4 * 3 + 2, '\0');
    char* out = bytes.data();
    unsigned pending = 0;
    int pendingBits = 0;
    for (const char letter : text) {
        const int value = values[std::uint8_t(letter)];
        if (value < 0)
            continue;
        pending = pending << 6 | unsigned(value);
        pendingBits += 6;
        if (pendingBits >= 8) {
            pendingBits -= 8;
            *out++ = char(pending >> pendingBits);
        }
    }
    bytes.resize(out - bytes.data());
    return bytes;
}

} // namespace gloam
