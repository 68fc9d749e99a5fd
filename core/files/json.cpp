#include "core/files/json.h"

#include "core/files/json_writer.h"

#include <array>
#include <cstring>

namespace gloam {

int Json::integer() const
{
    constexpr int most = std::numeric_limits<int>::max();
    const double value = number();
    if (std::abs(value) > most)
        throw error(tr("%1 is beyond the limit of %2 for whole numbers").arg(value, most));
    if (value != std::floor(value))
        throw error(tr("must be a whole number, not %1").arg(digits()));
    return int(value);
}

std::string_view Json::digits() const
{
    const char* const start = m_document->textAt(as(JsonType::Number).size);
    return {start, std::strspn(start, "0123456789+-.eE")};
}

Json Json::operator[](std::string_view name) const
{
    if (const std::optional<Json> member = find(name))
        return *member;
    throw missing(name);
}

std::optional<Json> Json::find(std::string_view name) const
{
    for (const Json member : members()) {
        if (member.key().utf8() == name)
            return member;
    }
    return {};
}

std::optional<Json> Json::given(std::string_view name) const
{
    const std::optional<Json> member = find(name);
    return member && !member->is(JsonType::Null) ? member : std::nullopt;
}

Json::Children Json::elementsOf(std::string_view name) const
{
    const std::optional<Json> member = given(name);
    return member ? member->elements() : Children();
}

std::string Json::compact() const
{
    JsonWriter writer;
    copyTo(writer);
    return writer.text();
}

void Json::copyTo(JsonWriter& writer) const
{
    switch (m_node->type) {
    case JsonType::Null:
        writer.raw("null");
        break;
    case JsonType::Bool:
        writer.value(truth());
        break;
    case JsonType::Number:
        writer.raw(digits());
        break;
    case JsonType::String:
        writer.value(utf8());
        break;
    case JsonType::Array:
        writer.beginArray(JsonWriter::Layout::Compact);
        for (const Json element : elements())
            element.copyTo(writer);
        writer.end();
        break;
    case JsonType::Object:
        writer.beginObject(JsonWriter::Layout::Compact);
        for (const Json member : members())
            member.copyTo(writer.key(member.key().utf8()));
        writer.end();
        break;
    }
}

std::string Json::path() const
{
    std::string path;
    for (Json outer = m_document->root(); outer.m_node < m_node;) {
        Children children(outer);
        std::ptrdiff_t index = 0;
        for (; (*children).m_node + (*children).m_node->span <= m_node; ++children)
            ++index;
        if (outer.is(JsonType::Array))
            path += '[' + std::to_string(index) + ']';
        else
            path += (path.empty() ? "" : ".") + (*children).key().text();
        outer = *children;
    }
    return path;
}

Error Json::missing(std::string_view name) const
{
    return Error(tr("is missing"), std::string(name)).within(path());
}

void Json::refuseAs(JsonType wanted) const
{
    const std::array<std::string, 6> kinds{"null",     tr("true or false"), tr("a number"),
                                           tr("text"), tr("a list"),        tr("an object")};
    constexpr int longestQuoted = 40;
    const bool isQuoted = m_node->span == 1 && (!is(JsonType::String) || m_node->size <= longestQuoted);
    const std::string found = isQuoted ? compact() : kinds.at(std::size_t(m_node->type));
    throw error(tr("must be %1, not %2").arg(kinds.at(std::size_t(wanted)), found));
}

} // namespace gloam
