// Translations, numbers, dates, the names of keys, and the size of text.
#include "app/web/canvas_painter.h"
#include "app/web/script.h"
#include "core/base/host.h"
#include "core/base/translate.h"

namespace gloam {

std::string host::translation(const char* context, const char* text)
{
    js::translation(context, text);
    return js::take();
}

std::string host::localNumber(double number)
{
    js::localNumber(number);
    return js::take();
}

std::string host::today()
{
    js::today();
    return js::take();
}

std::string host::localDate(const std::string& date)
{
    js::localDate(date);
    return js::take();
}

void host::log(const std::string& message)
{
    js::logMessage(message);
}

std::string host::keyLabel(const std::string& name, int scanCode)
{
    js::labelOfKey(scanCode);
    if (std::string printed = js::take(); !printed.empty())
        return printed;
    if (name == "Space")
        return translate("Page", "Space");
    return name == "Return" ? "Enter" : name;
}

int host::scanCodeOf(char letter)
{
    return js::scanCodeOfLetter(letter);
}

double host::widthOf(const std::string& text, const Lettering& style)
{
    setFont(style);
    return js::widthOfLine(text);
}

double host::heightOf(const std::string& text, const Lettering& style, double width)
{
    setFont(style);
    return js::heightOfParagraph(text, width);
}

std::string host::elided(const std::string& text, const Lettering& style, double width)
{
    setFont(style);
    js::elideLine(text, width);
    return js::take();
}

} // namespace gloam
