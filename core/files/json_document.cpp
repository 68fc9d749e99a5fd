// The only file that sees simdjson. Its on-demand parser is used because it alone says where a fault lies.
#include "core/base/limits.h"
#include "core/base/translate.h"
#include "core/files/json.h"
#include "core/files/json_census.h"

#include <simdjson.h>

#include <map>
#include <span>

namespace gloam {

class JsonDocument::Parser {
    GLOAM_TRANSLATION_CONTEXT(JsonDocument)

public:
    /// The text is put between brackets, so that a lone number or a file cut short is read like any other.
    /// Its blobs are left out, as simdjson sets aside six bytes for each one that it is given.
    Parser(std::string_view utf8, const std::optional<JsonCensus>& census, JsonDocument& result)
        : m_nodes(result.m_nodes), m_text(result.m_text), m_unescaped(result.m_unescaped)
    {
        m_text.reserve(std::size_t(census ? census->otherBytes : std::ssize(utf8)) + 3 + simdjson::SIMDJSON_PADDING);
        m_text.append("[");
        const char* copied = utf8.data();
        for (const std::string_view blob : census ? std::span(census->blobs) : std::span<const std::string_view>()) {
            m_text.append(copied, std::to_address(blob.begin()));
            m_blobs.emplace(m_text.size(), blob);
            copied = blob.data() + blob.size();
        }
        m_text.append(copied, utf8.data() + utf8.size()).append("\n]");
        m_length = m_text.size();
        m_text.append(simdjson::SIMDJSON_PADDING, '\0');
        // A level's nodes take four bytes or more each. Pages that stay unused cost nothing.
        m_nodes.reserve(census ? std::size_t(census->values) : m_length / 4);
    }

    void parse()
    {
        if (const auto fault = scan(0, m_length).get(m_document))
            refuseScan(fault);
        for (auto value : checked(m_document.get_array())) {
            if (!m_nodes.empty())
                refuseSyntax(here());
            add(checked(value), 1);
        }
        if (m_document.current_location().error() != simdjson::OUT_OF_BOUNDS)
            refuseSyntax(here());
        if (m_nodes.empty())
            throw Error(tr("the file is empty"));
    }

private:
    using Value = simdjson::ondemand::value;

    const char* textAt(std::size_t offset) const { return m_text.data() + offset; }

    simdjson::simdjson_result<simdjson::ondemand::document> scan(std::size_t offset, std::size_t length)
    {
        return m_simdjson.iterate(textAt(offset), length, m_text.size() - offset);
    }

    template <class T> T checked(simdjson::simdjson_result<T> result)
    {
        if (result.error())
            refuseSyntax(here());
        return result.value_unsafe();
    }

    void add(Value value, int depth)
    {
        using simdjson::ondemand::json_type;
        const std::size_t start = value.raw_json_token().data() - textAt(0);
        const auto scalar = [&](auto result) {
            if (result.error())
                refuseSyntax(start);
            return result.value_unsafe();
        };
        switch (scalar(value.type())) {
        case json_type::number:
            addNode(JsonType::Number, start).number = scalar(value.get_double());
            break;
        case json_type::boolean:
            addNode(JsonType::Bool).number = scalar(value.get_bool()) ? 1 : 0;
            break;
        case json_type::null:
            if (!scalar(value.is_null()))
                refuseSyntax(start);
            addNode(JsonType::Null);
            break;
        case json_type::string:
            addString(textAt(start + 1), scalar(value.get_string()));
            break;
        default:
            if (depth > limits::nesting)
                refuseAt(start, tr("nested deeper than the limit of %1").arg(limits::nesting));
            addContainer(value, m_text[start] == '[' ? JsonType::Array : JsonType::Object, depth);
        }
    }

    JsonNode& addNode(JsonType type, std::size_t size = 0)
    {
        JsonNode& node = m_nodes.emplace_back();
        node.size = std::uint32_t(size);
        node.span = 1;
        node.type = type;
        return node;
    }

    /// `text` lies in simdjson's large buffers, which are not kept. Mostly the file has it written just the same.
    void addString(const char* written, std::string_view text)
    {
        if (const auto blob = m_blobs.find(written - textAt(0)); blob != m_blobs.end()) {
            addNode(JsonType::String, blob->second.size()).text = blob->second.data();
            return;
        }
        const bool isPlain = text == std::string_view(written, text.size());
        addNode(JsonType::String, text.size()).text = isPlain ? written : m_unescaped.emplace_front(text).data();
    }

