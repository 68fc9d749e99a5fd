// Bytes as text, for embedding files in JSON.
#pragma once

#include <string>
#include <string_view>

namespace gloam {

std::string toBase64(std::string_view bytes);
/// Skips whatever is no base64 digit, such as line breaks and padding.
std::string fromBase64(std::string_view text);

} // namespace gloam
