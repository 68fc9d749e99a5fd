// The kinds of value that a described field can hold.
#pragma once

#include "core/base/audio.h"
#include "core/base/color.h"
#include "core/base/copy_on_write.h"
#include "core/base/dictionary.h"
#include "core/base/picture.h"
#include "core/base/vec2.h"

#include <variant>

namespace gloam {

/// A number or a formula, as the designer typed it. Empty text means "not given".
struct Expression {
    std::string text;

    /// The shortest text that reads back as exactly `number`.
    static Expression of(double number);
    bool isSet() const { return !text.empty(); }
    friend bool operator==(const Expression&, const Expression&) = default;
};

/// Expressions by name, such as a pattern's parameters.
using Bindings = Dictionary<Expression>;

/// The designer's own data, as compact JSON text. Empty text means none. Every record has one and few use it, so it
/// takes only a pointer's room.
class Properties {
public:
    Properties() = default;
    Properties(std::string json) : m_json(json.empty() ? CopyOnWrite<std::string>() : std::move(json)) {}

    const std::string& json() const { return m_json.read(); }
    friend bool operator==(const Properties&, const Properties&) = default;

private:
    CopyOnWrite<std::string> m_json;
};

/// std::monostate is an optional field that is not set. Choices and sets of flags travel as int.
using Value = std::variant<std::monostate, bool, int, double, std::string, Color, Vec2, Points, Box, Expression,
                           Bindings, Strings, Picture, Audio, Properties>;

} // namespace gloam
