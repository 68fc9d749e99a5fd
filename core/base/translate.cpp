#include "core/base/translate.h"

#include "core/base/host.h"
#include "core/base/number_text.h"

namespace gloam {

Message::Argument::Argument(double fraction) : text(roundedText(fraction, 6)), number(fraction) {}

std::string Message::filled(std::initializer_list<Argument> arguments) const
{
    const std::string& text = *this;
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool isLocal = text.compare(at, 2, "%L") == 0;
        const std::size_t digit = at + (isLocal ? 2 : 1);
        const auto index = std::size_t(text[digit] - '1');
        if (text[at] != '%' || index >= arguments.size()) {
            result += text[at];
            continue;
        }
        const Argument& argument = arguments.begin()[index];
        result += isLocal && argument.number ? host::localNumber(*argument.number) : argument.text;
        at = digit;
    }
    return result;
}

Message translate(const char* context, const char* text)
{
    return {host::translation(context, text)};
}

} // namespace gloam
