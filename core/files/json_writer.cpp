#include "core/files/json_writer.h"

#include "core/base/number_text.h"

#include <utility>

namespace gloam {
namespace {

bool needsEscape(char letter)
{
    return static_cast<unsigned char>(letter) < ' ' || letter == '"' || letter == '\\';
}

std::string escapeOf(char letter)
{
    constexpr std::string_view letters = "\"\\\n\r\t";
    constexpr std::string_view codes = "\"\\nrt";
    if (const std::size_t index = letters.find(letter); index != std::string_view::npos)
        return {'\\', codes[index]};
    return "\\u00" + hexText(std::uint8_t(letter), 2);
}

} // namespace

JsonWriter& JsonWriter::begin(char opener, char closer, Layout layout)
{
    separate();
    m_text += opener;
    m_open.push_back({closer, layout});
    m_indent += layout == Layout::Lines;
    return *this;
}

JsonWriter& JsonWriter::end()
{
    const Container container = m_open.back();
    m_open.pop_back();
    m_indent -= container.layout == Layout::Lines;
    if (container.layout == Layout::Lines && !container.isEmpty)
        breakLine();
    m_text += container.closer;
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name)
{
    value(name);
    m_text += m_open.back().layout == Layout::Compact ? std::string_view(":") : std::string_view(": ");
    m_isAfterKey = true;
    return *this;
}

JsonWriter& JsonWriter::value(std::string_view text)
{
    separate();
    m_text += '"';
    for (auto rest = text.begin(); rest != text.end();) {
        const auto special = std::find_if(rest, text.end(), [](char letter) { return needsEscape(letter); });
        m_text += std::string_view(rest, special);
        if (special == text.end())
            break;
        m_text += escapeOf(*special);
        rest = special + 1;
    }
    m_text += '"';
    return *this;
}

JsonWriter& JsonWriter::value(double number)
{
    separate();
    appendNumber(m_text, number);
    return *this;
}

JsonWriter& JsonWriter::value(std::int64_t number)
{
    return raw(std::to_string(number));
}

JsonWriter& JsonWriter::value(Vec2 point)
{
    separate();
    m_text += '[';
    appendNumber(m_text, point.x);
    m_text += ',';
    m_text += ' ';
    appendNumber(m_text, point.y);
    m_text += ']';
    return *this;
}

JsonWriter& JsonWriter::value(const Points& points)
{
    beginArray();
    for (const Vec2 point : points)
        value(point);
    return end();
}

JsonWriter& JsonWriter::raw(std::string_view json)
{
    separate();
    m_text += json;
    return *this;
}

std::string JsonWriter::document()
{
    m_text += '\n';
    return std::move(m_text);
}

void JsonWriter::separate()
{
    const bool followsKey = std::exchange(m_isAfterKey, false);
    if (followsKey || m_open.empty())
        return;
    Container& container = m_open.back();
    const bool isFirst = std::exchange(container.isEmpty, false);
    if (!isFirst)
        m_text += ',';
    if (container.layout == Layout::Lines)
        breakLine();
    else if (container.layout == Layout::Inline && !isFirst)
        m_text += ' ';
}

void JsonWriter::breakLine()
{
    m_text += '\n';
    m_text.append(2 * std::size_t(m_indent), ' ');
}

} // namespace gloam
