// Writes JSON text with the keys in the order given and numbers in their shortest exact form, in any locale.
#pragma once

#include "core/base/vec2.h"

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gloam {

/// Calls chain: `json.beginObject().key("at").value(place).end()`.
class JsonWriter {
public:
    /// How a container sets out what is directly in it.
    enum class Layout { Inline, Lines, Compact };

    JsonWriter& beginObject(Layout layout = Layout::Inline) { return begin('{', '}', layout); }
    JsonWriter& beginArray(Layout layout = Layout::Inline) { return begin('[', ']', layout); }
    JsonWriter& end();

    /// `name` is UTF-8.
    JsonWriter& key(std::string_view name);
    JsonWriter& value(std::string_view text);
    JsonWriter& value(const char* text) { return value(std::string_view(text)); }
    JsonWriter& value(bool truth) { return raw(truth ? "true" : "false"); }
    JsonWriter& value(double number);
    JsonWriter& value(std::int64_t number);
    template <std::integral Whole> JsonWriter& value(Whole number) { return value(std::int64_t(number)); }
    JsonWriter& value(Vec2 point);
    JsonWriter& value(const Points& points);
    /// A value that is JSON already.
    JsonWriter& raw(std::string_view json);

    template <class T> JsonWriter& member(std::string_view name, const T& what) { return key(name).value(what); }

    void reserve(std::size_t moreBytes) { m_text.reserve(m_text.size() + moreBytes); }
    /// What has been written.
    const std::string& text() const { return m_text; }
    /// Gives it up, with a closing line break, as files and standard output want it.
    std::string document();

private:
    struct Container {
        char closer;
        Layout layout;
        bool isEmpty = true;
    };

    JsonWriter& begin(char opener, char closer, Layout layout);
    void separate();
    void breakLine();

    std::string m_text;
    std::vector<Container> m_open;
    int m_indent = 0;
    bool m_isAfterKey = false;
};

} // namespace gloam