    void addContainer(Value value, JsonType type, int depth)
    {
        const std::size_t index = m_nodes.size();
        addNode(type);
        std::uint32_t count = 0;
        if (type == JsonType::Array) {
            for (auto element : checked(value.get_array())) {
                add(checked(element), depth + 1);
                ++count;
            }
        } else {
            for (auto result : checked(value.get_object())) {
                auto member = checked(result);
                const char* const written = member.key().raw();
                addString(written, checked(member.unescaped_key()));
                add(member.value(), depth + 1);
                ++count;
            }
        }
        m_nodes[index].size = count;
        m_nodes[index].span = std::uint32_t(m_nodes.size() - index);
    }

    std::size_t here()
    {
        auto location = m_document.current_location();
        return location.error() ? m_length : std::size_t(location.value_unsafe() - textAt(0));
    }

    /// The first pass over the text gives no place. No string spans lines, so the fault also shows in its line alone.
    [[noreturn]] void refuseScan(simdjson::error_code fault)
    {
        if (fault == simdjson::MEMALLOC)
            throw std::bad_alloc();
        std::size_t start = 0;
        for (std::size_t end = 0; (end = m_text.find('\n', start)) != std::string::npos; start = end + 1) {
            fault = scan(start, end - start).error();
            if (fault != simdjson::SUCCESS && fault != simdjson::EMPTY)
                break;
        }
        if (fault == simdjson::UTF8_ERROR)
            refuseAt(start, tr("this is not UTF-8 text; save the file as UTF-8"));
        if (fault == simdjson::UNESCAPED_CHARS)
            refuseAt(start, tr("text holds a tab or another control character; write a tab as \\t"));
        refuseAt(start, tr("a closing quotation mark is missing"));
    }

    [[noreturn]] void refuseSyntax(std::size_t offset) const
    {
        const std::size_t lastWritten = m_text.find_last_not_of(" \t\r\n", m_length - 2);
        if (offset > lastWritten)
            refuseAt(lastWritten, tr("the file ends too early, or its brackets do not pair up"));
        constexpr int longestQuoted = 24;
        const std::size_t length = m_text.find_first_of("\r\n", offset) - offset;
        const std::string_view found = shortened({textAt(offset), length}, longestQuoted);
        if (found.starts_with('/') || found.starts_with('#'))
            refuseAt(offset, tr("JSON has no comments"));
        refuseAt(
            offset,
            tr("not valid JSON at or just before “%1”; check the commas, quotation marks and brackets").arg(found));
    }

    [[noreturn]] void refuseAt(std::size_t offset, const std::string& cause) const
    {
        throw Error(cause, tr("line %1").arg(1 + std::count(textAt(0), textAt(offset), '\n')));
    }

    std::vector<JsonNode>& m_nodes;
    std::string& m_text;
    std::forward_list<std::string>& m_unescaped;
    std::map<std::size_t, std::string_view> m_blobs; // by where each would start in m_text
    std::size_t m_length = 0;                        // of the text without its padding
    simdjson::ondemand::parser m_simdjson;
    simdjson::ondemand::document m_document;
};

JsonDocument::JsonDocument(std::string_view utf8)
{
    parse(utf8);
}

void JsonDocument::parse(std::string_view utf8)
{
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    if (utf8.starts_with(byteOrderMark))
        utf8.remove_prefix(byteOrderMark.size());
    requireFewEnoughLists(utf8);
    constexpr std::size_t largestUncounted = 16 << 20; // too small to come near any limit
    std::optional<JsonCensus> census;
    if (utf8.size() > largestUncounted) {
        census.emplace(utf8);
        requireSmallEnoughMap(utf8, *census);
    }
    Parser parser(utf8, census, *this);
    if (!census || census->blobs.empty())
        std::string().swap(m_source); // the parser has a copy of it all
    parser.parse();
}

void requireFewEnoughLists(std::string_view utf8)
{
    constexpr std::size_t mostLists = std::size_t{5} * limits::segments; // a wall of one segment has up to four
    constexpr std::string_view shortestList = "[],";
    if (utf8.size() <= mostLists * shortestList.size())
        return;
    std::size_t lists = 0;
    for (std::size_t at = utf8.find("],"); at != std::string_view::npos; at = utf8.find("],", at + 2))
        ++lists;
    if (lists > mostLists) {
        throw Error(
            translate("JsonDocument", "the file has more than %1 points and other lists; the limit on segments is %2")
                .arg(mostLists, limits::segments));
    }
}

} // namespace gloam
