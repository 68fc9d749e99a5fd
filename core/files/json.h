// Parsed JSON, to read. Bad syntax is reported with its line, and a value of the wrong kind with its path.
#pragma once

#include "core/base/error.h"

#include <cstdint>
#include <forward_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gloam {

class JsonDocument;
class JsonWriter;

enum class JsonType : std::uint32_t { Null, Bool, Number, String, Array, Object };

/// Nodes lie in the order of the text. Each member of an object is a string node for its key, and then its value.
struct JsonNode {
    union {
        double number; // 0 or 1 for a Bool
        const char* text;
    };
    std::uint32_t size;      // a string's bytes, a container's values, or where in the text a number starts
    std::uint32_t span : 29; // how many nodes this one covers, itself included
    JsonType type : 3;
};

/// A value in a JsonDocument, which must outlive it. Asking for what the value is not throws an Error.
class Json {
    GLOAM_TRANSLATION_CONTEXT(Json)

public:
    class Children;

    Json(const JsonDocument* document, const JsonNode* node) : m_document(document), m_node(node) {}

    bool is(JsonType type) const { return m_node->type == type; }
    bool truth() const { return as(JsonType::Bool).number != 0; }
    double number() const { return as(JsonType::Number).number; }
    /// 20.0 is as whole as 20.
    int integer() const;
    std::string_view utf8() const { return {as(JsonType::String).text, m_node->size}; }
    std::string text() const { return std::string(utf8()); }
    /// A number as it was written, with all its digits.
    std::string_view digits() const;

    Children elements() const;
    /// The values of an object, each of which has a key().
    Children members() const;
    Json key() const { return {m_document, m_node - 1}; }
    /// A member that must be there.
    Json operator[](std::string_view name) const;
    /// A member that may be missing.
    std::optional<Json> find(std::string_view name) const;
    /// A member that may be missing or null. Either way the result is empty.
    std::optional<Json> given(std::string_view name) const;
    /// The elements of such a member.
    Children elementsOf(std::string_view name) const;

    /// The same value, with no spaces between its parts and its numbers as they were written.
    std::string compact() const;
    /// Such as "walls[3].points". It takes a search from the root.
    std::string path() const;
    Error error(const std::string& cause) const { return Error(cause, path()); }
    /// Says that this object lacks the member `name`.
    Error missing(std::string_view name) const;

private:
    const JsonNode& as(JsonType type) const
    {
        if (!is(type))
            refuseAs(type);
        return *m_node;
    }
    [[noreturn]] void refuseAs(JsonType wanted) const;
    void copyTo(JsonWriter& writer) const;

    const JsonDocument* m_document;
    const JsonNode* m_node;
};

/// The values directly inside an array or an object. It is its own iterator.
class Json::Children {
public:
    Children() = default;
    explicit Children(Json parent)
        : m_document(parent.m_document),
          m_next(parent.m_node + 1),
          m_left(parent.m_node->size),
          m_keyNodes(parent.is(JsonType::Object))
    {
    }

    std::ptrdiff_t size() const { return m_left; }
    Children begin() const { return *this; }
    std::nullptr_t end() const { return {}; }
    bool operator==(std::nullptr_t) const { return m_left == 0; }
    Json operator*() const { return {m_document, m_next + m_keyNodes}; }
    Children& operator++()
    {
        m_next += m_keyNodes + m_next[m_keyNodes].span;
        --m_left;
        return *this;
    }

private:
    const JsonDocument* m_document = nullptr;
    const JsonNode* m_next = nullptr;
    std::ptrdiff_t m_left = 0;
    int m_keyNodes = 0;
};

inline Json::Children Json::elements() const
{
    as(JsonType::Array);
    return Children(*this);
}

inline Json::Children Json::members() const
{
    as(JsonType::Object);
    return Children(*this);
}

class JsonDocument {
public:
    /// Takes UTF-8, with or without a byte-order mark, which must outlive it. Throws an Error placed at a line.
    explicit JsonDocument(std::string_view utf8);
    /// Takes over a temporary text.
    template <std::same_as<std::string> Text> explicit JsonDocument(Text&& utf8) : m_source(std::forward<Text>(utf8))
    {
        parse(m_source);
    }
    JsonDocument(const JsonDocument&) = delete;
    JsonDocument& operator=(const JsonDocument&) = delete;

    Json root() const { return {this, m_nodes.data()}; }
    /// The text from the place that a number's node names.
    const char* textAt(std::size_t offset) const { return m_text.data() + offset; }

private:
    class Parser;

    void parse(std::string_view utf8);

    std::vector<JsonNode> m_nodes;
    // The nodes point into these, but a blob stays in the text that was given.
    std::string m_source;
    std::string m_text;
    std::forward_list<std::string> m_unescaped;
};

/// Throws an Error if `utf8` has far more points and other lists than the largest level needs. It only counts their
/// ends, as parsing them all would take many times the file's size in memory.
void requireFewEnoughLists(std::string_view utf8);

/// Whether two keywords are the same but for letter case.
inline bool isSameKeyword(std::string_view a, std::string_view b)
{
    return a.size() == b.size() && (a == b || lowercased(a) == lowercased(b));
}

} // namespace gloam
